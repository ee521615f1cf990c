#include "simcore/checks/survey.h"
#include "simcore/formats/diff.h"
#include "simcore/formats/native.h"
#include "simcore/level/catalogue_edits.h"
#include "simcore/level/reshape.h"
#include "simcore/score/schedule.h"
#include "simcore/score/score_edits.h"
#include "tests/support/suite.h"

namespace {

Region barsOf(int first, int count) {
    return {0, 1, first * ticksPerWhole, (first + count) * ticksPerWhole};
}

/// The slot and the name of each cue of the first track.
std::string spelled(const Score& score) {
    std::string text;
    for (const Cue& cue : cuesOf(score, TempoMap(score), 0, 0, 99 * ticksPerWhole))
        text += fmt::format("{}{} ", static_cast<double>(cue.tick) / ticksPerSlot, cue.action);
    return text;
}

}  // namespace

class ScoreTest : public QObject {
    Q_OBJECT

private slots:
    void ticksBecomeSecondsAndBars() {
        Score score;
        score.offset = 0.25;
        setTempo(score, {ticksPerQuarter + 1, 60});
        setMeter(score, {1, 7, 8});
        const TempoMap map(score);
        VERIFY_NEAR(map.secondsAt(3 * ticksPerQuarter), 0.25 + 0.5 + 2 - 0.5 / ticksPerQuarter, 1e-12);
        QCOMPARE(map.startOf(3), ticksPerWhole + 14 * ticksPerQuarter / 2);
        QCOMPARE(map.text(map.startOf(2) + ticksPerQuarter + ticksPerSlot + 7), "3.3.2+7");
        for (Tick tick = 0; tick < 9 * ticksPerWhole; tick += 997) {
            QCOMPARE(map.tickAt(map.secondsAt(tick)), tick);
            QVERIFY(map.startOf(map.barAt(tick)) <= tick && tick < map.startOf(map.barAt(tick) + 1));
        }
    }

    void actionsFireByTimeTrackAndPlaceAndFollowMuteAndSolo() {
        Level level = boxLevel({1, 1, 1});
        addTrack(level, {}, {{5, "c"}, {5, "b"}, {5, ""}, {ticksPerWhole, "e"}});
        addTrack(level, {}, {{0, "z"}, {5, "a"}});
        addTrack(level, {}, {{5, "y"}});
        const auto order = [&] {
            const Schedule schedule(level.score);
            std::string names;
            for (const Schedule::Entry& entry : schedule.entries()) names += entry.cue->action;
            return names;
        };
        QCOMPARE(order(), "zcbaye");
        for (const int track : {1, 2}) level.score.edit().tracks[track].edit().group = "g";
        level.score.edit().soloGroups = {"g"};
        QCOMPARE(order(), "zay");
        level.score.edit().tracks[1].edit().isMuted = true;
        QCOMPARE(order(), "y");
    }

    void everyUseOfAMeasureFollowsUntilOneIsMadeUnique() {
        Level level = boxLevel({1, 1, 1});
        addTrack(level, {}, {{0, "a"}});
        Score score = *level.score;
        repeat(score, barsOf(0, 1), ticksPerWhole, 3 * ticksPerWhole);
        ScoreDraft(score).edit(0, 1).cues.push_back({ticksPerSlot, "b"});
        QCOMPARE(spelled(score), "0a 1b 32a 33b 64a 65b ");
        makeUnique(score, barsOf(2, 1));
        erase(score, {0, 1, 0, 1});
        QCOMPARE(spelled(score), "1b 33b 64a 65b ");
        QCOMPARE(score.measures().size(), 2);
        erase(score, barsOf(0, 1));
        QCOMPARE(spelled(score), "33b 64a 65b ");
        QCOMPARE(spelled(*level.score), "0a ");
    }

    void fillingOneUseOfAMeasureLeavesTheOthers() {
        Level level = boxLevel({1, 1, 1});
        addTrack(level, {}, {{0, "a"}});
        Score& score = level.score.edit();
        repeat(score, barsOf(0, 1), ticksPerWhole, 2 * ticksPerWhole);
        QCOMPARE(score.tracks[0]->at(0), score.tracks[0]->at(1));
        fillParameter(
            score, barsOf(0, 1), "n", [](int, const Cue&) { return true; },
            [](std::size_t, std::size_t) { return std::int64_t{7}; });
        QVERIFY(score.tracks[0]->at(0)->cues[0].arguments.find("n") &&
                !score.tracks[0]->at(1)->cues[0].arguments.find("n"));
    }

