#pragma once

#include "simcore/formats/tiled/xml.h"
#include "simcore/formats/written.h"
#include "simcore/level/roles.h"

namespace simcore::tiled {

// Bulkhead's own tiles and objects go into a Tiled map as tiles of an embedded tileset named `bulkhead`,
// whose picture is written beside the map. Fields become properties. What no property can say is JSON in the
// property `bulkhead.thing`.

/// Turns what was read back into Bulkhead's own things. `level` has its catalogue and tilesets.
class OwnThingReader {
public:
    OwnThingReader(const Level& level, const TiledMap& map);

    Tile tileOf(Thing thing) const;
    /// Throws a `Failure` if its `bulkhead.thing` is damaged.
    void restore(Thing& object);

private:
    const Level& level_;
    const TiledMap& map_;
    std::string key_;
    std::map<const ObjectType*, std::vector<FieldInfo>> fields_;
};

/// Gives each thing a form that a Tiled map can hold, and adds to `map` the tileset that this needs.
class OwnThingWriter {
public:
    /// The number in the file of each object that has one.
    OwnThingWriter(const Level& level, TiledMap& map, const TiledIds& ids);

    Thing formOf(const Tile& tile);
    /// Nothing if it can be written as it is.
    std::optional<Thing> formOf(const Object& object);
    /// Brings the tileset's element up to date, and says what its picture must show.
    TileSheet finish(Element root, const std::filesystem::path& path);

private:
    Tileset& tileset();
    std::string typeFor(const TileSheet::Swatch& swatch, const std::string& json);
    bool isWritable(const Thing& thing) const;
    /// Leaves in `rest` those that no property can say.
    void spellFields(const Object& object, Thing& form, Thing& rest);

    const Level& level_;
    TiledMap& map_;
    const TiledIds& ids_;
    Roles roles_;
    std::optional<std::size_t> index_;
    int countBefore_ = 0;
    TextMap<std::uint32_t> idOfEntry_;
    std::map<const ObjectType*, std::vector<FieldInfo>> fields_;
};

/// Drops the fields whose values its type cannot have.
void dropUnfitFields(Object& object, Roles& roles, const Catalogue& catalogue);

}  // namespace simcore::tiled
