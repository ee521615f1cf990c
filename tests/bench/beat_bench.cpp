#include <QProcess>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>
#include <sndfile.hh>

#include "editor/beat/arrangement.h"
#include "editor/beat/measure_grid.h"
#include "editor/state/score_selection.h"
#include "tests/bench/window.h"
#include "tests/support/listening.h"

namespace {

constexpr std::int64_t halfSecond = sampleRate / 2;

/// A click each half second through a real sound server, while the window is held for 300 ms at a time.
/// It comes first, as Qt looks for a server only once.
void soundThroughPulseAudio(benchmark::State& state) {
    QProcess server;
    server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "-L", "module-null-sink sink_name=t rate=48000",
                                "-L", "module-native-protocol-unix"});
    if (server.waitForFinished(1500) || server.state() != QProcess::Running) {
        state.SkipWithError("pulseaudio did not start");
        return;
    }
    Level level = demoStation();
    level.score = {};
    // Its hum would be taken for clicks.
    level.settings.ambiencePeriod = 1000;
    constexpr int clicks = 40;
    Cues cues;
    for (int beat = 1; beat <= clicks; ++beat)
        cues.push_back({beat * ticksPerQuarter, "play_sound", {{"clip", "builtin:click"}}});
    addTrack(level, {}, cues);
    Bench window(state, level);
    const auto stream = window.editor().playback().stream();
    OnsetFinder finder{.threshold = 0.1F};
    std::vector<double> leads;
    std::jthread recorder([&](const std::stop_token& stop) {
        QProcess tap;
        tap.start("parec", {"-d", "t.monitor", "--format=float32le", "--rate=48000", "--channels=2",
                            "--latency-msec=2"});
        while (!stop.stop_requested()) {
            tap.waitForReadyRead(50);
            const QByteArray bytes = tap.read(tap.bytesAvailable() / 8 * 8);
            finder.hear({reinterpret_cast<const float*>(bytes.data()), bytes.size() / sizeof(float)});
            // The playhead, less the time in the song of the last frame that has been recorded.
            if (leads.size() < finder.onsets.size())
                leads.push_back(static_cast<double>(stream->heard() - (finder.frame - finder.onsets.back())) /
                                    sampleRate -
                                0.5 * static_cast<double>(finder.onsets.size()));
        }
        tap.terminate();
        tap.waitForFinished();
    });
    for (int i = 0; i < 2; ++i) Bench::settle();
    while (state.KeepRunning()) {
        window.editor().playback().play();
        while (window.editor().playback().time() < clicks / 2.0 + 0.5) {
            for (const QDeadlineTimer held(300); !held.hasExpired(); window.repaint())
                window.view().zoomTo(static_cast<double>(20 + held.remainingTime() % 9), {});
            QCoreApplication::processEvents();
        }
    }
    recorder = {};
    state.counters["clicks"] = static_cast<double>(finder.onsets.size());
    state.counters["underruns"] = window.speaker().underruns();
    if (!leads.empty()) {
        state.counters["frames_slipped"] = static_cast<double>(finder.onsets.back() - finder.onsets.front() -
                                                               (std::ssize(leads) - 1) * halfSecond);
        for (const auto& [name, share] :
             {std::pair{"lead_least_ms", 0.0}, {"lead_ms", 0.5}, {"lead_most_ms", 1.0}})
            state.counters[name] = 1e3 * percentile(leads, share);
    }
    server.terminate();
    server.waitForFinished();
}
BENCHMARK(soundThroughPulseAudio)->Iterations(1);

