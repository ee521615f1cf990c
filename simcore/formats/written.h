#pragma once

#include "simcore/level/level.h"

namespace simcore {

/// The picture of Bulkhead's own tiles that a Tiled map names. simcore cannot draw, so the caller does.
struct TileSheet {
    struct Swatch {
        /// Of a tile kind or an object type.
        std::string name;
        bool isObject = false;
    };

    /// The whole path.
    std::string file{};
    int columns = 0;
    int tileWidth = 0;
    int tileHeight = 0;
    /// In reading order. Empty if no picture need be written.
    std::vector<Swatch> swatches{};
};

/// A level as the bytes of a file.
struct Written {
    std::string bytes;
    /// For the file beside it, which keeps what the format cannot hold. Empty if none is needed.
    std::string extras{};
    TileSheet sheet{};
    Cow<TiledIds> tiledIds{};
};

}  // namespace simcore
