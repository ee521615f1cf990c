#include <random>

#include "tests/bench/bench.h"
#include "tests/support/plain_air.h"

namespace {

/// Every face open, with a different mixture of three gases in each cell.
Air restlessAir(Extent size) {
    Air air = World(boxLevel({size.width - 2, size.height - 2, size.decks})).air();
    std::mt19937 random(1);
    std::uniform_real_distribution<double> amount(20, 200);
    for (std::size_t i = 0; i < size.count(); ++i) {
        const GasSpec gas{.moles = {amount(random), amount(random), amount(random)},
                          .temperature = 200 + amount(random)};
        if (air.holdsAir(size.cellAt(i))) air.set(size.cellAt(i), gas.mixture());
    }
    return air;
}

/// The two take turns, so that both meet the same noise. The argument is the kernel's threads.
void airAgainstPlainLoop(benchmark::State& state) {
    Air air = restlessAir({256, 256, 4});
    PlainAir plain(air);
    AirSolver solver(static_cast<int>(state.range(0)));
    std::vector<double> plainTimes;
    std::vector<double> kernelTimes;
    for ([[maybe_unused]] auto round : state) {
        plainTimes.push_back(secondsFor([&] { plain.tick(); }));
        for (int i = 0; i < 20; ++i) kernelTimes.push_back(secondsFor([&] { solver.tick(air); }));
    }
    state.counters["plain_ms"] = 1e3 * percentile(plainTimes, 0.5);
    state.counters["kernel_ms"] = 1e3 * percentile(kernelTimes, 0.5);
    state.counters["times_as_fast"] = percentile(plainTimes, 0.5) / percentile(kernelTimes, 0.5);
    state.counters["awake_blocks"] = air.awakeBlocks();
}
BENCHMARK(airAgainstPlainLoop)->Arg(1)->Arg(2)->Iterations(25)->UseRealTime();

void airSettledAgainstAwake(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    World world(station("tg2025_MetaStation"));
    runFor(world, static_cast<double>(state.range(0)));
    Air settled = world.air();
    Air awake = settled;
    AirSolver solver(0);
    AirSolver other(0);
    std::vector<double> shares;
    for ([[maybe_unused]] auto round : state) {
        const double asleep = secondsFor([&] {
            for (int i = 0; i < 10; ++i) solver.tick(settled);
        });
        shares.push_back(asleep / secondsFor([&] {
                             // A tick's first pass finds that nothing changes, so each wake buys one pass of
                             // the four.
                             for (int i = 0; i < 40; ++i) {
                                 awake.wakeAll();
                                 other.tick(awake);
                             }
                         }));
    }
    state.counters["percent_of_awake"] = 100 * percentile(shares, 0.5);
    state.counters["awake_blocks"] = settled.awakeBlocks();
    state.counters["blocks"] = settled.storedBlocks();
}
BENCHMARK(airSettledAgainstAwake)->Arg(60)->Arg(3600)->Arg(36000)->Iterations(20)->UseRealTime();

void breachedStation(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    const Level level = station("tg2025_MetaStation");
    std::vector<double> speeds;
    for ([[maybe_unused]] auto round : state) {
        World world(level);
        require(world.apply(breachAt(arrivalsWall)));
        speeds.push_back(600 / secondsFor([&] { runFor(world, 600); }));
    }
    state.counters["simulated_s_per_s"] = percentile(speeds, 0.5);
}
BENCHMARK(breachedStation)->Iterations(7)->UseRealTime();

void buildWorld(benchmark::State& state, const char* name) {
    if (!hasCorpus(state)) return;
    const Level level = station(name);
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(World(level).now());
}
BENCHMARK_CAPTURE(buildWorld, MetaStation, "tg2025_MetaStation");
BENCHMARK_CAPTURE(buildWorld, Defficiency, "vg_defficiency");

}  // namespace