    void actionsAreRepeatedFilledMovedAndQuantised() {
        Level level = boxLevel({1, 1, 1});
        addTrack(level, {}, {{30 * ticksPerSlot, "a"}});
        Score& score = level.score.edit();
        repeat(score, {0, 1, 30 * ticksPerSlot, 31 * ticksPerSlot}, 3 * ticksPerSlot, 37 * ticksPerSlot);
        QCOMPARE(spelled(score), "30a 33a 36a ");
        fillParameter(
            score, barsOf(0, 2), "n", [](int, const Cue&) { return true; },
            [](std::size_t index, std::size_t count) {
                return static_cast<std::int64_t>(10 * count + index);
            });
        QCOMPARE(*score.tracks[0]->at(1)->cues[1].arguments.get<std::int64_t>("n"), 32);
        move(score, {0, 1, 30 * ticksPerSlot, 34 * ticksPerSlot}, 0, 29 * ticksPerSlot + 900);
        quantise(score, barsOf(0, 2), 4 * ticksPerSlot);
        QCOMPARE(spelled(score), "28a 32a 36a ");
    }

    void quantisingAndMovingPastLoseAndInventNothing() {
        Level level = boxLevel({1, 1, 1});
        addTrack(level, {}, {{ticksPerSlot + 9, "a"}, {ticksPerWhole - 9, "b"}});
        addTrack(level, {}, {{0, "c"}});
        Score& score = level.score.edit();
        repeat(score, barsOf(0, 1), ticksPerWhole, 3 * ticksPerWhole);
        quantise(score, barsOf(0, 1), ticksPerSlot);
        QCOMPARE(score.cueCount(), 7);
        quantise(score, barsOf(0, 9), ticksPerSlot);
        QCOMPARE(spelled(score), "1a 32b 33a 64b 65a 96b ");
        movePast(score, movePast(score, barsOf(0, 1), 0, ticksPerWhole), 1, ticksPerWhole);
        movePast(score, barsOf(3, 1), 0, 2 * ticksPerWhole);
        movePast(score, {0, 1, 0, ticksPerSlot}, 0, ticksPerSlot);
        QCOMPARE(spelled(score), "0a 1b 64b 96b 97a ");
        QCOMPARE(score.cueCount(), 7);
    }

    void insertingBarsAndDeletingThemAgainChangesNothing() {
        Score score = *demoStation().score;
        setTempo(score, {5 * ticksPerWhole + 3, 99});
        setMeter(score, {9, 5, 4});
        for (const int bar : {0, 4, 5, 6, 9, 12, 40}) {
            Score changed = score;
            insertBars(changed, bar, 3);
            QCOMPARE(Schedule(Cow(changed)).entries().size(), Schedule(Cow(score)).entries().size());
            QVERIFY((changed == score) == (bar == 40));
            deleteBars(changed, bar, 3);
            QVERIFY(changed == score);
        }
        deleteBars(score, 4, 6);
        QCOMPARE(TempoMap(score).tempoAt(4 * ticksPerWhole).bpm, 99);
        QCOMPARE(TempoMap(score).meterOf(4).beats, 5);
    }

    void anyEditsLeaveAScoreThatSurvivesItsFile() {
        std::mt19937 random(5);
        Level level = demoStation();
        const auto anyRegion = [&] {
            const Tick unit = random() % 2 == 0 ? ticksPerWhole : ticksPerSlot / 3;
            const Tick from = static_cast<Tick>(random() % (20 * ticksPerWhole / unit)) * unit;
            return Region{static_cast<int>(random() % 8), static_cast<int>(1 + random() % 3), from,
                          from + unit * static_cast<Tick>(1 + random() % (3 * ticksPerWhole / unit))};
        };
        for (int round = 0; round < 150; ++round) {
            Score& score = level.score.edit();
            const Region one = anyRegion();
            const Region other = anyRegion();
            switch (random() % 6) {
                case 0: erase(score, one); break;
                case 1: paste(score, excerptOf(*demoStation().score, one), other.track, other.from); break;
                case 2: move(score, one, other.track, other.from); break;
                case 3: repeat(score, one, other.length(), 24 * ticksPerWhole); break;
                case 4: quantise(score, one, ticksPerQuarter / 3); break;
                default: makeUnique(score, one);
            }
            const Level read = require(readNative(writeNative(level), "", library()));
            QVERIFY(read.score == level.score);
            QCOMPARE(read.score->measures().size(), score.measures().size());
        }
    }

