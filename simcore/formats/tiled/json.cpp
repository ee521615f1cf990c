#include "simcore/formats/tiled/json.h"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "simcore/formats/json_node.h"

namespace simcore::tiled {

JsonType typeOfAttribute(std::string_view element, std::string_view attribute) {
    static const std::unordered_set<std::string_view> numbers{"columns",
                                                              "compressionlevel",
                                                              "duration",
                                                              "firstgid",
                                                              "gid",
                                                              "height",
                                                              "hexsidelength",
                                                              "id",
                                                              "margin",
                                                              "nextlayerid",
                                                              "nextobjectid",
                                                              "offsetx",
                                                              "offsety",
                                                              "opacity",
                                                              "parallaxoriginx",
                                                              "parallaxoriginy",
                                                              "parallaxx",
                                                              "parallaxy",
                                                              "pixelsize",
                                                              "probability",
                                                              "rotation",
                                                              "skewx",
                                                              "skewy",
                                                              "spacing",
                                                              "tile",
                                                              "tilecount",
                                                              "tileheight",
                                                              "tileid",
                                                              "tilewidth",
                                                              "width",
                                                              "x",
                                                              "y"};
    static const std::unordered_set<std::string_view> flags{
        "bold",    "dflip",   "hflip",  "infinite",  "italic",    "kerning", "locked",  "preferuntransformed",
        "repeatx", "repeaty", "rotate", "strikeout", "underline", "vflip",   "visible", "wrap"};
    if (attribute == "wangid" || (element == "tile" && attribute == "terrain")) return JsonType::Numbers;
    if (numbers.contains(attribute)) return JsonType::Number;
    return flags.contains(attribute) ? JsonType::Flag : JsonType::Text;
}

bool isSingle(std::string_view parent, std::string_view child) {
    static const std::set<std::pair<std::string_view, std::string_view>> singles{
        {"map", "editorsettings"},      {"tileset", "editorsettings"}, {"editorsettings", "chunksize"},
        {"editorsettings", "export"},   {"tileset", "tileoffset"},     {"tileset", "grid"},
        {"tileset", "transformations"}, {"tile", "objectgroup"},       {"object", "text"},
        {"template", "object"},         {"template", "tileset"}};
    return singles.contains({parent, child});
}

std::span<const std::pair<std::string_view, std::string_view>> jsonDefaultsOf(Element element) {
    using Pairs = std::vector<std::pair<std::string_view, std::string_view>>;
    static const Pairs map{{"compressionlevel", "-1"}};
    static const Pairs tileset{{"margin", "0"}, {"spacing", "0"}};
    static const Pairs layer{{"opacity", "1"}, {"visible", "true"}, {"x", "0"}, {"y", "0"}};
    static const Pairs objects{
        {"opacity", "1"}, {"visible", "true"}, {"x", "0"}, {"y", "0"}, {"draworder", R"("topdown")"}};
    static const Pairs object{{"name", R"("")"},   {"type", R"("")"}, {"rotation", "0"},
                              {"visible", "true"}, {"width", "0"},    {"height", "0"}};
    const std::string_view name = nameOf(element);
    if (name == "object" && !element.attribute("template")) return object;
    if (name == "tileset" && !element.attribute("source")) return tileset;
    if (name == "objectgroup") return objects;
    if (isLayer(element)) return layer;
    if (name == "map") return map;
    return {};
}

Place placeInJson(std::string_view text, Element element) {
    std::string pointer;
    for (Element each = element; each.parent().parent(); each = each.parent()) {
        const std::string_view parent = nameOf(each.parent());
        const auto* list = std::ranges::find_if(jsonLists, [&](const JsonList& known) {
            return known.parent == parent && nameOf(each) == known.item;
        });
        const bool inLayers = isLayer(each) && parent != "tile";
        if (!inLayers && list == jsonLists.end()) {
            pointer.clear();
            continue;
        }
        int index = 0;
        for (Element other = each.previous_sibling(); other; other = other.previous_sibling())
            index += (inLayers ? isLayer(other) : nameOf(other) == nameOf(each)) ? 1 : 0;
        pointer.insert(0, fmt::format("/{}/{}", inLayers ? "layers" : list->key, index));
    }
    return json::Document(text).placeOf(pointer);
}

}  // namespace simcore::tiled
