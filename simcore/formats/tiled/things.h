#pragma once

#include "simcore/formats/tiled/xml.h"
#include "simcore/level/tiled_map.h"

namespace simcore::tiled {

// An element of Tiled's as variables, and back. `tiled_map.h` says how they are named.

/// A child that has no simpler form, as XML.
inline constexpr const char* childVariable = "xml:child";
inline constexpr const char* propertyVariable = "xml:property";

/// Says which tile a number stands for.
class TileNumbers {
public:
    void add(std::uint32_t firstId, std::string key) { keys_[firstId] = std::move(key); }
    /// With its flips. `element` is where the number stands.
    Thing thingOf(std::uint32_t number, const Source& source, Element element) const;

private:
    std::map<std::uint32_t, std::string> keys_;
};

void readProperties(Element owner, Variables& variables);
/// All but its id and position.
Thing readObject(const Source& source, Element object, const TileNumbers& numbers);

struct ObjectPlace {
    std::uint32_t id = 0;
    /// With its flips; 0 for none.
    std::uint32_t tile = 0;
    /// In pixels.
    Vec2 centre;
};

/// Where an object's centre lies, in pixels. Notes in `thing` what is needed to write the same position back.
Vec2 centreOf(const Source& source, Element object, Thing& thing, const TiledMap& map);
void writeProperties(Element owner, const Variables& variables);
void writeObject(Element object, const Thing& thing, const ObjectPlace& place, const TiledMap& map);

}  // namespace simcore::tiled
