#pragma once

#include <stop_token>

#include "simcore/world/world.h"

namespace simcore {

struct TimedAction {
    double time = 0;
    Action action;
    /// For one that a scenario has.
    Place place{};

    bool isScripted() const { return place.line > 0; }
};

/// A world that can go to any time. Its level, its score and the pokes that it has been given decide what it
/// is then; checkpoints only make that quick.
class Timeline {
public:
    /// Is told of what happens while time moves forward.
    struct Observer {
        std::function<void(const Event&)> onEvent{};
        /// On leaving the time of an air tick, after the actions at that time.
        std::function<void()> onTick{};
        std::function<void()> onStep{};
        std::function<void(const TimedAction&, const Error&)> onFailure{};
    };
    /// The start of a step, and the level that led to it.
    struct Checkpoint {
        WorldState state;
        Level level;
    };
    /// All that is needed to reach a time on another thread.
    struct Route {
        Level level;
        WorldOptions options;
        std::vector<TimedAction> pokes;
        std::shared_ptr<const Checkpoint> start;
    };

    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U;

    /// `route.pokes` are in order of time. Checkpoints keep within `budget` bytes.
    explicit Timeline(Route route, std::size_t budget = defaultBudget);

    const World& world() const { return world_; }
    double time() const { return time_; }
    bool isAtTick() const { return time_ == secondsAt(world_.now()) && world_.now() % stepsPerAirTick == 0; }
    std::span<const TimedAction> pokes() const { return pokes_; }

    /// Afterwards the pokes up to that time have been applied, and the cues before it.
    void advanceTo(double time, const Observer& observer);
    /// Goes to the latest moment that it knows and that is not after `time`. `advanceTo` does the rest.
    void jumpToward(double time);
    void seek(double time) {
        jumpToward(time);
        advanceTo(time, {});
    }

    /// Applies it now and at each later pass, and drops the pokes that come after, but not those of a
    /// scenario. A failure changes nothing.
    Result<> poke(const Action& action, const Observer& observer);
    /// Adds one that is still to come.
    void schedule(TimedAction action);
    /// Takes effect at once. Returns the time from which a replay would differ from what has been played.
    double applyEdit(const Level& after);

    Route routeTo(double time) const;
    /// The last step up to that time at which there can be a checkpoint.
    static Step checkpointStep(double time) { return stepAt(time) - stepAt(time) % stepsPerAirTick; }
    /// Replays as far as that step. Null if it was stopped.
    static std::shared_ptr<const Checkpoint> reach(Route route, double time, const std::stop_token& stop);
    /// Goes on from there. Edits made since then take effect at once.
    void resume(const Checkpoint& checkpoint);
    /// Changes whenever the past before `time` does.
    std::uint64_t historyBefore(double time) const;
    std::size_t checkpointBytes() const { return bytes_; }

private:
    void playUntil(double time, const Observer& observer);
    void takeStep(const Observer& observer);
    void report(const Observer& observer);
    void keepCheckpoint();
    void forgetFrom(double time);
    std::shared_ptr<const Checkpoint> lastCheckpoint(Step step) const;
    void settle(bool isPure);

    Level level_;
    WorldOptions options_;
    std::vector<TimedAction> pokes_;
    std::size_t budget_;
    World world_;
    double time_ = 0;
    std::size_t nextPoke_ = 0;
    std::size_t reported_ = 0;
    bool owesTick_ = true;
    /// False once an edit has changed the past of this very world, which a replay would then not give.
    bool isPure_ = true;

    std::map<Step, std::shared_ptr<const Checkpoint>> checkpoints_;
    Step interval_ = stepsPerSecond;
    std::size_t bytes_ = 0;
    /// The number of each change, by the time from which it mattered. A later one replaces those after it.
    std::map<double, std::uint64_t> changes_;
    std::uint64_t changeCount_ = 0;
};

}  // namespace simcore
