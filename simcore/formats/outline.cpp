#include "simcore/formats/outline.h"

#include "simcore/formats/json_text.h"
#include "simcore/formats/tiled/xml.h"

namespace simcore {

namespace {

using tiled::Element;

/// These change by themselves, or are compared as a part of the level.
bool isBookkeeping(Element owner, std::string_view attribute) {
    constexpr std::array anywhere{"version",  "tiledversion",     "nextlayerid", "nextobjectid",
                                  "firstgid", "compressionlevel", "id"};
    constexpr std::array ofWhole{"width", "height", "name", "visible", "locked"};
    return std::ranges::contains(anywhere, attribute) ||
           (owner.parent() == owner.root() && std::ranges::contains(ofWhole, attribute));
}

void addElement(Outline& outline, const std::string& place, Element element) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (!isBookkeeping(element, attribute.name())) outline[place + attribute.name()] = attribute.value();
    }
    std::map<std::string_view, int> counts;
    for (const Element child : element.children()) {
        const std::string_view kind = tiled::nameOf(child);
        if (kind.empty() || kind == "data" || kind == "editorsettings") continue;
        if (kind == "properties") {
            addElement(outline, place, child);
        } else if (kind == "property" && !child.child("properties")) {
            const std::string_view type = child.attribute("type").as_string("string");
            outline[fmt::format("{}{} property {}", place, type, tiled::textOf(child, "name"))] =
                child.attribute("value").as_string(child.text().get());
        } else {
            const int count = ++counts[kind];
            const std::string name = child.attribute("name").as_string(
                child.attribute("id").as_string(count > 1 ? fmt::to_string(count).c_str() : ""));
            addElement(outline, fmt::format("{}{}{}{}, ", place, kind, name.empty() ? "" : " ", name), child);
        }
    }
}

}  // namespace

Outline outlineOf(const Level& level, const std::string& folder) {
    Outline outline;
    const auto addFields = [&](const std::string& place, const Fields& fields) {
        for (const auto& [name, value] : fields) outline[place + name] = json::of(value);
    };
    const auto addXml = [&](const std::string& place, std::string_view text) {
        pugi::xml_document document;
        if (!document.load_buffer(text.data(), text.size())) return;
        if (!folder.empty() && level.tiled)
            tiled::rebase(document.document_element(), level.tiled->folder, folder);
        addElement(outline, place, document.document_element());
    };
    const auto addVariables = [&](const std::string& place, const Variables& variables) {
        for (const auto& [name, bytes] : variables) {
            if (name.starts_with("xml:")) {
                addXml(name == "xml:layer" ? place : place + name.substr(4) + ", ", bytes);
            } else {
                outline[place + name] = bytes;
            }
        }
    };
    addFields("", level.fields);
    addVariables("", *level.variables);
    if (level.tiled) addXml("", level.tiled->head);
    for (std::size_t deck = 0; deck < level.deckNames.size(); ++deck) {
        if (!level.deckNames[deck].empty())
            outline[fmt::format("deck {}, name", deck + 1)] = level.deckNames[deck];
    }
    for (const Layer& layer : level.layers) {
        const std::string place = fmt::format("layer {}, ", layer.id);
        addFields(place, described<LayerInfo>().statedValues(layer));
        addFields(place, layer.fields);
        addVariables(place, layer.variables);
    }
    return outline;
}

}  // namespace simcore
