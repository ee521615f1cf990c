#pragma once

#include "simcore/formats/tiled/things.h"

namespace simcore::tiled {

/// Stands in a head for each template that the map uses. It is not written to a map.
inline constexpr const char* templateElement = "bulkhead.template";

/// For a level that is not from Tiled.
std::string plainHead(int tileWidth, int tileHeight);

/// Fills in what follows from the children and attributes of the map's element, whose `folder` is set.
TileNumbers readHead(const Source& source, TiledMap& map);
/// Does nothing if the map has it already. Returns whether it was new.
bool readTemplate(TiledMap& map, std::string_view path);

TiledImage imageIn(Element owner, const std::filesystem::path& folder);

}  // namespace simcore::tiled
