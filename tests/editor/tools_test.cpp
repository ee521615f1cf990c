#include "simcore/formats/native.h"
#include "tests/support/window.h"

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aBrushStrokeIsOneUndoStepAndHasNoGaps() {
        TestWindow window(boxLevel({12, 8, 1}));
        const std::string before = writeNative(window.level());
        const QColor floor = window.colourAt({6, 2, 0});
        window.pick("Wall");
        window.press({2, 2, 0});
        window.moveTo({9, 2, 0});
        window.moveTo({9, 6, 0});
        window.release({9, 6, 0});
        for (int x = 2; x <= 9; ++x) QCOMPARE(window.tile({x, 2, 0}), "wall");
        QVERIFY(window.colourAt({6, 2, 0}) != floor);
        QCOMPARE(window.history().count(), 1);
        QVERIFY(window.isWindowModified());

        const std::string after = writeNative(window.level());
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(writeNative(window.level()), before);
        QVERIFY(!window.isWindowModified());
        window.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(writeNative(window.level()), after);
    }

    void escapeOrALostReleaseRollsAGestureBack() {
        TestWindow window(boxLevel({12, 8, 1}));
        window.pick("Wall");
        window.press({2, 2, 0});
        QCOMPARE(window.tile({2, 2, 0}), "wall");
        window.key(Qt::Key_Escape);
        window.release({2, 2, 0});
        window.press({3, 3, 0});
        window.moveTo({4, 3, 0}, Qt::NoButton);
        window.release({4, 3, 0});
        for (const Cell cell : {Cell{2, 2, 0}, Cell{3, 3, 0}}) QCOMPARE(window.tile(cell), "floor");
        QCOMPARE(window.history().count(), 0);
    }

    void paintingWhatIsThereIsNoUndoStep() {
        TestWindow window(boxLevel({4, 4, 1}));
        window.pick("Floor");
        window.drag({1, 1, 0}, {3, 3, 0});
        QCOMPARE(window.history().count(), 0);
    }

    void theBrushAndEraserWorkOnObjectsAndGas() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.pick("Thin window");
        window.key(Qt::Key_Z);
        window.click({2, 2, 0});
        window.click({2, 2, 0});
        QCOMPARE(window.level().objects.size(), 1);
        QVERIFY(
            window.editor().document().roles().of(window.level().objects.at({2, 2, 0})[0]).closedFaces() ==
            bit(Face::West));
        window.key(Qt::Key_E);
        window.click({2, 2, 0});
        QCOMPARE(window.level().objects.size(), 0);
        QCOMPARE(window.tile({2, 2, 0}), "floor");

        window.key(Qt::Key_B);
        window.pick("Vacuum");
        window.click({3, 3, 0});
        QTRY_COMPARE(window.pressureAt({3, 3, 0}), 0.0);
    }

    void thePaletteCanBeSearched() {
        TestWindow window;
        TestWindow::type(window.findChild<QDockWidget*>("palette_dock")->findChild<QLineEdit*>(), "glass d");
        QCOMPARE(window.editor().paint().name, "glass_door");
        QVERIFY(window.find<QAction>("brush")->isChecked());
    }

    void noTwoShortcutsClash() {
        const TestWindow window;
        QSet<QKeySequence> seen;
        for (const QAction* action : window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!seen.contains(keys), qPrintable(keys.toString()));
                seen << keys;
            }
        }
        QVERIFY(seen.size() > 20);
    }
};

SUITE(ToolsTest);
#include "tools_test.moc"
