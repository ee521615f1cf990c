#include "editor/graphs/graph_panel.h"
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
        QCOMPARE(window.playback().probes().at(0).cells.size(), 24);
        const QColor full = window.colourAt({4, 1, 0});

        window.key(Qt::Key_K);
        window.drag({3, 0, 0}, {5, 0, 0});
        window.playback().setSpeed(100);
        window.key(Qt::Key_F5);
        auto* graphs = window.findChild<GraphPanel*>();
        QTRY_VERIFY(!graphs->plotted(1).empty() && graphs->plotted(1).back().y() < 1);
        window.key(Qt::Key_F5);
        const std::vector<QPointF> room = graphs->plotted(0);
        VERIFY_NEAR(room.front().y(), standardPressure, 0.01);
        for (std::size_t i = 1; i < room.size(); ++i) {
            QCOMPARE(room[i].x(), room[i - 1].x() + 0.5);
            QVERIFY(room[i].y() <= room[i - 1].y());
        }
        QVERIFY(window.colourAt({4, 1, 0}).green() < full.green() - 60);
        QVERIFY(!window.isWindowModified());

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
        auto* graphs = window.findChild<GraphPanel*>();
        QTRY_VERIFY(!graphs->plotted(0).empty());
        VERIFY_NEAR(graphs->plotted(0).back().y(), 5000, 1e-6);
        VERIFY_CONTAINS(cellReport(*window.playback().frame(), {1, 1, 0}).toStdString(), "5 MPa");

        window.find<QAction>("ledger")->trigger();
        QTRY_VERIFY(!graphs->plotted(6).empty());
        VERIFY_NEAR(graphs->plotted(1).back().y(), window.playback().frame()->ledger.added.totalMoles(),
                    1e-3);
        VERIFY_NEAR(graphs->plotted(6).back().y(), 0, 1e-3);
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
        const QColor floor = window.colourAt({6, 3, 0});
        window.run("overlay_contacts");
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
        QCOMPARE(window.playback().probes().size(), 1);
        window.click({1, 1, 0});
        QVERIFY(window.playback().probes().empty());
    }
};

SUITE(PlaybackTest);
#include "playback_test.moc"
