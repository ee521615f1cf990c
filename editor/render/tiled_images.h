#pragma once

#include <QImage>

#include "editor/document/text.h"
#include "simcore/level/tiled_map.h"

namespace bulkhead {

/// Premultiplied. Null if the file cannot be read. Files are remembered until they change.
QImage imageOf(const TiledImage& image);
/// The first frame, if it is animated.
QImage imageOf(TiledTile tile);
/// The tiles across and down the sheet as it is now, which may have grown since the tileset was saved. 0
/// without one.
QSize gridOf(const Tileset& tileset);

QImage flipped(const QImage& image, unsigned flips);
/// Each channel is multiplied by the colour's.
QImage tinted(QImage image, const QColor& colour);
/// Premultiplied.
QRgb averageOf(const QImage& image);

}  // namespace bulkhead
