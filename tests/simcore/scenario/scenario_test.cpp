#include "simcore/scenario/csv.h"
#include "tests/support/suite.h"

namespace {

constexpr const char* baseScenario = R"(level = "airlock.dmm"
duration = 10

[[probe]]
name = "lock"
room = [2, 2, 1]

[[event]]
time = 1
action = "breach"
at = [1, 2, 1]

[[expect]]
probe = "lock"
quantity = "pressure_kpa"
below = 80
by = 9
)";

Result<Outcome> runText(const std::string& text, const RunOptions& options = {}) {
    const Scratch folder;
    folder.write("airlock.dmm", require(readFile(sourcePath("tests/cases/airlock.dmm"))));
    return loadScenario(folder.write("s.toml", text), library()).and_then([&](const Scenario& scenario) {
        return runScenario(scenario, options);
    });
}

}  // namespace

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void expectationsCoverWindowsEventsAndTheStation() {
        const std::vector<std::pair<std::string, bool>> cases{
            {"probe = 'lock', quantity = 'pressure_kpa', above = 99, always = true, until = 1", true},
            {"probe = 'lock', quantity = 'pressure_kpa', above = 99, always = true, until = 3", false},
            {"probe = 'lock', quantity = 'pressure_kpa', above = 99, from = 5, by = 9", false},
            {"probe = 'lock', quantity = 'flow_mol_s', below = -1, by = 3", true},
            {"quantity = 'bullets', above = 0, by = 9", false},
            {"event = 'action', name = 'breach', at = [1, 2, 1], by = 1", true},
            {"event = 'action', name = 'breach', from = 2", false},
            {"event = 'action', never = true", false},
            {"event = 'burst', never = true", true}};
        for (const auto& [keys, passes] : cases) {
            const Result<Outcome> outcome = runText(
                baseScenario + ("[[expect]]\n" + replaced(replaced(keys, ", ", "\n"), "1\n2\n1", "1, 2, 1")));
            QCOMPARE(errorOf(outcome), "no error");
            QVERIFY2(outcome->verdicts[1].passed == passes, keys.c_str());
        }
        const auto errorWith = [](const std::string& keys) {
            return errorOf(runText(baseScenario + ("[[expect]]\n" + keys)));
        };
        VERIFY_CONTAINS(errorWith("event = 'break'\nnever = true\nuntil = 11"), "past the scenario's end");
        VERIFY_CONTAINS(errorWith("quantity = 'hits'\nbelow = 1\nalways = true\nfrom = 2.1\nuntil = 2.2"),
                        "nothing could be judged");
        VERIFY_CONTAINS(errorWith("event = 'brake'"), "s.toml:19:");
        VERIFY_CONTAINS(errorWith("event = 'break'\nname = 'windw'\nnever = true"), "s.toml:20:");
        VERIFY_CONTAINS(errorWith("event = 'firelock'\nname = 'closed'\nnever = true"), "\"close\"");
    }

    void anEventWaitsForItsThreshold() {
        const std::string waiting = baseScenario + std::string(R"([[event]]
action = "breach"
at = [2, 1, 1]
delay = 1
when = {probe = "lock", quantity = "pressure_kpa", below = 80}
)");
        const Outcome outcome = require(runText(waiting));
        QVERIFY(outcome.passed());
        QCOMPARE(outcome.events.back().time, outcome.verdicts[0].time + 1);
        VERIFY_CONTAINS(errorOf(runText(replaced(waiting, "delay = 1", "delay = 50"))), "too late");
        const Outcome inVain = require(runText(replaced(waiting, "below = 80}", "above = 500}")));
        QVERIFY(!inVain.passed());
        VERIFY_CONTAINS(inVain.verdicts.back().message.text(), "waited in vain");
    }

    void theCasesAndExamplesPass() {
        std::vector folders{sourcePath("tests/cases"), sourcePath("resources/examples")};
        if (!corpus().empty() && exists(corpus() / "../cases")) folders.push_back(corpus() / "../cases");
        int count = 0;
        for (const auto& folder : folders) {
            for (const auto& file : std::filesystem::directory_iterator(folder)) {
                if (file.path().extension() != ".toml") continue;
                const Result<Outcome> outcome =
                    loadScenario(file, library()).and_then([](const Scenario& each) {
                        return runScenario(each);
                    });
                QCOMPARE(errorOf(outcome), "no error");
                QVERIFY2(outcome->passed() && !outcome->verdicts.empty(), file.path().c_str());
                ++count;
            }
        }
        QVERIFY(count >= 5);
    }

    void judgesByAndAlways() {
        const auto verdict = [](const char* condition) {
            return require(runText(replaced(baseScenario, "below = 80\nby = 9", condition))).verdicts.at(0);
        };
        const Verdict reached = verdict("below = 80\nby = 9");
        QVERIFY(reached.passed && reached.time > 1 && reached.value < 80);
        QVERIFY(verdict(fmt::format("below = 80\nby = {}", reached.time).c_str()).passed);
        QVERIFY(!verdict(fmt::format("below = 80\nby = {}", reached.time - 0.5).c_str()).passed);
        QVERIFY(verdict("above = 1\nalways = true").passed);
        const Verdict broken = verdict("above = 80\nalways = true");
        QVERIFY(!broken.passed);
        QCOMPARE(broken.time, reached.time);
        QVERIFY(!verdict("above = 200\nbelow = 300\nby = 10").passed);
    }

    void samplesEachTickAfterTheEventsAtThatTime() {
        std::string text = baseScenario;
        for (const char* time : {"0", "0.51"})
            text += fmt::format(
                "[[event]]\ntime = {}\naction = 'add_gas'\nat = [3, 2, 1]\ngas = 'water'\nmoles = 100\n",
                time);
        std::vector<double> water;
        std::vector<double> eventTimes;
        QVERIFY(runText(text, {.onTick =
                                   [&](const Sample& sample) {
                                       water.push_back(std::round(sample.valueOf("lock.moles") *
                                                                  sample.valueOf("lock.water_percent") /
                                                                  100));
                                   },
                               .onEvent = [&](const Event& event) { eventTimes.push_back(event.time); }}));
        QCOMPARE(water.size(), 21);
        QCOMPARE(std::vector(water.begin(), water.begin() + 3), std::vector<double>({100, 100, 200}));
        QCOMPARE(eventTimes, std::vector<double>({0, 0.51, 1}));
    }

    void choosesTheMixingRule() {
        const auto hashWith = [](const std::string& head) {
            return require(runText(head + baseScenario)).stateHash;
        };
        QCOMPARE(hashWith("mixing = 'interpolated'\nscore = false\nseed = 1\n"), hashWith(""));
        QVERIFY(hashWith("mixing = 'legacy'\n") != hashWith(""));
    }

    void readsAFileAsPeopleTypeIt() {
        const std::string typed = "\xEF\xBB\xBF" + replaced(replaced(replaced(baseScenario, "\n", "\r\n"),
                                                                     "\"airlock.dmm\"", "'.\\airlock.dmm'"),
                                                            "[2, 2, 1]", "[2.0, 2, 1]");
        QCOMPARE(require(runText(typed)).stateHash, require(runText(baseScenario)).stateHash);
    }

    void refusesABadScenarioWithItsPlace_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* from, const char* to, const char* error) {
            QTest::newRow(error) << from << to << error;
        };
        row("duration", "duraton", R"(2:1: Unknown key "duraton". Did you mean "duration"?)");
        row("[[expect]]", "[[expects]]", R"(13:3: Unknown key "expects". Did you mean "expect"?)");
        row("[[probe]]", "[probe]", "4:1: Write [[probe]], with two brackets.");
        row("duration = 10", "duration = 10,5", "2:14: This is not valid TOML.");
        row("airlock.dmm", "gone.dmm", "1:9: ");
        row("\"breach\"", "\"braech\"", R"(10:10: Unknown action "braech". Did you mean "breach"?)");
        row("at = [1, 2, 1]", "at = [0, 2, 1]",
            "11:6: [0, 2, 1] is outside the level, which runs from [1, 1, 1] to [8, 3, 1].");
        row("at = [1, 2, 1]", "at = [1, 2]", R"(11:6: "at" must be three whole numbers)");
        row("\"breach\"", "\"open\"", R"(8:1: Nothing there has the action "open".)");
        row("\"breach\"", "'place'\ntype = 'active_vent'\nmod = 'inward'",
            R"(12:1: Unknown key "mod". Did you mean "mode"?)");
        row("room = [2, 2, 1]", "room = [1, 1, 1]", "6:8: That tile is a wall, with no air to measure.");
        row("probe = \"lock\"", "probe = \"lok\"", R"(14:9: Unknown probe "lok". Did you mean "lock"?)");
        row("room = [2, 2, 1]", "pipe = [2, 2, 1]", "6:8: There is no pipe there.");
        row("room = [2, 2, 1]", "ledger = 'held'", "15:12: The ledger has only");
        row("by = 9", "by = 11", "17:6: 11 s is past the scenario's end at 10 s.");
        row("below = 80", "", R"(13:1: An expectation needs "below" or "above".)");
        row("below = 80", "below = nan", R"(16:9: "below" must be a finite number.)");
    }
    void refusesABadScenarioWithItsPlace() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorOf(runText(replaced(baseScenario, from.toStdString(), to.toStdString()))),
                        "s.toml:" + error.toStdString());
    }

    void namesStayTextInCsv() {
        QCOMPARE(csvText("hall"), "hall");
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
    }
};

SUITE(ScenarioTest);
#include "scenario_test.moc"
