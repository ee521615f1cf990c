#pragma once

#include <vector>

#include "simcore/formats/tiled/xml.h"

namespace simcore::tiled {

/// The numbers of the tiles in `holder`, which is a layer's `data` or one of its chunks.
std::vector<std::uint32_t> readTileData(const Source& source, Element data, Element holder,
                                        std::size_t count);

/// The reverse, in the encoding that `data` names. `level` is that of the compression, or -1.
void writeTileData(Element data, Element holder, std::span<const std::uint32_t> tiles, int width, int level);

}  // namespace simcore::tiled
