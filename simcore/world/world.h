#pragma once

#include <map>

#include "simcore/atmos/air_solver.h"
#include "simcore/level/changes.h"
#include "simcore/level/roles.h"
#include "simcore/world/action.h"
#include "simcore/world/device.h"

namespace simcore {

/// What a world looks like at one step. It never changes, so any thread may read it.
struct Frame {
    Step step = 0;
    /// The level as it now stands, with its breaches, placed objects and open doors.
    Level level;
    Air air;
};

/// All that decides a world's future. A copy is a checkpoint, and shares what has not changed.
struct WorldState : Frame {
    struct Device {
        const DeviceType* type = nullptr;
        Cell cell;
        std::any instance;
    };

    std::uint64_t seed = 0;
    std::uint64_t actionsApplied = 0;
    /// Gas that the level started with, or that edits and actions brought or took.
    Mixture added;
    std::map<ObjectId, Device> devices;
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
    /// `time` is the exact time within the step, for the action's events; by default the step's start.
    Result<> apply(const Action& action, std::optional<double> time = std::nullopt);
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

    const WorldState& state() const { return state_; }
    /// `checkpoint` is a copy of some world's `state()`.
    void restore(const WorldState& checkpoint);
    std::uint64_t hash() const;

private:
    void build(const Level& level);
    /// Makes `level` the world's own, and brings air and devices into line with it.
    void follow(Level level);
    void followDevices(const Level& before, Cell cell);
    void addDevice(const Object& object);
    void listTickingDevices();
    void airTick();

    void applyToStation(const Action& action, double time);
    void applyToDevices(const Action& action, double time);
    bool isTarget(const Action& action, ObjectId id, const WorldState::Device& device) const;

    WorldState state_;
    Roles roles_;
    AirSolver solver_;
    std::vector<WorldState::Device*> ticking_;
    std::vector<Event> events_;
};

}  // namespace simcore
