// A game in one file: it adds a device with an action of its own, loads a level, and steps it.
//
//     game room.bulkhead

#include <simcore/formats/level_file.h>
#include <simcore/world/standard_library.h>
#include <simcore/world/world.h>

namespace {

using namespace simcore;  // NOLINT(google-build-using-namespace)

/// All of a device's state is in described fields, so that checkpoints and the hash cover it.
struct Charge {
    bool isSpent = false;

    void detonate(DeviceContext& context, Vec2 offset) {
        if (std::exchange(isSpent, true)) return;
        const Cell wall = context.self.cell + Cell{static_cast<int>(offset.x), static_cast<int>(offset.y), 0};
        context.callStation("breach", {{"at", wall}});
    }

    static Description<Charge> describe() {
        return Description<Charge>().field(&Charge::isSpent, {.name = "spent", .isReading = true});
    }
    static DeviceActions<Charge> actions() {
        return {{&Charge::detonate, {"detonate", "Detonate", "Breaches a tile.", {{.name = "offset"}}}}};
    }
};

void play(const char* path) {
    const Library library = require(
        extendedLibrary({.behaviours = {deviceType<Charge>("charge")},
                         .catalogue = R"({"objects": [{"name": "charge", "behaviour": "charge"}]})"}));
    Level level = require(loadLevel(path, library)).level;
    const Cell corner{1, 1, 0};
    const ObjectId charge = newObjectId();
    level.addObject(charge, corner, {.type = "charge"});

    World world(level);
    for (int second = 0; second <= 10; ++second) {
        fmt::print("{:2} s {:7.2f} kPa\n", second, world.air().pressureAt(corner));
        if (second == 2)
            require(
                world.apply({.name = "detonate", .target = charge, .arguments = {{"offset", Vec2{-1, 0}}}}));
        for (int step = 0; step < stepsPerSecond; ++step) world.step();
    }
}

}  // namespace

int main(int argc, char** argv) {
    const Result<> result = attempt("", [&] { play(argc > 1 ? argv[1] : "room.bulkhead"); });
    if (!result) fmt::print(stderr, "{}\n", result.error().text());
    return result ? 0 : 1;
}