void buildSchedule(benchmark::State& state) {
    const Level level = scoredLevel(64, static_cast<int>(state.range(0)));
    while (state.KeepRunning()) benchmark::DoNotOptimize(Schedule(level.score));
}
BENCHMARK(buildSchedule)->Arg(100'000)->Arg(1'000'000);

void arrangeManyActions(benchmark::State& state) {
    Bench window(state, scoredLevel(64, 100'000));
    window.run("workspace_beat");
    Bench::settle();
    auto* lanes = window.findChild<bulkhead::Arrangement*>();
    bulkhead::Editor& editor = window.editor();
    int frame = 0;
    while (state.KeepRunning()) {
        const double zoom = ++frame / 20 % 2 == 0 ? 1.2 : 1 / 1.2;
        window.time("zoom", [&] { lanes->zoomBy(zoom, 900); });
        window.time("scroll", [&] { lanes->verticalScrollBar()->setValue(frame * 37 % 1200); });
        editor.setRegion({frame % 64, 1, frame % 1500 * ticksPerSlot, (frame % 1500 + 1) * ticksPerSlot});
        QCoreApplication::processEvents();
        window.time("edit",
                    [&] { bulkhead::fillSlots(editor, bulkhead::targetOf(editor, 0).find("spiral")); });
        QThread::msleep(30);
    }
}
BENCHMARK(arrangeManyActions)->Iterations(200);

/// Each shot of 250 bullets lives for 40 slots.
void manyBullets(benchmark::State& state) {
    Level level = boxLevel({96, 64, 1});
    put(level, {5, 5, 0}, "listener");
    Cues cues;
    for (int slot = 0; slot < 400; ++slot)
        cues.push_back({slot * ticksPerSlot, "spiral", {{"count", std::int64_t{250}}}});
    addTrack(level, put(level, {48, 32, 0}, "emitter", {{"speed", 11.0}, {"lifetime", 2.5}, {"curve", 20.0}}),
             cues);
    Bench window(state, level);
    bulkhead::Playback& playback = window.editor().playback();
    playback.seek(3);
    playback.play();
    Bench::settle();
    int frames = 0;
    QObject::connect(&playback, &bulkhead::Playback::timeChanged, &window, [&] {
        ++frames;
        window.time("draw", [&] { window.view().repaint(); });
    });
    double seconds = 0;
    while (state.KeepRunning()) seconds += secondsFor(Bench::settle);
    state.counters["frames_a_second"] = frames / seconds;
    state.counters["bullets"] = static_cast<double>(playback.motion().bullets.all().size());
    playback.disconnect(&window);
}
BENCHMARK(manyBullets)->Iterations(5);

/// Five minutes of a real song, from asking for it to having its waveform.
void loadLongSong(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    const auto [name, format] = std::array{std::pair{"wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                           std::pair{"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                           std::pair{"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                           std::pair{"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}}
                                    .at(state.range(0));
    const QTemporaryDir folder;
    const std::string path = folder.filePath("song").toStdString();
    const Recording song = require(loadRecording(corpus() / "audio/werq-125bpm.ogg"));
    {
        SndfileHandle file(path, SFM_WRITE, format, 2, song.rate);
        for (int second = 0; second < 300; ++second)
            file.writef(&song.samples[static_cast<std::size_t>(2) * song.rate * (second % 150)], song.rate);
    }
    state.SetLabel(name);
    while (state.KeepRunning()) benchmark::DoNotOptimize(require(SoundStore().soundtrack(path).wait()));
}
BENCHMARK(loadLongSong)->DenseRange(0, 3)->Iterations(3)->UseRealTime();

void mixAllVoices(benchmark::State& state) {
    const auto clip = std::make_shared<const Clip>(require(loadClip("builtin:boom")));
    std::vector<Sound> loops;
    for (int i = 1; i <= Mixer::voiceCount; ++i)
        loops.push_back({clip, 0.1F, static_cast<float>(i % 3 - 1) / 2, 0.5 + i / 40.0,
                         static_cast<std::uint64_t>(i) * 997});
    Mixer mixer;
    std::vector<float> samples(2 * sampleRate / stepsPerSecond);
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += secondsFor([&] {
            mixer.sustain(loops);
            mixer.render(samples);
        });
    }
    state.counters["percent_of_a_core"] = 100 * seconds / secondsAt(state.iterations());
}
BENCHMARK(mixAllVoices);

}  // namespace
