#pragma once

#include "editor/document/text.h"
#include "simcore/formats/written.h"

namespace bulkhead {

/// As the bytes of a PNG file.
QByteArray pictureOf(const TileSheet& sheet, const Level& level);

}  // namespace bulkhead
