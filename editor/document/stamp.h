#pragma once

#include "editor/document/reach.h"
#include "editor/document/turning.h"

namespace bulkhead {

// A stamp is a piece of a level, as a level of one deck with the catalogue entries that it needs. Its
// `origin` is the cell that it was taken from. Where it has no tile, it leaves what is there.

/// What may be edited on `cells`, and the objects of `objects`. All must be on one deck, and there must be
/// some.
Level takeStamp(const Level& level, const Reach& reach, const CellSet& cells,
                std::span<const ObjectRef> objects);
/// Removes the same.
void clearCells(Level& level, const Reach& reach, const CellSet& cells, std::span<const ObjectRef> objects);

Level turnedStamp(const Level& stamp, Turn turn);

struct Stamping {
    /// Where a copy of the stamp has its north-west corner. Others lie edge to edge with it.
    Cell corner{};
    /// Gives objects their new ids, and picks cells. With 0, objects keep their ids.
    std::uint64_t seed = 0;
    /// Each cell gets any one of the stamp's cells that has something on it.
    bool isRandom = false;
    /// Otherwise a stamp of one layer goes on the current layer.
    bool keepsLayers = false;
};

/// Covers `cells`, which must be in the level. If the stamp has objects, a cell that gets a tile loses
/// those that it had.
void applyStamp(Level& level, const Reach& reach, const Level& stamp, const CellSet& cells,
                const Stamping& stamping);
/// The cells of one copy.
CellSet cellsUnder(const Level& stamp, Cell corner, Extent level);
/// For one copy. It is 0 if none of the stamp's objects is in the level, as after a cut, so that links to
/// them hold.
std::uint64_t seedFor(const Level& level, const Level& stamp);

}  // namespace bulkhead
