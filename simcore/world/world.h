#pragma once

#include <map>

#include "simcore/ambience/tracker.h"
#include "simcore/atmos/air_solver.h"
#include "simcore/level/changes.h"
#include "simcore/level/follower.h"
#include "simcore/level/roles.h"
#include "simcore/world/action.h"
#include "simcore/world/device.h"
#include "simcore/world/frame.h"

namespace simcore {

/// All that decides a world's future. A copy is a checkpoint, and shares what has not changed.
struct WorldState : Frame {
    std::uint64_t seed = 0;
    std::uint64_t actionsApplied = 0;
    /// Numbers the draws of ambience, which so have a random stream of their own.
    std::uint64_t ambienceChecks = 0;
    std::map<ObjectId, Device> devices;
    ApertureLog apertures;
    /// The last tick changed nothing, so until something else does, no tick will.
    bool isAtRest = false;
};

struct WorldOptions {
    std::uint64_t seed = 1;
    /// 0 means one for each core. The result does not depend on it.
    int threads = 0;
};

/// A running level. The same level, seed and actions give the same state, to the bit.
class World {
public:
    /// The world works on a copy, so `level` never changes.
    explicit World(const Level& level, WorldOptions options = {});

    /// Takes effect at once, in the current step. A failure changes nothing.
    /// `exactTime` is the time within the step, for the action's events; by default the step's start.
    Result<> apply(const Action& action, std::optional<double> exactTime = std::nullopt);
    /// Carries over an edit of the level that this world was built from. Cells that it does not touch
    /// keep their air, unless the level's size, catalogue or air settings changed: then all start anew.
    void applyEdit(const Level& before, const Level& after);

    /// A sixtieth of a second. Air moves at every thirtieth step.
    void step();
    /// What has happened since the last `step` began.
    std::span<const Event> events() const { return events_; }

    Step now() const { return state_.step; }
    const Level& level() const { return state_.level; }
    const Air& air() const { return state_.air; }

    /// The fields and readings of a device; none if there is no such device.
    Fields deviceValues(ObjectId id) const;

    /// The one who hears: of several, the first in reading order. Null if there is none.
    const Device* listener() const;

    const WorldState& state() const { return state_; }
    /// `checkpoint` is a copy of some world's `state()`.
    void restore(const WorldState& checkpoint);
    std::uint64_t hash() const;

private:
    // world.cpp: keeping air, pipes and devices in line with the level.
    void build(const Level& level);
    /// Makes `level` the world's own, at `time`.
    void follow(Level level, double time);
    void followPassages(const CellSet& cells, double time);
    void followObjects(const Level& before, const CellSet& cells, double time);
    void addObject(const Object& object, double time, Pipes::Change& pipes);
    void changePipes(const Pipes::Change& change);

    // world_tick.cpp
    void airTick();
    void runDevices(Requests& requests);
    /// From the start of the tick, which was `stepsIntoTick` ago, or from where it left off.
    void runDevice(Device& device, double until, Requests& requests, Step stepsIntoTick);
    void strainPipes(Requests& requests);
    void burn();
    DeviceContext contextOf(Device& device, double time, Requests& requests);

    // world_ambience.cpp
    void checkAmbience(double time);

    // world_actions.cpp
    void applyToStation(const Action& action, double time);
    void applyToDevices(const Action& action, double time, Requests& requests);
    std::vector<Device*> targetsOf(const Action& action);
    void carryOut(Requests requests, double time);
    void showInLevel(const Device& device, Level& level);

    WorldState state_;
    Roles roles_;
    AirSolver solver_;
    /// Those that run each tick, in their order. It is made anew when devices have come or gone.
    std::optional<std::vector<Device*>> ticking_;
    std::vector<Event> events_;
    /// It catches up with the level only when it is asked something.
    Tracker tracker_;
    Follower tracked_;
};

}  // namespace simcore
