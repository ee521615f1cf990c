#pragma once

#include "simcore/atmos/room.h"
#include "simcore/scenario/scenario.h"
#include "simcore/world/world.h"

namespace simcore {

struct Verdict {
    bool passed = false;
    /// The tick that decided it, and the value then.
    double time = 0;
    double value = 0;
    /// What was expected and what was seen.
    Message message;
};

struct RunOptions {
    int threads = 0;
    /// Stops here if that is before the scenario's end. Verdicts are then of no use.
    double until = Scenario::longest;
    /// At each air tick, from time 0, after the events at that time: a reading for each probe.
    std::function<void(double time, std::span<const Reading>)> onTick{};
    std::function<void(const Event&)> onEvent{};
    /// The mix, a few frames at a time.
    std::function<void(std::span<const float>)> onSound{};
};

struct Outcome {
    /// One for each expectation.
    std::vector<Verdict> verdicts;
    std::uint64_t stateHash = 0;
    Frame last;
    Motion motion;
    /// Of the sounds that could not be loaded.
    std::vector<Error> warnings;

    bool passed() const { return std::ranges::all_of(verdicts, &Verdict::passed); }
};

/// Fails if a probe is in a wall or an event cannot be carried out.
Result<Outcome> runScenario(const Scenario& scenario, const RunOptions& options = {});

}  // namespace simcore
