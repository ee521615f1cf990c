#pragma once

#include "app/cli/command.h"
#include "simcore/scenario/run.h"

namespace bulkhead::cli {

/// What became of one scenario.
struct Trial {
    std::string file;
    std::string name;
    /// It could not be read or run.
    std::optional<Error> error{};
    double duration = 0;
    std::uint64_t stateHash = 0;
    std::vector<Verdict> verdicts{};
    /// The place of each verdict, in the level's own coordinates.
    std::vector<Json> places{};
    /// Of the wall clock.
    double seconds = 0;
    /// For the HTML report: the series worth a graph, and the bounds that are set on them.
    Traces traces{};
    std::multimap<std::string, double> bounds{};

    bool passed() const { return !error && std::ranges::all_of(verdicts, &Verdict::passed); }
    /// A line for each verdict that failed.
    std::string failures() const;
};

Json trialJson(const Trial& trial);
std::string trialText(const Trial& trial);
std::string junitReport(std::span<const Trial> trials);
/// One file, with its graphs inside it.
std::string htmlReport(std::span<const Trial> trials);

}  // namespace bulkhead::cli
