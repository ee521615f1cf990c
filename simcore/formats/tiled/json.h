#pragma once

#include <array>

#include "simcore/formats/tiled/xml.h"

namespace simcore::tiled {

// Tiled's JSON, to and from the tree that its XML has. What one syntax has no place for is carried whole: a
// key as the element `json`, and an element under the key `xml`.

/// Fills `root`, which has its name already.
void readJson(std::string_view text, Element root);
std::string printJson(Element root);
/// Where the layer, object or tileset that holds `element` starts.
Place placeInJson(std::string_view text, Element element);

enum class JsonType : std::uint8_t { Text, Number, Flag, Numbers };
JsonType typeOfAttribute(std::string_view element, std::string_view attribute);

/// A list in JSON, whose items are elements in XML.
struct JsonList {
    std::string_view parent;
    std::string_view key;
    /// The element that holds the items, if that is not the parent.
    const char* wrapper;
    const char* item;
};

inline constexpr std::array<JsonList, 10> jsonLists{{{"map", "tilesets", nullptr, "tileset"},
                                                     {"objectgroup", "objects", nullptr, "object"},
                                                     {"tileset", "tiles", nullptr, "tile"},
                                                     {"tileset", "wangsets", "wangsets", "wangset"},
                                                     {"tileset", "terrains", "terraintypes", "terrain"},
                                                     {"tile", "animation", "animation", "frame"},
                                                     {"wangset", "colors", nullptr, "wangcolor"},
                                                     {"wangset", "cornercolors", nullptr, "wangcornercolor"},
                                                     {"wangset", "edgecolors", nullptr, "wangedgecolor"},
                                                     {"wangset", "wangtiles", nullptr, "wangtile"}}};

/// Whether `parent` has one such child, which is an object of the same name in JSON.
bool isSingle(std::string_view parent, std::string_view child);
/// Whether it is a shape with no data, which is `true` in JSON.
inline bool isBareShape(std::string_view name) {
    return name == "ellipse" || name == "point" || name == "capsule";
}

/// The attributes of an `image`, and their keys in its parent.
inline constexpr std::array<std::pair<const char*, std::string_view>, 4> imageKeys{
    {{"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}}};

/// The keys that JSON always has and XML leaves out, with their values in JSON.
std::span<const std::pair<std::string_view, std::string_view>> jsonDefaultsOf(Element element);

}  // namespace simcore::tiled
