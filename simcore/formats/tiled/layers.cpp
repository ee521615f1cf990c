#include "simcore/formats/tiled/layers.h"

#include "simcore/base/text.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/head.h"

namespace simcore::tiled {

Element appendShell(Element parent, const LayerInfo& layer, int z) {
    const char* name = layerElements[static_cast<std::size_t>(layer.kind)];
    const std::string* text = findVariable(layer.variables, shellVariable(z));
    const Element kept = text ? appendPrinted(parent, *text) : Element();
    if (nameOf(kept) == name) return kept;
    parent.remove_child(kept);
    return parent.append_child(name);
}

}  // namespace simcore::tiled

simcore::LayerLook simcore::lookOf(const LayerInfo& layer, const TiledMap& map) {
    pugi::xml_document document;
    const tiled::Element element = tiled::appendShell(document, layer, 0);
    const auto number = [&](const char* name, double fallback) {
        constexpr double largest = 1e6;
        const double value = parseNumber<double>(tiled::textOf(element, name)).value_or(fallback);
        return std::abs(value) < largest ? value : fallback;
    };
    const auto colour = [&](const char* name) {
        const std::string text = element.attribute(name).value();
        return text.empty() || text.starts_with('#') ? text : '#' + text;
    };
    // Old files place an image by pixels, and tiles by cells.
    const Vec2 unit =
        layer.kind == LayerKind::Image ? Vec2{1, 1} : Vec2{1.0 * map.tileWidth, 1.0 * map.tileHeight};
    return {.opacity = std::clamp(number("opacity", 1), 0.0, 1.0),
            .offset = {number("offsetx", 0) + number("x", 0) * unit.x,
                       number("offsety", 0) + number("y", 0) * unit.y},
            .tint = colour("tintcolor"),
            .colour = colour("color"),
            .isTopDown = tiled::textOf(element, "draworder") != "index",
            .image = tiled::imageIn(element, map.folder),
            .repeatsX = element.attribute("repeatx").as_bool(),
            .repeatsY = element.attribute("repeaty").as_bool()};
}
