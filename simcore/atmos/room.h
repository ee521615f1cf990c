#pragma once

#include <limits>

#include "simcore/atmos/air.h"

namespace simcore {

/// The cells that air can reach from `start` in at most `steps` steps, nearest first. It does not
/// pass through the outside. Empty unless `start` holds air.
std::vector<Cell> roomAround(const Air& air, Cell start, int steps = std::numeric_limits<int>::max());

/// The gas in some cells.
struct Reading {
    double pressure = 0;  // kPa, the mean
    Mixture total;
};

Reading readCells(const Air& air, std::span<const Cell> cells);

}  // namespace simcore