    void valuesAreSavedTypedAndExactAndClipsByRelativePath() {
        const Scratch folder;
        Level level = boxLevel({3, 3, 1});
        const ObjectId door = put(level, {1, 1, 0}, "door");
        addTrack(level, door,
                 {{7,
                   "gone",
                   {{"a", true},
                    {"b", std::int64_t{1} << 60},
                    {"c", 0.1 + 0.2},
                    {"d", "=x\"\n"},
                    {"e", Vec2{1.0 / 3, -0.0}},
                    {"f", Cell{1, 2, 0}},
                    {"g", door},
                    {"h", 3.0},
                    {"clip", folder.path("s/a.wav")}}}});
        level.score.edit().soundtrack = folder.path("song.ogg");
        level.score.edit().spares.emplace_back(Measure{"Spare", {{0, "open"}}});
        for (const char* name : {"a.bulkhead", "a.dmm"}) {
            const Written written = require(writeLevel(level, folder.path(name), library()));
            VERIFY_CONTAINS(written.bytes + written.extras, R"("clip": "s/a.wav")");
            VERIFY_CONTAINS(written.bytes + written.extras, R"("soundtrack": "song.ogg")");
            folder.write(std::string(name) + ".extras", written.extras);
            const Level read = require(loadLevel(folder.write(name, written.bytes), library())).level;
            QVERIFY(read.score == level.score);
            QVERIFY(read.objects.find(door));
        }
    }

    void aBadScoreIsRefusedWithItsPlace() {
        const std::string good = writeNative(demoStation());
        const auto errorWith = [&](std::string_view from, std::string_view to) {
            return errorOf(readNative(replaced(good, from, to), "f", library()));
        };
        VERIFY_CONTAINS(errorWith(R"({"name": "Sway")", R"({"name": "Swing")"),
                        R"(There is no measure "Sway")");
        VERIFY_CONTAINS(errorWith(R"({"name": "Sway")", R"({"name": "Enter")"), "a name of its own");
        VERIFY_CONTAINS(errorWith(R"("bpm": 124.0)", R"("bpm": 0)"), "at least 1");
        VERIFY_CONTAINS(errorWith(R"("unit": 4)", R"("unit": 3)"), "not 3");
        VERIFY_CONTAINS(errorWith(R"("start": 13)", R"("start": 99999999)"), "from 1 to 20000");
    }

    void actionsThatCannotFireAreFlagged() {
        Level level = boxLevel({3, 3, 1});
        addTrack(level, put(level, {1, 1, 0}, "emitter"),
                 {{0, "ring"}, {1, "whirl"}, {2, "fan", {{"width", 3.0}}}, {ticksPerWhole - 1, "fire"}});
        addTrack(level, newObjectId(), {{0, "open"}}, "Lost");
        setMeter(level.score.edit(), {0, 3, 4});
        level.score.edit().soundtrack = "/nowhere/song.ogg";
        std::string all;
        Surveyor surveyor({.winners = false});
        for (const Finding& finding : surveyor.follow(level).findings)
            all += finding.code + ": " + finding.message.text() + '\n';
        for (const char* part : {R"(no action "whirl")", R"(Unknown key "width")", "past the end of its bar",
                                 R"(no_target: The track "Lost")", "song.ogg: There is no such file"})
            VERIFY_CONTAINS(all, part);
        QVERIFY(!all.contains("ring"));
    }

    void cuesFollowAResizeAndARename() {
        Level level = boxLevel({3, 3, 1});
        const CatalogueList& actions = CatalogueList::named("actions");
        addEntry(level, actions, "shake", nullptr);
        addTrack(level, {}, {{0, "breach", {{"at", Cell{1, 1, 0}}}}, {1, "shake"}});
        repeat(level.score.edit(), barsOf(0, 1), ticksPerWhole, 3 * ticksPerWhole);
        const Level before = level;
        resize(level, 9, 9, {2, 3, 0});
        renameEntry(level, actions, "shake", "quake");
        const Cues& cues = level.score->tracks[0]->at(2)->cues;
        QCOMPARE(*cues[0].arguments.get<Cell>("at"), (Cell{3, 4, 0}));
        QCOMPARE(cues[1].action, "quake");
        QVERIFY(!usesOf(level, actions, "quake").empty());
        QCOMPARE(std::ranges::count(differences({before}, {level}), "track Track, bar 3", &Difference::after),
                 1);
    }
};

SUITE(ScoreTest);

#include "score_test.moc"
