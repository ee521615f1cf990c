#include "editor/document/air_text.h"
#include "tests/support/window.h"

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void playsPausesStepsAndStops() {
        TestWindow window(boxLevel({3, 3, 1}));
        window.key(Qt::Key_F6);
        window.key(Qt::Key_F6);
        QTRY_COMPARE(window.playback().time(), 1.0);
        QVERIFY(window.playback().state() == Playback::State::Paused);

        for (int i = 0; i < 9; ++i) window.key(Qt::Key_BracketRight);
        QCOMPARE(window.find<QComboBox>("speed")->currentText(), "1000×");
        window.key(Qt::Key_Space);
        QTRY_VERIFY(window.playback().time() > 100);
        window.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(window.playback().time(), 0.0);
        QTRY_COMPARE(window.playback().frame()->step, 0);
    }

    void theOverlayAndTheGraphFollowABreach() {
        TestWindow window(boxLevel({6, 4, 1}));
        QTRY_VERIFY(window.playback().frame());
        window.key(Qt::Key_G, Qt::ShiftModifier);
        window.click({2, 2, 0});
        window.key(Qt::Key_G);
        window.click({5, 3, 0});
        window.key(Qt::Key_F6);
        QTRY_COMPARE(window.playback().time(), 0.5);
        QCOMPARE(window.editor().history().cellsOf(window.level().probes->at(0)).size(), 24);
        const QColor full = window.colourAt({4, 1, 0});

        window.key(Qt::Key_K);
        window.drag({3, 0, 0}, {5, 0, 0});
        window.playback().setSpeed(100);
        window.key(Qt::Key_F5);
        QTRY_VERIFY(window.latest("Tile 5,3.pressure_kpa") < 1);
        window.key(Qt::Key_F5);
        const Curve& room = *window.editor().history().curve(0, "Room 2,2.pressure_kpa");
        VERIFY_NEAR(room.at(0), standardPressure, 0.01);
        for (std::int64_t tick = 1; tick < room.size(); ++tick) QVERIFY(room.at(tick) <= room.at(tick - 1));
        QVERIFY(window.colourAt({4, 1, 0}).green() < full.green() - 60);
        QCOMPARE(window.history().count(), 2);

        window.key(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_COMPARE(window.colourAt({4, 1, 0}), full);
        QCOMPARE(window.playback().shownLevel().tileAt({4, 0, 0}).top.type, "wall");
    }

    void aLogarithmicOverlayTellsThinAirFromNone() {
        Level level = drawnLevel({{"#_#_#"}});
        level.gas.set({1, 0, 0}, airAt(0.2));
        TestWindow window(level);
        QTRY_VERIFY(window.playback().frame());
        window.key(Qt::Key_1);
        QCOMPARE(window.colourAt({1, 0, 0}), window.colourAt({3, 0, 0}));
        window.key(Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(window.colourAt({1, 0, 0}).green() > window.colourAt({3, 0, 0}).green() + 30);
    }

    void paintingAWallWhileItPlaysStopsTheLeak() {
        TestWindow window(drawnLevel({{"######", "#.... ", "######"}}));
        window.key(Qt::Key_F6);
        window.pick("Wall");
        window.click({4, 1, 0});
        window.playback().setSpeed(100);
        window.key(Qt::Key_F5);
        QTRY_VERIFY(window.playback().time() > 60);
        QVERIFY(window.pressureAt({1, 1, 0}) > 80 && window.pressureAt({1, 1, 0}) < 101);
    }

    void paintingAWallOverABreachMendsIt() {
        TestWindow window(boxLevel({6, 6, 1}));
        window.key(Qt::Key_K);
        window.click({0, 3, 0});
        QTRY_VERIFY(window.pressureAt({1, 3, 0}) > 0 && window.pressureAt({1, 3, 0}) < 100);
        window.pick("Wall");
        window.click({0, 3, 0});
        QTRY_VERIFY(window.playback().frame()->air.passageAt({0, 3, 0}).medium == Medium::Solid);
    }

    void graphsAPipeAndTheLedger() {
        Level level = boxLevel({4, 1, 1});
        put(level, {1, 1, 0}, "tank");
        TestWindow window(level);
        QTRY_VERIFY(window.playback().frame());
        window.key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        window.click({1, 1, 0});
        window.key(Qt::Key_F6);
        QTRY_COMPARE(window.latest("Pipe 1,1.pressure_kpa"), 5000.0F);
        VERIFY_CONTAINS(cellReport(*window.playback().frame(), {1, 1, 0}).toStdString(), "5 MPa");

        window.find<QAction>("ledger")->trigger();
        QTRY_VERIFY(std::abs(window.latest("Imbalance.moles")) < 1e-3);
        VERIFY_NEAR(window.latest("Held.moles"), window.playback().frame()->ledger.added.totalMoles(), 1e-3);
    }

    void theSparkToolLightsAFireThatShows() {
        TestWindow window(
            require(loadLevel(sourcePath("resources/examples/fire.bulkhead"), library())).level);
        window.key(Qt::Key_F6);
        window.key(Qt::Key_0);
        window.key(Qt::Key_K, Qt::ShiftModifier);
        window.click({3, 2, 0});
        window.key(Qt::Key_F6);
        QTRY_VERIFY(window.find<QLabel>("hint")->text().contains("fire broke out at 3, 2, 1"));
        QVERIFY(window.colourAt({3, 2, 0}).red() > 200);
    }

    void aCrateIsDraggedDuringPlayAndStopPutsItBack() {
        Level level = boxLevel({9, 5, 1});
        const ObjectId crate = put(level, {2, 3, 0}, "crate");
        TestWindow window(level);
        QTRY_VERIFY(!window.playback().motion().bodies.all().empty());
        const QColor wood = window.colourAt({2, 3, 0});
        window.run("overlay_contacts");
        const QColor floor = window.colourAt({6, 3, 0});
        window.key(Qt::Key_H);
        window.playback().setSpeed(10);
        window.press({2, 3, 0});
        window.moveTo({6, 3, 0});
        QTRY_COMPARE(window.playback().shownLevel().objects.find(crate)->cell, (Cell{6, 3, 0}));
        window.release({6, 3, 0});
        QTRY_VERIFY(window.colourAt({2, 3, 0}) == floor && window.colourAt({6, 3, 0}) != floor);
        QVERIFY(!window.isWindowModified());
        window.run("overlay_none");
        window.key(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_COMPARE(window.colourAt({2, 3, 0}), wood);
    }

    void aConstructionIsPaintedAndHoldsTogether() {
        TestWindow window(boxLevel({9, 5, 1}));
        window.pick("Plate");
        window.drag({2, 2, 0}, {5, 2, 0});
        const auto sizes = [&] {
            std::string all;
            for (const Cow<Assembly>& each : window.playback().motion().bodies.all())
                all += fmt::to_string(each->parts->size());
            return all;
        };
        QTRY_COMPARE(sizes(), "4");
        window.key(Qt::Key_E);
        window.click({3, 2, 0});
        QTRY_COMPARE(sizes(), "12");
        window.history().undo();
        QTRY_COMPARE(sizes(), "4");
    }

    void aProbeInAWallIsRefusedAndASecondClickRemovesOne() {
        TestWindow window(boxLevel({3, 3, 1}));
        QTRY_VERIFY(window.playback().frame());
        window.key(Qt::Key_G);
        window.click({0, 0, 0});
        VERIFY_CONTAINS(window.find<QLabel>("hint")->text().toStdString(), "no air");
        window.click({1, 1, 0});
        QCOMPARE(window.level().probes->size(), 1);
        window.click({1, 1, 0});
        QVERIFY(window.level().probes->empty());
    }
};

SUITE(PlaybackTest);
#include "playback_test.moc"
