#include "editor/graphs/plots.h"
#include "simcore/formats/native.h"
#include "tests/support/window.h"

namespace {

void playTo(TestWindow& window, double seconds) {
    window.playback().seek(seconds);
    QTRY_VERIFY(window.playback().frame() && window.playback().frame()->step == stepAt(seconds));
}

QJsonValue runByCommandLine(const std::string& path) {
    QProcess process;
    process.start(BULKHEAD_CLI, {"run", "--json", toQt(path)});
    process.waitForFinished(-1);
    return QJsonDocument::fromJson(process.readAllStandardOutput())["scenarios"][0];
}

}  // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void aThresholdBecomesAScenarioThatFailsWithoutTheVent() {
        const Scratch folder;
        Level level = boxLevel({2, 1, 1});
        const std::string bare = writeNative(level);
        put(level, {1, 1, 0}, "active_vent",
            {{"mode", std::string("inward")}, {"exhaust", std::string("outside")}});
        TestWindow window;
        window.files().open(toQt(folder.write("lock.bulkhead", writeNative(level))));
        window.run("workspace_test");
        window.editor().toggleProbe({.name = "<b>lock", .kind = Probe::Kind::Room, .cell = {1, 1, 0}});
        playTo(window, 90);
        History& history = window.editor().history();
        history.addThreshold("<b>lock.pressure_kpa", 1);
        window.run("compare_legacy");
        auto* table = window.findChild<QTreeWidget*>("thresholds");
        QTRY_VERIFY(table->columnCount() == 3 && table->topLevelItem(0)->text(2).endsWith(" s"));
        QVERIFY(table->topLevelItem(0)->text(1).endsWith(" s"));
        QVERIFY(table->topLevelItem(0)->text(1) != table->topLevelItem(0)->text(2));

        const FieldsAnswer accept({});
        window.find<QPushButton>("expect")->click();
        QVERIFY(window.editor().scenario().saveAs(toQt(folder.path("lock.toml"))));
        QCOMPARE(runByCommandLine(folder.path("lock.toml"))["passed"], true);
        folder.write("lock.bulkhead", bare);
        QCOMPARE(runByCommandLine(folder.path("lock.toml"))["passed"], false);

        QTRY_VERIFY(!window.editor().scenario().isRunning());
        playTo(window, 5);
        window.playback().poke(breachAt({0, 1, 0}));
        QTRY_COMPARE(history.runs().at(1).label, "Legacy, with other pokes");
        window.editor().document().edit("Wall",
                                        [](Level& edited) { edited.setTile({1, 1, 0}, {{.type = "wall"}}); });
        QCOMPARE(history.runs().at(1).label, "Legacy, with other pokes, before an edit");
    }

    void aRecordedRunEndsOnTheSameHashFromTheCommandLine() {
        const Scratch folder;
        TestWindow window;
        window.files().open(toQt(folder.write("demo.bulkhead", writeNative(demoStation()))));
        playTo(window, 1.2345);
        window.playback().poke(breachAt({13, 25, 0}));
        playTo(window, 3);
        window.playback().poke({.name = "switch_off", .target = ObjectId{0x833ce1378b93983c}});
        playTo(window, 6);
        window.run("record_scenario");
        QVERIFY(window.editor().scenario().saveAs(toQt(folder.path("run.toml"))));
        VERIFY_CONTAINS(folder.read("run.toml"), "switch_off");
        Timeline played(window.playback().route());
        played.seek(6);
        QCOMPARE(runByCommandLine(folder.path("run.toml"))["state_hash"].toString().toULongLong(nullptr, 16),
                 played.world().hash());
        QCOMPARE(played.world().state().air.at({13, 24, 0}).pressure(), window.pressureAt({13, 24, 0}));
    }

    void changingWorkspaceLeavesTheKeysWithTheMap() {
        TestWindow window(demoStation());
        window.editor().goTo({14, 13, 0}, {{window.level().objects.at({14, 13, 0}).back().id, {14, 13, 0}}});
        window.run("workspace_beat");
        QCOMPARE(window.focusWidget()->objectName(), "arrangement");
        window.run("workspace_test");
        QCOMPARE(window.focusWidget(), &window.view());
    }

    void aLateProbeGetsItsPastAndIsSaved() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.editor().toggleProbe({.name = "early", .kind = Probe::Kind::Room, .cell = {1, 1, 0}});
        playTo(window, 2);
        window.playback().poke(breachAt({0, 2, 0}));
        playTo(window, 10);
        window.editor().toggleProbe({.name = "late", .kind = Probe::Kind::Room, .cell = {5, 3, 0}});
        const History& history = window.editor().history();
        QTRY_VERIFY(window.latest("late.moles") > 0 && !history.isReplaying());
        const Curve& early = *history.curve(0, "early.moles");
        QVERIFY(early.at(19) < early.at(0));
        for (int tick = 0; tick < 20; ++tick)
            QCOMPARE(history.curve(0, "late.moles")->at(tick), early.at(tick));

        const Scratch folder;
        QVERIFY(*require(loadLevel(folder.write("a.bulkhead", writeNative(window.level())), library()))
                     .level.probes == *window.level().probes);
        window.history().undo();
        QCOMPARE(window.level().probes->size(), 1);
    }

    void aFilesPlotsComeBack() {
        const Scratch folder;
        Level level = boxLevel({6, 4, 1});
        level.probes.edit() = {{.name = "kept", .cell = {1, 1, 0}},
                               {.name = "hidden", .cell = {2, 1, 0}},
                               {.name = "gone", .cell = {3, 1, 0}}};
        const QString path = toQt(folder.write("a.bulkhead", writeNative(level)));
        {
            TestWindow window;
            QVERIFY(window.files().open(path));
            window.editor().history().setPlots(
                {{{"kept.pressure_kpa", "gone.pressure_kpa"}, true, {0.5, 10}}, {{"station.bullets"}}});
            QVERIFY(window.history().isClean());
        }
        level.probes.edit().back().name = "new";
        folder.write("a.bulkhead", writeNative(level));
        TestWindow window;
        QVERIFY(window.files().open(path));
        const std::vector<History::Plot>& plots = window.editor().history().plots();
        QCOMPARE(plots.size(), 2);
        QCOMPARE(plots[0].series, (Names{"kept.pressure_kpa", "new.pressure_kpa"}));
        QCOMPARE(plots[0].thresholds, (std::vector{0.5, 10.0}));
        QVERIFY(plots[0].isLogarithmic && !plots[1].isLogarithmic);
        QCOMPARE(plots[1].series, Names{"station.bullets"});
    }

    void theLogLeadsToAnEventAndThePlotsAreExported() {
        TestWindow window(boxLevel({6, 4, 1}));
        window.run("workspace_test");
        window.editor().toggleProbe({.name = "=room", .kind = Probe::Kind::Room, .cell = {1, 1, 0}});
        playTo(window, 2);
        window.playback().poke(breachAt({0, 2, 0}));
        playTo(window, 10);
        const Scratch folder;
        for (const char* name : {"a.csv", "a.png", "a.pdf"})
            QCOMPARE(errorOf(window.findChild<Plots*>()->exportTo(toQt(folder.path(name)))), "no error");
        VERIFY_CONTAINS(folder.read("a.csv"), "'=room.pressure_kpa");
        QVERIFY(folder.read("a.pdf").starts_with("%PDF") && QImage(toQt(folder.path("a.png"))).width() > 100);

        window.inPanel<QLineEdit>("events", "event_search")->setText("BREACH 0,2");
        auto* log = window.find<QTableView>("events");
        QTRY_COMPARE(log->model()->rowCount(), 1);
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {},
                          log->visualRect(log->model()->index(0, 0)).center());
        VERIFY_NEAR(window.playback().time(), 2, 0.02);
        QTRY_VERIFY(window.pressureAt({4, 2, 0}) > 101);
    }

    void aSpikeOfOneTickInAMillionIsDrawn() {
        TestWindow window(boxLevel({3, 3, 1}));
        window.run("workspace_test");
        window.editor().toggleProbe({.name = "p", .cell = {1, 1, 0}});
        Traces traces;
        Curve& curve = traces.curves["p.pressure_kpa"];
        for (int tick = 0; tick < 1'000'000; ++tick) curve.append(tick, tick == 333'337 ? 900 : 100);
        window.editor().history().keepRun("Long", &traces);
        auto* plots = window.find<Plots>("plots");
        for (const double end : {500'000, 412'345, 170'000}) {
            plots->showTimes(0, end);
            const QImage picture = plots->grab().toImage();
            const int x =
                qRound(plots->axisRect()->axis(QCPAxis::atBottom)->coordToPixel(secondsOfTick(333'337)));
            const int y = qRound(plots->axisRect()->axis(QCPAxis::atLeft)->coordToPixel(500));
            QVERIFY(std::ranges::any_of(std::array{-2, -1, 0, 1, 2}, [&](int by) {
                return picture.pixelColor(x + by, y) == QColor(probeColours[0]);
            }));
        }
    }

    void aFailureOpensWhereItHappened() {
        const Scratch folder;
        folder.write("a.bulkhead", writeNative(boxLevel({3, 3, 1})));
        TestWindow window;
        window.files().open(toQt(folder.write("a.toml", R"(level = "a.bulkhead"
duration = 30
probe = [{name = "p", cell = [1, 2, 1]}]
event = [{time = 7, action = "breach", at = [0, 2, 1]}]
expect = [{probe = "p", quantity = "pressure_kpa", above = 100, always = true}]
)")));
        QTRY_COMPARE(window.playback().time(), 7.5);
        VERIFY_CONTAINS(window.inPanel<QListWidget>("scenario", "verdicts")->item(0)->text().toStdString(),
                        "at 7.5 s on [1, 2, 1]");
        QTRY_VERIFY(window.pressureAt({1, 2, 0}) > 0 && window.pressureAt({1, 2, 0}) < 100);

        // Once it names another level, it is neither judged on this one nor changed back.
        ScenarioDraft& scenario = window.editor().scenario();
        scenario.text().setPlainText(scenario.text().toPlainText().replace("a.bulkhead", "b.bulkhead"));
        QVERIFY(scenario.verdicts()->empty());
        scenario.run();
        VERIFY_CONTAINS(errorOf(scenario.verdicts()), "another level");
        QVERIFY(scenario.saveAs(scenario.path()));
        VERIFY_CONTAINS(folder.read("a.toml"), R"("b.bulkhead")");
    }
};

SUITE(WorkbenchTest);

#include "workbench_test.moc"
