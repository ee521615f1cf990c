#include "simcore/audio/soundtrack_player.h"
#include "simcore/audio/tempo_finder.h"
#include "simcore/score/score_edits.h"
#include "simcore/world/soundscape.h"
#include "tests/support/listening.h"
#include "tests/support/suite.h"

class MusicTest : public QObject {
    Q_OBJECT

private slots:
    void inAnHourWithTempoChangesEachSoundStartsOnItsSample() {
        Level level = boxLevel({1, 1, 1});
        Score& score = level.score.edit();
        score.offset = 0.123;
        score.tempos.clear();
        std::mt19937 random(4);
        Cues cues;
        std::vector<long double> times;
        for (auto [tick, time] = std::pair<Tick, long double>(0, score.offset); time < 3600;) {
            const double bpm = 70 + static_cast<double>(random() % 110'000) / 1000;
            score.tempos.push_back({tick, bpm});
            cues.push_back({tick + 77, "play_sound", {{"clip", "builtin:click"}}});
            times.push_back(time + 77 * 60.0L / bpm / ticksPerQuarter);
            const auto length = static_cast<Tick>(ticksPerQuarter + random() % ticksPerWhole);
            tick += length;
            time += length * 60.0L / bpm / ticksPerQuarter;
        }
        addTrack(level, {}, cues);
        OnsetFinder finder;
        const auto hear = [&](std::span<const float> samples) {
            // Most of the hour is silence, which needs no closer look.
            if (samples.empty() ||
                std::memcmp(samples.data(), samples.data() + 1, samples.size_bytes() - sizeof(float)) == 0) {
                finder.frame += std::ssize(samples) / 2;
            } else {
                finder.hear(samples);
            }
        };
        QVERIFY(runScenario(scenarioOf(level, 3601), {.onSound = hear}));
        QCOMPARE(finder.frame, std::int64_t{3601} * sampleRate);
        QCOMPARE(finder.onsets.size(), times.size());
        for (std::size_t i = 0; i < times.size(); ++i)
            VERIFY_NEAR(static_cast<double>(finder.onsets[i]), static_cast<double>(times[i] * sampleRate), 1);
    }

    void aSoundtrackAtAnyRateKeepsItsTimeAndSlowsAtTheSamePitch() {
        const Scratch folder;
        for (const int rate : {22050, 44100, 48000, 96000}) {
            std::vector<float> tone(static_cast<std::size_t>(3) * rate);
            for (int i = 2 * rate; i < 3 * rate; ++i)
                tone[i] = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * 440 * i / rate));
            const auto soundtrack = std::make_shared<const Soundtrack>(
                require(loadRecording(folder.write("a.wav", waveFile(tone, rate)))));
            VERIFY_NEAR(soundtrack->waveform.between(2.1, 2.9).peak, 0.49, 0.01);
            QCOMPARE(soundtrack->waveform.between(0, 1.5).peak, 0);
            for (const double speed : {1.0, 0.5}) {
                SoundtrackPlayer player;
                player.start(soundtrack, 1, speed);
                std::vector<float> stereo(static_cast<std::size_t>(2 * 1.8 / speed * sampleRate));
                player.render(stereo);
                const auto start = std::ranges::find_if(stereo, [](float sample) { return sample > 0.05; });
                VERIFY_NEAR(static_cast<double>(start - stereo.begin()) / 2 / sampleRate, 1 / speed,
                            speed == 1 ? 1e-4 : 0.05);
                std::vector<float> left;
                for (std::size_t i = stereo.size() - sampleRate; i < stereo.size(); i += 2)
                    left.push_back(stereo[i]);
                VERIFY_NEAR(brightnessOf(left), 440, 3);
            }
        }
    }

    void theMetronomeFollowsTheMeter() {
        Level level = boxLevel({1, 1, 1});
        setMeter(level.score.edit(), {1, 3, 8});
        const World world(level);
        SoundStore store;
        Soundscape soundscape(world, store, Soundscape::Loads::Awaited);
        soundscape.hasMetronome = true;
        OnsetFinder finder;
        for (int step = 1; step <= 160; ++step) finder.hear(soundscape.renderTo(secondsAt(step)));
        QCOMPARE(finder.onsets, (std::vector<std::int64_t>{0, 24000, 48000, 72000, 96000, 108000, 120000}));
    }

    void aMissingSoundtrackIsReportedAndTheRestPlays() {
        Level level = boxLevel({1, 1, 1});
        level.score.edit().soundtrack = "/nowhere/song.ogg";
        addTrack(level, {}, {{0, "play_sound"}});
        OnsetFinder finder;
        const Outcome outcome =
            require(runScenario(scenarioOf(level, 1),
                                {.onSound = [&](std::span<const float> samples) { finder.hear(samples); }}));
        QCOMPARE(outcome.warnings.size(), 1);
        VERIFY_CONTAINS(outcome.warnings[0].text(), "song.ogg");
        QCOMPARE(finder.onsets.size(), 1);
    }

    void oddTemposAndTheirFirstBeatsAreFound() {
        const Scratch folder;
        for (const auto& [bpm, offset, rate] : {std::tuple{71.3, 0.0, 22050},
                                                {93.77, 1.31, 44100},
                                                {117.45, 0.2, 8000},
                                                {141.9, 0.37, 22050},
                                                {163.21, 2.0, 32000}}) {
            const auto pulse = findPulse(require(
                loadRecording(folder.write("a.wav", waveFile(drumLoop(bpm, offset, 20, rate), rate)))));
            QVERIFY(pulse);
            VERIFY_NEAR(pulse->bpm, bpm, 0.1);
            VERIFY_NEAR(pulse->offset, offset, 0.01);
        }
        VERIFY_NEAR(findPulse(require(loadRecording("builtin:hull_pressure")))->bpm, 124, 0.1);
        QVERIFY(!findPulse({8000, std::vector<std::int16_t>(200'000)}));
        QVERIFY(!findPulse(require(loadRecording("builtin:wind"))));
    }

    void aRealSongsTempoIsFound() {
        SKIP_WITHOUT_CORPUS();
        VERIFY_NEAR(findPulse(require(loadRecording(corpus() / "audio/werq-125bpm.ogg")))->bpm, 125, 0.1);
    }
};

SUITE(MusicTest);

#include "music_test.moc"
