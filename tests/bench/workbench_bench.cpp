#include <random>
#include <sys/resource.h>

#include "editor/graphs/plots.h"
#include "tests/bench/window.h"

namespace {

Timeline::Route breachedMetaStation() {
    return {station("tg2025_MetaStation"), {}, {{0, breachAt(arrivalsWall)}}, nullptr};
}

void seekInTenMinutes(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Timeline timeline(breachedMetaStation());
    timeline.seek(600);
    std::mt19937 random(1);
    std::vector<double> times;
    while (state.KeepRunning())
        times.push_back(
            secondsFor([&] { timeline.seek(secondsAt(static_cast<Step>(random() % stepAt(600)))); }));
    state.counters["median_ms"] = 1e3 * percentile(times, 0.5);
    state.counters["worst_ms"] = 1e3 * std::ranges::max(times);
    state.counters["checkpoints_MB"] = static_cast<double>(timeline.checkpointBytes()) / 1e6;
}
BENCHMARK(seekInTenMinutes)->Iterations(300);

/// From asking to the finished window.
void seekInTheWindow(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Bench window(state);
    window.run("workspace_test");
    bulkhead::Playback& playback = window.editor().playback();
    window.editor().toggleProbe({.name = "Arrivals", .cell = {arrivalsWall.x + 1, arrivalsWall.y, 0}});
    playback.poke(breachAt(arrivalsWall));
    playback.pause();
    const auto goTo = [&](Step step) {
        playback.seek(secondsAt(step));
        while (!playback.frame() || playback.frame()->step != step)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    goTo(stepAt(600));
    std::mt19937 random(1);
    while (state.KeepRunning()) window.time("seek", [&] { goTo(static_cast<Step>(random() % stepAt(600))); });
}
BENCHMARK(seekInTheWindow)->Arg(0)->Iterations(200);

void plotMillions(benchmark::State& state) {
    Level level = boxLevel({8, 4, 1});
    Traces traces;
    std::vector<bulkhead::History::Plot> plots(4);
    std::minstd_rand random(1);
    for (int i = 0; i < 32; ++i) {
        const Probe probe{
            .name = fmt::format("p{}", i), .cell = {1 + i % 8, 1 + i / 8, 0}, .colour = probeColours[i % 8]};
        level.probes.edit().push_back(probe);
        Curve& curve =
            traces.curves[plots[i / 8].series.emplace_back(seriesName(probe.name, "pressure_kpa"))];
        for (int tick = 0; tick < 1'000'000; ++tick)
            curve.append(tick, static_cast<float>(50 + 30 * std::sin(tick * 2e-5 + i) +
                                                  static_cast<double>(random() % 100) / 20 +
                                                  (tick == 30'000 * i ? 100 : 0)));
    }
    Bench window(state, level);
    window.run("workspace_test");
    window.editor().history().keepRun("Long", &traces);
    window.editor().history().setPlots(plots);
    Bench::settle();
    auto* view = window.findChild<bulkhead::Plots*>();
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const double span = 500'000 * std::pow(0.9, frame % 100);
        window.time("zoom", [&] { view->showTimes(0, span); });
        window.time("pan", [&] { view->showTimes(span / 50, span * 1.02); });
    }
}
BENCHMARK(plotMillions)->Iterations(300);

/// The most that the whole process has held. Run it alone.
void memoryOverADay(benchmark::State& state) {
    Bench window(state, demoStation());
    window.run("workspace_test");
    bulkhead::Playback& playback = window.editor().playback();
    while (state.KeepRunning()) {
        for (const int hour : {1, 12, 24}) {
            playback.seek(hour * 3600);
            while (!playback.frame() || playback.frame()->step != stepAt(hour * 3600))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            rusage usage{};
            getrusage(RUSAGE_SELF, &usage);
            state.counters[fmt::format("hour_{}_MB", hour)] = static_cast<double>(usage.ru_maxrss) / 1e3;
        }
    }
}
BENCHMARK(memoryOverADay)->Iterations(1);

}  // namespace
