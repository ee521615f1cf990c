#pragma once

#include <cmath>

#include "simcore/level/library.h"

namespace simcore {

/// One row of the Stationeers article's experiment: a vent empties a room from 100 kPa.
struct ArticleRow {
    struct Figure {
        /// Seconds; 0 where the article gives none.
        double published = 0;
        /// A rule of this kind cannot reach it. docs/air.md says why.
        bool isOutOfReach = false;
        double measured = 0;

        /// Within 15% or 2 s.
        bool agrees() const { return std::abs(measured - published) <= std::max(2.0, 0.15 * published); }
    };

    std::string room;
    MixingRule rule = MixingRule::Interpolated;
    std::string vent;
    /// For the active vent: from 100 to 10 kPa, and then from 10 kPa to 1 kPa, 100 Pa, 10 Pa and 1 Pa.
    /// For the large powered vent: from 100 kPa to 1 Pa.
    std::vector<Figure> figures;
};

/// Runs each experiment. `axisTurns` swaps the rooms' axes round, which must not change a time.
std::vector<ArticleRow> repeatArticleExperiments(const Library& library, int axisTurns = 0);

}  // namespace simcore
