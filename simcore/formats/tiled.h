#pragma once

#include <filesystem>

#include "simcore/formats/written.h"
#include "simcore/level/library.h"

namespace simcore {

/// Of all the layers of tiles together, as they are when decompressed.
inline constexpr std::size_t maxTiledTiles = std::size_t{1} << 28U;
inline constexpr std::size_t maxTilesets = 4096;
inline constexpr int maxTiledNesting = 128;

/// Reads an orthogonal map, as XML if `file` ends in `.tmx` and else as JSON. Its tilesets and templates are
/// read from beside `file`; one that is missing costs only its looks. `extras` is what the file beside it
/// holds, or null.
Result<Level> readTiled(std::string text, const std::filesystem::path& file, const Library& library,
                        const Level* extras = nullptr);

/// For a file at `path`, whose extension picks XML or JSON.
Result<Written> writeTiled(const Level& level, const std::filesystem::path& path);

/// Works out all that follows from the map's `head` and `folder`.
Result<std::shared_ptr<const TiledMap>> withHeadRead(TiledMap map);

/// Gives `level` the tilesets and templates that `stamp` uses, and returns the stamp as it is named there.
Level importTilesets(Level& level, Level stamp);

/// How Tiled draws a layer, before its groups have their say.
struct LayerLook {
    double opacity = 1;
    /// In pixels.
    Vec2 offset;
    /// As `#AARRGGBB` or `#RRGGBB`, or empty.
    std::string tint;
    std::string colour;
    /// For objects: by their y, and not in the file's order.
    bool isTopDown = true;
    TiledImage image;
    bool repeatsX = false;
    bool repeatsY = false;
};

LayerLook lookOf(const LayerInfo& layer, const TiledMap& map);

/// Why Tiled could not read this as the value of that variable, if it could not.
std::optional<Message> tiledValueProblem(std::string_view variable, std::string_view value);

}  // namespace simcore
