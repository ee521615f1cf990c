#include "editor/document/shapes.h"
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

    void shapesFollowThePointerAndAreOneStepEach() {
        TestWindow window(boxLevel({14, 10, 1}));
        const auto count = [&](const char* tile) {
            return std::ranges::count(cellsOfRectangle({0, 0, 0}, {15, 11, 0}), tile,
                                      [&](Cell cell) { return window.tile(cell); });
        };
        window.pick("Wood");
        window.key(Qt::Key_P);
        window.press({2, 2, 0});
        window.moveTo({12, 9, 0});
        window.moveTo({4, 3, 0});
        window.release({4, 3, 0});
        QCOMPARE(count("wood"), 6);

        window.pick("Grass");
        window.key(Qt::Key_O);
        window.drag({8, 2, 0}, {12, 6, 0});
        QCOMPARE(count("grass"), 21);

        window.pick("Rock");
        window.key(Qt::Key_L);
        window.drag({5, 1, 0}, {7, 10, 0});
        QCOMPARE(count("rock"), 12);
        QVERIFY(roomAround(World(window.level()).air(), {1, 1, 0}).size() < 70);

        window.pick("Carpet");
        window.key(Qt::Key_F);
        window.click({1, 1, 0});
        QCOMPARE(window.tile({4, 10, 0}), "carpet");
        QCOMPARE(window.tile({14, 10, 0}), "floor");
        QCOMPARE(count("wood"), 6);
        QCOMPARE(window.history().count(), 4);
    }

    void aStationWithAVentOnATankCanBeBuiltFromNew() {
        TestWindow window;
        const DialogAnswer<QDialog> answer([](QDialog& dialog) { dialog.accept(); });
        window.find<QAction>("new")->trigger();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.key(Qt::Key_M);
        window.drag({5, 5, 0}, {15, 12, 0});
        window.pick("Door");
        window.click({15, 8, 0});
        window.key(Qt::Key_M);
        window.drag({15, 5, 0}, {22, 12, 0});
        QCOMPARE(window.tile({15, 8, 0}), "floor");
        for (const auto& [type, cell] :
             {std::pair{"Tank", Cell{7, 7, 0}}, {"Active vent", Cell{19, 11, 0}}}) {
            window.pick(type);
            TestWindow::type(window.find<QLineEdit>("layer"), "2");
            window.click(cell);
        }
        window.key(Qt::Key_U);
        window.drag({7, 7, 0}, {19, 11, 0});
        window.find<QAction>("add_deck")->trigger();
        QCOMPARE(window.editor().deck(), 1);

        World world(window.level());
        runFor(world, 10);
        QCOMPARE(world.air().lostToOutside().totalMoles(), 0.0);
        QCOMPARE(world.state().pipes.networks().size(), 1);
        QCOMPARE(world.state().pipes.networks()[0].litres, 6000.0 + 16 * 10);
        QVERIFY(world.air().pressureAt({19, 11, 0}) < 100 && world.air().pressureAt({7, 7, 0}) > 101);
    }

    void thePickerAndARightClickTakeFromTheMap() {
        Level level = drawnLevel({{"#..."}});
        put(level, {2, 0, 0}, "active_vent", {{"strength", 3.0}});
        TestWindow window(level);
        window.key(Qt::Key_I);
        window.click({2, 0, 0}, Qt::ShiftModifier);
        window.key(Qt::Key_B);
        window.click({3, 0, 0});
        QVERIFY(window.level().objects.at({3, 0, 0})[0].thing == level.objects.at({2, 0, 0})[0].thing);
        window.drag({0, 0, 0}, {0, 0, 0}, Qt::RightButton);
        window.click({1, 0, 0});
        QCOMPARE(window.tile({1, 0, 0}), "wall");
    }

    void objectsAreSelectedMovedTurnedCopiedAndDeleted() {
        Level level = boxLevel({10, 8, 1});
        const ObjectId door = put(level, {2, 2, 0}, "door");
        const ObjectId controller =
            put(level, {3, 3, 0}, "airlock_controller", {{"inner_door", door}, {"facing", "west"}});
        TestWindow window(level);
        window.drag({1, 1, 0}, {4, 4, 0});
        QCOMPARE(window.find<QComboBox>("facing")->currentIndex(), -1);
        window.drag({2, 2, 0}, {5, 2, 0});
        window.key(Qt::Key_Down);
        window.key(Qt::Key_Z);
        QCOMPARE(window.level().objects.find(controller)->cell, Cell({6, 4, 0}));
        QCOMPARE(*window.level().objects.find(controller)->thing.fields.get<std::string>("facing"), "north");

        window.key(Qt::Key_J, Qt::ControlModifier);
        window.drag({5, 3, 0}, {5, 6, 0});
        QVERIFY(*window.level().objects.at({6, 7, 0})[0].thing.fields.get<ObjectId>("inner_door") ==
                window.level().objects.at({5, 6, 0})[0].id);
        window.key(Qt::Key_Delete);
        QCOMPARE(window.level().objects.size(), 2);
        QCOMPARE(window.history().count(), 6);
    }

    void anyRunOfEditsUndoesToTheFirstBytesAndRedoesToTheLast() {
        TestWindow window(randomLevel({18, 12, 2}, 1));
        const std::string first = writeNative(window.level());
        std::mt19937 random(1);
        const std::array tools{Qt::Key_S, Qt::Key_S, Qt::Key_B, Qt::Key_L, Qt::Key_P, Qt::Key_O,
                               Qt::Key_F, Qt::Key_M, Qt::Key_U, Qt::Key_E, Qt::Key_I};
        const std::array entries{"Wall", "Wood", "Space", "Door", "Pipe", "Valve", "Crate", "Fuel mix"};
        const std::array commands{"turn",        "delete",    "duplicate", "add_deck",
                                  "remove_deck", "deck_down", "undo",      "step"};
        const auto anyCell = [&] {
            return Cell{static_cast<int>(random() % 22) - 1, static_cast<int>(random() % 16) - 1, 0};
        };
        for (int round = 0; round < 250; ++round) {
            if (random() % 3 == 0) window.pick(entries[random() % entries.size()]);
            window.key(tools[random() % tools.size()]);
            window.press(anyCell());
            window.moveTo(anyCell());
            if (random() % 8 == 0) window.key(Qt::Key_Escape);
            window.release(anyCell());
            if (random() % 5 == 0) window.key(Qt::Key_Left);
            if (random() % 2 == 0) window.find<QAction>(commands[random() % commands.size()])->trigger();
        }
        window.history().setIndex(window.history().count());
        const std::string last = writeNative(window.level());
        QVERIFY(window.history().count() > 100 && readNative(last, "", library()));
        window.history().setIndex(0);
        QCOMPARE(writeNative(window.level()), first);
        window.history().setIndex(window.history().count());
        QCOMPARE(writeNative(window.level()), last);
    }

    void thePaletteCanBeSearched() {
        TestWindow window;
        TestWindow::type(window.findChild<QDockWidget*>("palette_dock")->findChild<QLineEdit*>(), "glass d");
        QCOMPARE(window.editor().paint().thing.type, "glass_door");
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
