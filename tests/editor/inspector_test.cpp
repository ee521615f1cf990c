#include "tests/support/window.h"

class InspectorTest : public QObject {
    Q_OBJECT

    static const Fields& fieldsAt(TestWindow& window, Cell cell) {
        return window.level().objects.at(cell).back().thing.fields;
    }

private slots:
    void editsAFieldWithUndoAndReset() {
        TestWindow window(drawnLevel({{"#V.#"}}));
        window.click({1, 0, 0});
        TestWindow::type(window.find<QLineEdit>("strength"), "12,5");
        QVERIFY(fieldsAt(window, {1, 0, 0}) == Fields({{"strength", 12.5}}));
        window.find<QCheckBox>("on")->click();
        QTest::keyClick(window.find<QComboBox>("mode"), Qt::Key_Down);
        QVERIFY(fieldsAt(window, {1, 0, 0}) ==
                Fields({{"strength", 12.5}, {"on", false}, {"mode", "outward"}}));

        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.find<QCheckBox>("on")->isChecked());
        window.find<QToolButton>("reset_strength")->click();
        QVERIFY(fieldsAt(window, {1, 0, 0}).empty());
        QCOMPARE(window.find<QLineEdit>("strength")->text(), "10");
    }

    void refusesAValueThatDoesNotFitAndSaysWhy() {
        TestWindow window(drawnLevel({{"#V.#"}}));
        window.click({1, 0, 0});
        TestWindow::type(window.find<QLineEdit>("strength"), "-1");
        VERIFY_CONTAINS(window.find<QLabel>("problem")->text().toStdString(), "must be at least 0");
        QCOMPARE(window.history().count(), 0);
    }

    void whatWasTypedGoesToItsOwnObjectWhenAnotherIsClicked() {
        TestWindow window(drawnLevel({{"#VV#"}}));
        window.click({1, 0, 0});
        auto* name = window.find<QLineEdit>("name");
        name->setFocus();
        QTest::keyClicks(name, "first");
        window.click({2, 0, 0});
        QVERIFY(fieldsAt(window, {1, 0, 0}) == Fields({{"name", "first"}}));
        QVERIFY(fieldsAt(window, {2, 0, 0}).empty());
    }

    void reachesAnyObjectOfAStackAndShowsTheAir() {
        Level level = drawnLevel({{"###", "#V#", "###"}});
        put(level, {1, 1, 0}, "crate");
        TestWindow window(level);
        window.click({1, 1, 0});
        QTRY_VERIFY(window.find<QLabel>("reading")->text().contains("101.3 kPa"));
        auto* stack = window.find<QListWidget>("stack");
        QTest::mouseClick(stack->viewport(), Qt::LeftButton, {},
                          stack->visualItemRect(stack->item(1)).center());
        QVERIFY(window.editor().selection().objects.at(0).id == level.objects.at({1, 1, 0})[0].id);
    }

    void anActionTouchesOnlyTheRunningWorld() {
        TestWindow window(drawnLevel({{"#####", "#.D_#", "#####"}}));
        window.click({2, 1, 0});
        window.find<QPushButton>("action_open")->click();
        QTRY_VERIFY(window.pressureAt({3, 1, 0}) > 1);
        QVERIFY(!window.isWindowModified());
    }

    void linksAnAirlockControllerByClickingAndShowsItsReadings() {
        Level level = drawnLevel({{"###### ", "#.DV.D ", "###### "}});
        const ObjectId controller = put(level, {4, 1, 0}, "airlock_controller");
        TestWindow window(level);
        window.click({4, 1, 0});
        for (const auto& [field, x] : {std::pair{"inner_door", 2}, {"outer_door", 5}, {"inner_vent", 3}}) {
            window.find<QPushButton>(field)->click();
            window.click({x, 1, 0});
            QVERIFY(*fieldsAt(window, {4, 1, 0}).get<ObjectId>(field) == level.objects.at({x, 1, 0})[0].id);
            QCOMPARE(window.find<QPushButton>(field)->text(), QString("%1, 1, 1").arg(x));
        }
        window.find<QPushButton>("outer_vent")->click();
        window.key(Qt::Key_Escape);
        QVERIFY(window.editor().selection().objects.at(0).id == controller);
        QCOMPARE(window.history().count(), 3);

        window.find<QPushButton>("action_cycle")->click();
        QTRY_VERIFY(window.findChild<QLabel*>("readings")->text().contains("Phase: emptying"));
    }

    void setsACustomOutside() {
        TestWindow window(drawnLevel({{". "}}));
        const DialogAnswer<QDialog> answer([](QDialog& dialog) {
            auto* water = dialog.findChild<QLineEdit*>("water");
            water->setFocus();
            TestWindow::type(water, "100");
        });
        window.find<QPushButton>("custom_outside")->click();
        QTRY_VERIFY(window.playback().frame() &&
                    window.playback().frame()->air.outside().moles.back() == 100);
        window.history().undo();
        QCOMPARE(window.level().settings.outside, "space");
    }

    void setsTheLevelsRuleAndAMapsProfile() {
        TestWindow window(require(loadLevel(sourcePath("tests/cases/airlock.dmm"), library())).level);
        QTest::keyClick(window.find<QComboBox>("mixing"), Qt::Key_Down);
        QTRY_VERIFY(window.playback().frame() && window.playback().frame()->air.rule() == MixingRule::Legacy);
        QTest::keyClick(window.find<QComboBox>("profile"), Qt::Key_Down);
        QVERIFY(window.level().profile->name != "tgstation");
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.find<QComboBox>("profile")->currentData(), "tgstation");
    }
};

SUITE(InspectorTest);
#include "inspector_test.moc"
