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

/// Whole ticks of MetaStation, with its machines: once it has settled, and with gas added to every block.
void settledAgainstAwake(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    World settled(station("tg2025_MetaStation"));
    while (!settled.state().isAtRest) runFor(settled, 0.5);
    state.counters["settles_after_s"] = secondsAt(settled.now());
    WorldState stirred = settled.state();
    stirred.isAtRest = false;
    for (std::size_t i = 0; i < stirred.air.size().count(); i += 3)
        stirred.air.add(stirred.air.size().cellAt(i), airAt(1).mixture());
    World awake(settled.level());
    std::vector<double> shares;
    for ([[maybe_unused]] auto round : state) {
        awake.restore(stirred);
        runFor(awake, 1);
        shares.push_back(secondsFor([&] { runFor(settled, 10); }) / secondsFor([&] { runFor(awake, 10); }));
    }
    state.counters["percent_of_awake"] = 100 * percentile(shares, 0.5);
}
BENCHMARK(settledAgainstAwake)->Iterations(15)->UseRealTime();

double medianTick(Air air, int threads) {
    AirSolver solver(threads);
    std::vector<double> times(21);
    std::ranges::generate(times, [&] { return secondsFor([&] { solver.tick(air); }); });
    return percentile(times, 0.5);
}

/// The argument is the smaller level's height.
void tenTimesTheAwakeCells(benchmark::State& state) {
    const auto height = static_cast<int>(state.range(0));
    const Air small = restlessAir({64, height, 4});
    const Air large = restlessAir({640, height, 4});
    std::vector<double> ratios;
    for ([[maybe_unused]] auto round : state) ratios.push_back(medianTick(large, 0) / medianTick(small, 0));
    state.counters["times_the_time"] = percentile(ratios, 0.5);
}
BENCHMARK(tenTimesTheAwakeCells)->Arg(48)->Arg(96)->Arg(256)->Iterations(9)->UseRealTime();

/// The same room, alone and in a corner of 2048 x 2048 x 4 cells of space.
void emptySpace(benchmark::State& state) {
    const Level room = randomLevel({100, 100, 1}, 1);
    Level vast = room;
    vast.size = {2048, 2048, 4};
    const Air alone = World(room).air();
    const Air inSpace = World(vast).air();
    std::vector<double> ratios;
    for ([[maybe_unused]] auto round : state) ratios.push_back(medianTick(inSpace, 1) / medianTick(alone, 1));
    state.counters["times_the_time"] = percentile(ratios, 0.5);
    state.counters["extra_blocks"] = inSpace.storedBlocks() - alone.storedBlocks();
}
BENCHMARK(emptySpace)->Iterations(9)->UseRealTime();

/// The kernel's traffic beside that of a bare copy of as many bytes, each on one thread.
void kernelAgainstMemory(benchmark::State& state) {
    const Air air = restlessAir({256, 256, 4});
    // A pass reads and writes three gases, energy and pressure, and reads the faces.
    const std::size_t bytes = air.storedBlocks() * (sizeof(float) * chunkCells * 2 * 5 + sizeof(Conductance));
    std::vector<char> from(bytes / 2, 1);
    std::vector<char> to(bytes / 2, 2);
    std::vector<double> kernel;
    std::vector<double> copies;
    for ([[maybe_unused]] auto round : state) {
        kernel.push_back(medianTick(air, 1) / passesPerTick(air.rule()));
        for (int i = 0; i < 10; ++i) {
            copies.push_back(secondsFor([&] { std::ranges::copy(from, to.begin()); }));
            std::swap(from, to);
        }
    }
    state.counters["kernel_GB_per_s"] = 1e-9 * static_cast<double>(bytes) / percentile(kernel, 0.5);
    state.counters["copy_GB_per_s"] = 1e-9 * static_cast<double>(bytes) / percentile(copies, 0.5);
}
BENCHMARK(kernelAgainstMemory)->Iterations(7)->UseRealTime();

/// Lays or lifts one wall or pipe in a running level. Each row of the level has a run of 20 pipes.
void oneEdit(benchmark::State& state, bool isPipe) {
    const auto side = static_cast<int>(state.range(0));
    Level level = boxLevel({side, side, 1});
    for (int i = 0; i < side * side / 2; ++i) {
        if (i % side % 21 != 20) put(level, {1 + i % side, 1 + i / side * 2, 0}, "pipe");
    }
    Level edited = level;
    if (isPipe) edited.objects.setStack({10, 21, 0}, {});
    if (!isPipe) edited.setTile({10, 20, 0}, {.top = {.type = "wall"}});
    World world(level);
    for ([[maybe_unused]] auto round : state) {
        world.applyEdit(level, edited);
        std::swap(level, edited);
    }
}
BENCHMARK_CAPTURE(oneEdit, wall, false)->Arg(64)->Arg(512)->Iterations(500);
BENCHMARK_CAPTURE(oneEdit, pipe, true)->Arg(64)->Arg(512)->Iterations(500);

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

/// The running world takes in a floor that is laid over a whole deck, walls and all.
void followAFill(benchmark::State& state) {
    const Level before = largeLevel({1024, 1024, 4}, 200'000);
    Level after = before;
    after.layers.front().tiles.fill(CellSet::rectangle({}, {1023, 1023, 0}), {.top = {.type = "wood"}});
    World world(before);
    while (state.KeepRunning()) world.applyEdit(before, after);
}
BENCHMARK(followAFill)->Iterations(1);

}  // namespace
