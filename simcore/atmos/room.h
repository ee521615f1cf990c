#pragma once

#include <limits>

#include "simcore/atmos/air.h"
#include "simcore/base/chunk_table.h"

namespace simcore {

/// The cells that air can reach from `start` in at most `steps` steps, nearest first. It does not
/// pass through the outside. Empty unless `start` holds air.
std::vector<Cell> roomAround(const Air& air, Cell start, int steps = std::numeric_limits<int>::max());

/// Numbers every room, from 1.
class Rooms {
public:
    explicit Rooms(const Air& air);
    /// 0 for a cell that holds no air.
    std::uint32_t at(Cell cell) const { return (*numbers_.at(chunkOf(cell)))[indexInChunk(cell)]; }

private:
    ChunkTable<std::array<std::uint32_t, chunkCells>> numbers_;
};

/// The gas in some cells.
struct Reading {
    double pressure = 0;  // kPa, the mean
    Mixture total;
};

Reading readCells(const Air& air, std::span<const Cell> cells);

}  // namespace simcore
