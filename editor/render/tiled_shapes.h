#pragma once

#include <QPainter>

#include "editor/document/text.h"
#include "simcore/level/tiled_map.h"

namespace bulkhead {

/// Draws an object of a Tiled map that is no tile. The painter's units are the map's pixels, from the
/// object's centre and turned with it.
void paintTiledShape(QPainter& painter, const Thing& thing, const TiledMap& map, const QColor& colour);

}  // namespace bulkhead
