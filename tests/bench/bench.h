#pragma once

#include <benchmark/benchmark.h>
#include <chrono>

#include "tests/support/levels.h"

using namespace simcore;  // NOLINT(google-build-using-namespace, google-global-names-in-headers)

template <class Work>
double secondsFor(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// Marks the benchmark as skipped where the real maps are missing.
inline bool hasCorpus(benchmark::State& state) {
    if (corpus().empty()) state.SkipWithError("BULKHEAD_CORPUS is not set");
    return !corpus().empty();
}

inline Level station(const std::string& name) {
    return require(loadLevel(corpus() / "dmm/stations" / (name + ".dmm"), library())).level;
}

/// The hull wall of MetaStation's arrivals hall.
inline constexpr Cell arrivalsWall{37, 111, 0};
