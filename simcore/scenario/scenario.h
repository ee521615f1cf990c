#pragma once

#include "simcore/formats/level_file.h"
#include "simcore/world/probe.h"
#include "simcore/world/timeline.h"

namespace simcore {

/// A level, what happens to it, and what must then be true. Each part keeps its place in the file.
struct Scenario {
    struct Probe {
        std::string name;
        ProbeTarget target;
        Place place;
    };

    struct Expectation {
        std::size_t probe = 0;
        const Quantity* quantity = nullptr;
        std::optional<double> below;
        std::optional<double> above;
        /// Otherwise it must hold at some tick up to `by`.
        bool always = false;
        double by = 0;
        Place place;
    };

    static constexpr double longest = 1e7;

    std::string name;
    std::string file;
    LevelFile source;
    double duration = 0;
    std::uint64_t seed = 1;
    bool playsScore = true;
    std::vector<Probe> probes;
    /// In order of time, and then of the file.
    std::vector<TimedAction> events;
    std::vector<Expectation> expectations;
};

/// Reads a scenario and its level. A `profile` that is not empty replaces the scenario's own.
Result<Scenario> loadScenario(const std::filesystem::path& path, const Library& library,
                              const std::string& profile = {});

}  // namespace simcore
