#include <libtcod/fov.h>
#include <nanoflann.hpp>

#include "simcore/checks/survey.h"
#include "tests/bench/bench.h"

namespace {

/// Times each of two kinds of work in turn, and reports their medians and the ratio.
class Race {
public:
    Race(benchmark::State& state, const char* peer, std::size_t count)
        : state_(state), peer_(peer), count_(static_cast<double>(count)) {}
    ~Race() {
        state_.counters["ours_ns"] = 1e9 * percentile(ours_, 0.5) / count_;
        state_.counters[peer_ + "_ns"] = 1e9 * percentile(theirs_, 0.5) / count_;
        state_.counters["times_as_fast"] = percentile(theirs_, 0.5) / percentile(ours_, 0.5);
    }
    void run(const std::function<void()>& ours, const std::function<void()>& theirs) {
        for ([[maybe_unused]] auto round : state_) {
            ours_.push_back(secondsFor(ours));
            theirs_.push_back(secondsFor(theirs));
        }
    }

private:
    benchmark::State& state_;
    std::string peer_;
    double count_;
    std::vector<double> ours_;
    std::vector<double> theirs_;
};

// NOLINTBEGIN(readability-identifier-naming): nanoflann calls these.
struct PointCloud {
    std::vector<std::array<float, 2>> points;

    std::size_t kdtree_get_point_count() const { return points.size(); }
    float kdtree_get_pt(std::size_t index, std::size_t axis) const { return points[index][axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};
// NOLINTEND(readability-identifier-naming)

/// 55,000 objects on 255 x 255 tiles, each with one of that many traits. nanoflann leaves its results
/// unsorted.
void traitsNearAgainstNanoflann(benchmark::State& state) {
    std::mt19937 random(1);
    Level level = Level::blank({255, 255, 1}, library().catalogue);
    PointCloud cloud;
    std::vector<std::uint64_t> bits;
    for (int i = 0; i < 55'000; ++i) {
        const Cell cell = level.size.cellAt(random() % level.size.count());
        const auto trait = random() % state.range(0);
        level.addObject(newObjectId(), cell, {.type = "item", .traits = {fmt::to_string(trait)}});
        cloud.points.push_back({static_cast<float>(cell.x), static_cast<float>(cell.y)});
        bits.push_back(std::uint64_t{1} << trait);
    }
    Roles roles(level);
    const Tracker tracker(level, roles);
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, PointCloud>, PointCloud, 2> tree(
        2, cloud);
    std::vector<Cell> centres(10'000);
    for (Cell& centre : centres) centre = level.size.cellAt(random() % level.size.count());
    Tracker::Traits traits = tracker.noTraits();
    const Disc disc(6);
    std::vector<std::pair<std::uint32_t, float>> found;
    Race(state, "nanoflann", centres.size())
        .run(
            [&] {
                for (const Cell centre : centres)
                    tracker.traitsNear(centre, disc, Tracker::Stored::LeftOut, traits);
            },
            [&] {
                for (const Cell centre : centres) {
                    const std::array point{static_cast<float>(centre.x), static_cast<float>(centre.y)};
                    tree.radiusSearch(point.data(), 36.01F, found, {32, 0, false});
                    std::uint64_t near = 0;
                    for (const auto& each : found) near |= bits[each.first];
                    benchmark::DoNotOptimize(near);
                }
            });
}
BENCHMARK(traitsNearAgainstNanoflann)->Arg(8)->Arg(40)->Iterations(30);

/// Each camera of MetaStation. libtcod's 15 x 15 maps are filled beforehand; ours gathers its own.
void cameraViewAgainstLibtcod(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    const Level level = station("tg2025_MetaStation");
    Roles roles(level);
    const Sight sight(level, roles);
    std::vector<Camera> cameras;
    std::vector<std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)>> maps;
    sight.forEachCamera([&](const Camera& camera) {
        cameras.push_back({.cell = camera.cell});
        TCOD_Map* map = maps.emplace_back(TCOD_map_new(15, 15), TCOD_map_delete).get();
        for (int i = 0; i < 15 * 15; ++i)
            TCOD_map_set_properties(map, i % 15, i / 15,
                                    !sight.isOpaque(camera.cell + Cell{i % 15 - 7, i / 15 - 7, 0}), true);
    });
    Square seen{};
    Race(state, "libtcod", cameras.size())
        .run(
            [&] {
                for (const Camera& camera : cameras) sight.look(camera, seen);
            },
            [&] {
                for (const auto& map : maps)
                    TCOD_map_compute_fov(map.get(), 7, 7, 0, true, FOV_SYMMETRIC_SHADOWCAST);
            });
}
BENCHMARK(cameraViewAgainstLibtcod)->Iterations(300);

}  // namespace
