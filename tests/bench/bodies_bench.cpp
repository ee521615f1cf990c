#include <numeric>

#include "tests/bench/bench.h"
#include "tests/support/stage_rig.h"

namespace {

/// Each read follows a step, as it does in a world, so the contacts are no warmer in the cache than they
/// would be.
void readContacts(benchmark::State& state) {
    StageRig rig;
    ContactReader reader;
    std::vector<double> times;
    while (state.KeepRunning()) {
        rig.step();
        times.push_back(secondsFor([&] { reader.read(rig.kit.dispatcher); }));
    }
    state.counters["contacts"] = reader.counts().raw;
    state.counters["read_ms"] = 1e3 * percentile(times, 0.5);
}
BENCHMARK(readContacts)->Iterations(200);

/// A whole step of a world, with its rebuilds, against Bullet's own step of the same bodies.
void stepBodiesAgainstBullet(benchmark::State& state) {
    StageRig rig;
    World& world = rig.world;
    std::vector<double> whole;
    double bullet = 0;
    while (state.KeepRunning()) {
        if (world.now() % 60 == 0)
            require(world.apply(
                {"push", std::string("heap"), {{"velocity", Vec2{world.now() % 120 == 0 ? 2.0 : -2.0, 0}}}}));
        whole.push_back(secondsFor([&] { world.step(); }));
        bullet += secondsFor([&] { rig.step(); });
    }
    state.counters["contacts"] = world.state().bodies.counts().raw;
    state.counters["bullet_ms"] = 1e3 * bullet / static_cast<double>(whole.size());
    state.counters["whole_ms"] =
        1e3 * std::reduce(whole.begin(), whole.end()) / static_cast<double>(whole.size());
    state.counters["whole_p99_ms"] = 1e3 * percentile(whole, 0.99);
}
BENCHMARK(stepBodiesAgainstBullet)->Iterations(600);

/// A step with 250 sleeping bodies among more and more walls.
void stepSleepingBodies(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    Level level = largeLevel({side, side, 1}, 0);
    for (int i = 0; i < 250; ++i) put(level, {20 + i % 16, 20 + i / 16, 0}, "crate");
    World world(level);
    runFor(world, 60);
    while (state.KeepRunning()) world.step();
    state.counters["awake"] = world.state().bodies.isAnyAwake() ? 1 : 0;
}
BENCHMARK(stepSleepingBodies)->Arg(64)->Arg(1024)->Unit(benchmark::kNanosecond);

}  // namespace
