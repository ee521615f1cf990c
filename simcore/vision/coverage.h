#pragma once

#include "simcore/vision/sight.h"

namespace simcore {

/// How many cameras see each cell, up to 255. It is a value, like `Sight`.
class Coverage {
public:
    using Counts = std::array<std::uint8_t, chunkCells>;

    void update(const Sight& sight, Cell chunk);

    const Counts& inChunk(Cell chunk) const { return *counts_.at(chunk); }
    int at(Cell cell) const { return inChunk(chunkOf(cell))[indexInChunk(cell)]; }

private:
    ChunkTable<Counts> counts_;
};

struct AreaCoverage {
    /// Empty for the tiles that are in none.
    std::string area;
    /// Those that hold air.
    std::size_t tiles = 0;
    std::size_t seen = 0;
    /// One that is not seen, or else any.
    Cell sample;
};

/// The least seen first.
std::vector<AreaCoverage> coverageByArea(const Level& level, const Coverage& coverage);

/// Few cameras that together see all of `cells` that are floor and that none sees yet. They are within
/// `cells`, and on walls where that does as well.
std::vector<Object> suggestCameras(const Level& level, const Sight& sight, const CellSet& cells);

}  // namespace simcore
