#pragma once

#include "simcore/level/level.h"

namespace simcore {

// A Tiled tile may stand for an object, such as a door. The level then has that object as well, on the
// tile's own layer and with the tile's type, so that it is simulated, selected and linked like any other.

bool isTileObject(const Level& level, const Object& object);
/// Brings those objects into step with the tiles.
void deriveTileObjects(Level& level);
/// The same after an edit. Where it moved or removed such an object and left the tile, the tile follows.
void followTileObjects(const Level& before, Level& after);

}  // namespace simcore
