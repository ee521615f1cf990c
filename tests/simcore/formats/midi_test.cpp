#include "simcore/formats/midi_import.h"
#include "simcore/score/schedule.h"
#include "simcore/score/score_edits.h"
#include "tests/support/suite.h"

namespace {

std::string bytesOf(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += static_cast<char>(number);
    return bytes;
}

std::string midiFile(int division, const Names& tracks) {
    std::string bytes =
        "MThd" + bytesOf({0, 0, 0, 6, 0, 1, 0, static_cast<int>(tracks.size()), division >> 8, division});
    for (const std::string& events : tracks) {
        const auto size = static_cast<int>(events.size()) + 4;
        bytes += "MTrk" + bytesOf({0, size >> 16, size >> 8, size}) + events + bytesOf({0, 0xFF, 0x2F, 0});
    }
    return bytes;
}

Level imported(const std::string& bytes) {
    Level level = boxLevel({1, 1, 1});
    importSong(level, require(readMidi(bytes, "a.mid")));
    return level;
}

std::vector<double> timesOf(const Level& level) {
    const Schedule schedule(level.score);
    std::vector<double> times;
    for (const Schedule::Entry& entry : schedule.entries()) times.push_back(entry.time);
    return times;
}

}  // namespace

class MidiTest : public QObject {
    Q_OBJECT

private slots:
    void notesKeepTheirTrueTimesAtAnyResolution() {
        std::mt19937 random(2);
        for (const int division : {24, 97, 1000, 1024, 32767, 0xE728, 0xE350}) {
            const double perSecond = division == 0xE728 ? 25 * 40 : 30000.0 / 1001 * 80;
            std::string events;
            std::vector<double> trueTimes;
            double time = 0;
            int microseconds = 500'000;
            for (int i = 0; i < 3000; ++i) {
                const int wait = static_cast<int>(random() % 90);
                time += division > 0x8000 ? wait / perSecond : wait * 1e-6 * microseconds / division;
                if (i % 4 == 0) {
                    microseconds = 200'000 + static_cast<int>(random() % 2'000'000);
                    events +=
                        bytesOf({wait, 0xFF, 0x51, 3, microseconds >> 16, microseconds >> 8, microseconds});
                } else {
                    events += bytesOf({wait, 0x90, 60, 80});
                    trueTimes.push_back(time);
                }
            }
            const std::vector<double> times = timesOf(imported(midiFile(division, {events})));
            QCOMPARE(times.size(), trueTimes.size());
            for (std::size_t i = 0; i < times.size(); ++i) VERIFY_NEAR(times[i], trueTimes[i], 0.001);
        }
    }

    void aRiffWrapperChangesNothing() {
        const std::string plain = midiFile(96, {bytesOf({96, 0x90, 60, 80, 48, 60, 0})});
        const std::string wrapped = "RIFF" + bytesOf({99, 0, 0, 0}) + "RMIDINFO" +
                                    bytesOf({1, 0, 0, 0, 7, 0}) + "data" +
                                    bytesOf({static_cast<int>(plain.size()), 0, 0, 0}) + plain;
        QVERIFY(imported(wrapped).score == imported(plain).score);
        QVERIFY((imported(wrapped).score->tracks[0]->at(0)->cues[0].arguments ==
                 Fields{{"pitch", std::int64_t{60}}, {"velocity", std::int64_t{80}}, {"seconds", 0.25}}));
    }

    void metersAndMarkersComeAlongAndAChangeWithinABarCutsItShort() {
        const Level level = imported(midiFile(4, {bytesOf({0, 0xFF, 0x58, 4,  3, 2, 24,   8, 14, 0xFF, 0x58,
                                                           4, 7,    3,    24, 8, 0, 0xFF, 6, 1,  'B'})}));
        QVERIFY((level.score->meters == std::vector<Meter>{{0, 3, 4}, {1, 1, 8}, {2, 7, 8}}));
        QVERIFY((level.score->markers == std::vector<Marker>{{TempoMap(*level.score).startOf(2), "B"}}));
    }

    void aRevisedSongKeepsTheMappingAndAllElse() {
        const auto song = [](int wait) {
            return require(
                readMidi(midiFile(96, {bytesOf({0, 0xFF, 3, 1, 'D', wait, 0x99, 36, 90, 96, 38, 90})}), ""));
        };
        Level level = boxLevel({3, 3, 1});
        addTrack(level, {}, {{0, "clear_bullets"}});
        importSong(level, song(0));
        level.score.edit().tracks[1].edit().target = put(level, {1, 1, 0}, "emitter");
        ScoreDraft(level.score.edit())
            .replace(1, ticksPerWhole / 2, ticksPerWhole, {{ticksPerWhole / 2, "fire"}});
        mapPitches(level, 1, {{36, {.action = "ring", .arguments = {{"count", std::int64_t{5}}}}}});
        importSong(level, song(48));
        QCOMPARE(importSong(level, require(readMidi(midiFile(96, {}), ""))), 1);
        const Schedule schedule(level.score);
        std::string all;
        for (const Schedule::Entry& entry : schedule.entries())
            all += fmt::format("{} {} ", entry.time, entry.cue->action);
        QCOMPARE(all, "0 clear_bullets 0.25 ring 0.75 note 1 fire ");
        QCOMPARE(*schedule.entries()[1].cue->arguments.get<std::int64_t>("count"), 5);
    }

    void aDamagedFileIsRefusedWithItsPlace() {
        const std::string good = midiFile(96, {bytesOf({0, 0x90, 60, 80})});
        for (std::size_t size = 0; size < good.size(); ++size)
            QVERIFY(!readMidi(good.substr(0, size), "a.mid"));
        VERIFY_CONTAINS(errorOf(readMidi(midiFile(96, {bytesOf({0, 60, 80})}), "a.mid")),
                        "a.mid: At byte 23: This is not a MIDI event");
        VERIFY_CONTAINS(errorOf(readMidi(midiFile(0, {}), "a.mid")), "no unit of time");
        VERIFY_CONTAINS(
            errorOf(readMidi(midiFile(1, {bytesOf({0xFF, 0xFF, 0xFF, 0x7F, 0x90, 60, 80})}), "a.mid")),
            "limit of 20000 bars");
    }

    void realFilesImport() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& file : std::filesystem::directory_iterator(corpus() / "midi"))
            QCOMPARE(errorOf(loadLevel(file.path(), library())), "no error");
        const Level battle = require(loadLevel(corpus() / "midi/yubatake-Battle.mid", library())).level;
        const Schedule notes(battle.score);
        QCOMPARE(notes.entries().size(), 1697);
        QCOMPARE(
            std::ranges::count_if(
                notes.entries(), [](const Schedule::Entry& entry) { return entry.tick % ticksPerSlot != 0; }),
            1042);
        const TempoMap claire(
            *require(loadLevel(corpus() / "midi/krueger-claire_de_lune.mid", library())).level.score);
        VERIFY_NEAR(claire.secondsAt(5040 * ticksPerQuarter / 480), 9.369, 0.001);
        QCOMPARE(claire.meterOf(0).beats, 9);
    }
};

SUITE(MidiTest);

#include "midi_test.moc"
