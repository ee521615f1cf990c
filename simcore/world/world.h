#pragma once

#include <map>

#include "simcore/ambience/tracker.h"
#include "simcore/atmos/air_solver.h"
#include "simcore/base/stopwatch.h"
#include "simcore/contacts/engine.h"
#include "simcore/level/changes.h"
#include "simcore/level/follower.h"
#include "simcore/level/roles.h"
#include "simcore/score/schedule.h"
#include "simcore/world/action.h"
#include "simcore/world/device.h"
#include "simcore/world/frame.h"
#include "simcore/world/station_surroundings.h"

namespace simcore {

/// All that decides a world's future. A copy shares what has not changed. One from the start of an air tick's
/// step is a checkpoint, as is any in which all bodies sleep.
struct WorldState : Frame {
    std::uint64_t seed = 0;
    std::uint64_t actionsApplied = 0;
    /// Numbers the draws of ambience, which so have a random stream of their own.
    std::uint64_t ambienceChecks = 0;
    std::map<ObjectId, Device> devices;
    ApertureLog apertures;
    Bullets bullets;
    Bodies bodies;
    /// The clip that each audio material last played.
    std::map<std::string, std::string> lastImpacts;
    /// The cues of the current step that come before this time have fired.
    double scorePlayedTo = 0;
    /// The last tick changed nothing, so until something else does, no tick will.
    bool isAtRest = false;

    /// About how much memory a copy may keep alive.
    std::size_t bytes() const;
};

struct WorldOptions {
    std::uint64_t seed = 1;
    /// 0 means one for each core. The result does not depend on it.
    int threads = 0;
    bool playsScore = true;
};

/// A running level. The same level, seed and actions give the same state, to the bit.
class World {
public:
    /// The seconds spent in each system. They are only observed, and no part of the state.
    struct Times {
        double air = 0;
        double bodies = 0;
        double patterns = 0;
        double ambience = 0;
    };

    /// The world works on a copy, so `level` never changes.
    explicit World(const Level& level, WorldOptions options = {});

    /// Takes effect at once, in the current step. A failure changes nothing.
    /// `exactTime` is the time within the step, for the action's events; by default the step's start.
    Result<> apply(const Action& action, std::optional<double> exactTime = std::nullopt);
    /// Carries over an edit of the level that this world was built from. Cells that it does not touch
    /// keep their air, unless the level's size, catalogue or air settings changed: then all start anew.
    void applyEdit(const Level& before, const Level& after);

    /// Fires the cues of the current step that come before that time. One that cannot fire is passed over.
    void playScoreBefore(double time);
    /// Fires the rest of them, and moves on by a sixtieth of a second. Air moves at every thirtieth step.
    void step();
    /// What has happened since the last `step` began.
    std::span<const Event> events() const { return events_; }

    Step now() const { return state_.step; }
    const Level& level() const { return state_.level; }
    const Air& air() const { return state_.air; }
    /// That of a cell, or for a wall, door or window the highest beside it.
    double pressureNear(Cell cell) const;
    const Schedule& schedule() const { return schedule_; }
    /// At a time within the current step.
    Motion motion(double time) const;
    /// The slides and rolls, and the machines that the listener is near.
    std::vector<Drone> drones() const;
    /// Stays the same for as long as the `Frame` of its state does, the step aside.
    std::uint64_t version() const { return version_; }

    /// The fields and readings of a device; none if there is no such device.
    Fields deviceValues(ObjectId id) const;

    /// The one who hears: of several, the first in reading order. Null if there is none.
    const Device* listener() const { return roster().listener; }

    const WorldState& state() const { return state_; }
    const Times& times() const { return times_; }
    /// `checkpoint` is a copy of some world's `state()`.
    void restore(const WorldState& checkpoint);
    /// Becomes as a new world of that level would be.
    void restart(const Level& level);
    std::uint64_t hash() const;

private:
    enum class Cause : std::uint8_t { Other, Bodies };
    struct Roster {
        /// Those that run each tick, in their order.
        std::vector<Device*> ticking;
        std::vector<const Device*> withFigures;
        const Device* listener = nullptr;
    };

    // world.cpp: keeping air, pipes and devices in line with the level.
    void build(const Level& level);
    /// Makes `level` the world's own, at `time`.
    void follow(Level level, double time, Cause cause = Cause::Other);
    void followPassages(const CellSet& cells, double time);
    /// Returns those that have come, gone or changed and that are or were parts.
    std::set<ObjectId> followObjects(const Level& before, const CellSet& cells, double time);
    void addObject(const Object& object, double time, Pipes::Change& pipes);
    void changePipes(const Pipes::Change& change);
    const Roster& roster() const;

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

    // world_bodies.cpp
    void followParts(const std::set<ObjectId>& changed);
    void moveBodies();
    Event eventOf(const Happening& happening, double start);
    Cell nearestCell(const btVector3& point) const;
    void carryObjects(std::span<const ObjectId> lost);

    // world_patterns.cpp
    void followScore();
    void moveBullets();
    /// False if the catalogue declares no such action for its target.
    bool applyGameAction(const Action& action, double time);

    // world_actions.cpp
    void applyToStation(const Action& action, double time);
    void applyToDevices(const Action& action, double time, Requests& requests);
    std::vector<Device*> targetsOf(const Action& action);
    void carryOut(Requests requests, double time);
    void showInLevel(const Device& device, Level& level);

    WorldState state_;
    Roles roles_;
    AirSolver solver_;
    std::optional<StationSurroundings> surroundings_;
    Engine engine_;
    /// It is made anew when devices have come, gone or moved.
    mutable std::optional<Roster> roster_;
    bool playsScore_;
    Schedule schedule_;
    std::size_t nextCue_ = 0;
    /// Where the targets of game actions were last seen.
    std::map<ObjectId, Cell> lastSeen_;
    std::uint64_t version_ = 0;
    Times times_;
    std::vector<Event> events_;
    /// It catches up with the level only when it is asked something.
    Tracker tracker_;
    Follower tracked_;
};

}  // namespace simcore
