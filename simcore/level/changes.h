#pragma once

#include "simcore/level/level.h"

namespace simcore {

/// What differs between two versions of a level. Views and the running world both follow these.
struct Changes {
    /// The size, layers, catalogue, profile, tilesets or their meanings: any cell may now mean something
    /// else.
    bool structure = false;
    /// Settings, names, level-wide data, or whether layers are hidden or locked.
    bool settings = false;
    bool score = false;
    bool probes = false;
    /// None are listed if the size differs.
    CellSet cells;

    bool empty() const { return !structure && !settings && !score && !probes && cells.empty(); }
};

/// For versions that descend from one another, this costs in proportion to what changed.
Changes changesBetween(const Level& before, const Level& after);

/// Makes in `other` the changes that `before` to `after` made to cells, and keeps how `other` differs
/// in all else, down to single fields. All three must have the same layers.
void replayEdit(const Level& before, const Level& after, Level& other);

}  // namespace simcore
