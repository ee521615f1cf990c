#pragma once

#include "simcore/formats/tiled/xml.h"
#include "simcore/level/level.h"

namespace simcore::tiled {

struct NumberedObject {
    const Object* object = nullptr;
    std::uint32_t id = 0;
};

struct NumberedObjects {
    /// By layer and deck, in the file's order, with new ones last. Those that are tiles are left out.
    std::map<std::pair<int, int>, std::vector<NumberedObject>> byLayer;
    /// Those whose id in the level is not their number.
    TiledIds renumbered;
    std::uint32_t next = 1;
};

/// An object keeps the number that it had in a Tiled file. `next` is the map's `nextobjectid`.
NumberedObjects numberObjects(const Level& level, const TiledMap& map, std::uint32_t next);

/// Gives the tiles that a map uses their numbers.
class TileNumbering {
public:
    /// Any type that is no tile's is passed over.
    void note(const TiledMap& map, std::string_view type);
    /// Each tileset keeps its first number, unless the one before it has grown into that. Those that `root`
    /// lacks and that are used are added to it.
    void assign(Element root, TiledMap& map);

private:
    /// By tileset: one past the highest id that is used.
    std::map<std::string, std::uint32_t> ends_;
};

/// 0 for a type that is no tile's.
std::uint32_t numberOf(const TiledMap& map, std::string_view type, unsigned flips);

}  // namespace simcore::tiled
