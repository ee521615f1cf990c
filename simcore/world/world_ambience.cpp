#include "simcore/ambience/ambience.h"
#include "simcore/world/world.h"

namespace simcore {

void World::checkAmbience(double time) {
    const Device* hearer = listener();
    if (!hearer) return;
    const Stopwatch watch(times_.ambience);
    const Follower::Step step = tracked_.follow(level());
    if (step.startsAnew) tracker_ = {};
    for (const Cell chunk : step.chunks) tracker_.update(level(), roles_, chunk);
    const std::uint64_t random =
        Hasher().add(state_.seed).add("ambience").add(state_.ambienceChecks++).value();
    if (const auto sound = drawSound(Ambience(level(), roles_, tracker_).chancesAt(hearer->cell), random))
        events_.push_back({time, EventKind::Ambience, sound->config->name, hearer->cell, sound->clip});
}

}  // namespace simcore
