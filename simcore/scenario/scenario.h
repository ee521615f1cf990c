#pragma once

#include "simcore/formats/level_file.h"
#include "simcore/scenario/recorder.h"

namespace simcore {

/// A level, what happens to it, and what must then be true. Each part keeps its place in the file.
struct Scenario {
    struct PlacedProbe : Probe {
        Place place{};
    };

    /// That a series lies within bounds.
    struct Condition {
        std::string series;
        std::optional<double> below;
        std::optional<double> above;
        /// That of its probe, if that has one.
        std::optional<Cell> at;

        bool holds(double value) const { return (!below || value < *below) && (!above || value > *above); }
        std::string text() const;
    };

    /// It happens `delay` after the first tick, from its own time on, at which the condition holds.
    struct WaitingAction : TimedAction {
        Condition condition;
        double delay = 0;
    };

    /// Events of a kind, and perhaps only those with a name or on a tile.
    struct EventFilter {
        EventKind kind = EventKind::Action;
        std::optional<std::string> name;
        std::optional<Cell> at;
    };

    struct Expectation {
        std::variant<Condition, EventFilter> subject;
        /// A condition must hold at each tick, and an event must never happen. Otherwise each must once.
        bool isThroughout = false;
        /// Both ends count.
        double from = 0;
        double to = 0;
        Place place;
    };

    static constexpr double longest = 1e7;

    std::string name;
    std::string file;
    std::string levelFile;
    /// With `settings` applied.
    LevelFile source;
    /// Those of the level's that it replaces.
    Fields settings;
    double duration = 0;
    std::uint64_t seed = 1;
    bool playsScore = true;
    /// Its own, and then those of the level that it names.
    std::vector<PlacedProbe> probes;
    /// In order of time, and then of the file.
    std::vector<TimedAction> events;
    std::vector<WaitingAction> waiting;
    std::vector<Expectation> expectations;

    /// The series that its conditions name, each once.
    Names namedSeries() const;
    /// Each "below" and "above" of its expectations, with the series.
    std::vector<std::pair<std::string, double>> bounds() const;
};

/// Reads a scenario and its level. A `profile` that is not empty replaces the scenario's own.
Result<Scenario> loadScenario(const std::filesystem::path& path, const Library& library,
                              const std::string& profile = {});
/// The same for text that stands for that file, and with a level that stands for the one that it names.
Result<Scenario> readScenario(std::string_view text, const std::filesystem::path& path,
                              const Library& library, const LevelFile& level);

/// The path of the level that such text names, and its profile or nothing. Mistakes in the rest do not
/// matter.
Result<std::pair<std::string, std::string>> levelOfScenario(std::string_view text,
                                                            const std::filesystem::path& path);

}  // namespace simcore
