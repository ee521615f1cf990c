#pragma once

#include "simcore/scenario/scenario.h"

namespace simcore {

struct Verdict {
    bool passed = false;
    /// When and where it was decided, and the value then.
    double time = 0;
    std::optional<Cell> at;
    double value = 0;
    /// What was expected and what was seen.
    Message message;
    /// Of its expectation, or of an event that waited in vain.
    Place place;
};

struct RunOptions {
    int threads = 0;
    /// Stops here if that is before the scenario's end. Verdicts are then of no use.
    double until = Scenario::longest;
    /// At each air tick, from time 0, after the events at that time.
    std::function<void(const Sample&)> onTick{};
    std::function<void(const Event&)> onEvent{};
    /// The mix, a few frames at a time.
    std::function<void(std::span<const float>)> onSound{};
    /// The run then fails.
    std::stop_token stop{};
};

struct Outcome {
    /// One for each expectation, and then one for each event whose condition never held.
    std::vector<Verdict> verdicts;
    std::uint64_t stateHash = 0;
    Frame last;
    Motion motion;
    /// Of the sounds that could not be loaded.
    std::vector<Error> warnings;
    /// With the times at which those that waited came.
    std::vector<TimedAction> events;

    bool passed() const { return std::ranges::all_of(verdicts, &Verdict::passed); }
};

/// Fails if a probe is in a wall or an event cannot be carried out.
Result<Outcome> runScenario(const Scenario& scenario, const RunOptions& options = {});

}  // namespace simcore
