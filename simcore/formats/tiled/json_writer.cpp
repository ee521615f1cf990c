#include <cmath>
#include <map>

#include "simcore/base/text.h"
#include "simcore/formats/json_text.h"
#include "simcore/formats/tiled/json.h"

namespace simcore::tiled {

namespace {

using json::Builder;
/// In order of name, as Tiled has them.
using Members = std::map<std::string, std::string, std::less<>>;

/// What is not a number stays text.
std::string numberJson(std::string_view text) {
    if (const auto whole = parseNumber<std::int64_t>(trimmed(text))) return fmt::to_string(*whole);
    const auto real = parseNumber<double>(trimmed(text));
    return real && std::isfinite(*real) ? fmt::to_string(*real) : json::text(text);
}

std::string attributeJson(std::string_view element, pugi::xml_attribute attribute) {
    const std::string_view text = attribute.value();
    switch (typeOfAttribute(element, attribute.name())) {
        case JsonType::Number: return numberJson(text);
        case JsonType::Flag: return text == "0" || text == "false" ? "false" : "true";
        case JsonType::Text: return json::text(text);
        case JsonType::Numbers: break;
    }
    Builder list = Builder::list();
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view piece = text.substr(start, text.find(',', start) - start);
        list.item(piece.empty() ? "-1" : numberJson(piece));
        start += piece.size() + 1;
    }
    return list.finish();
}

std::string propertyJson(Element property);

std::string valueJson(Element property) {
    const std::string_view type = textOf(property, "type");
    const std::string_view text =
        property.attribute("value") ? textOf(property, "value") : property.text().get();
    if (type == "bool") return text == "true" || text == "1" ? "true" : "false";
    if (type == "int" || type == "float" || type == "object") return numberJson(text);
    if (type != "class" && type != "list") return json::text(text);
    Builder value = type == "list" ? Builder::list() : Builder::object();
    for (const Element each :
         type == "list" ? property.children("item") : property.child("properties").children("property")) {
        if (type == "list") value.item(propertyJson(each));
        if (type != "list") value.member(textOf(each, "name"), valueJson(each));
    }
    return value.finish();
}

std::string propertyJson(Element property) {
    Builder object = Builder::object();
    for (const char* key : {"name", "propertytype"}) {
        if (property.attribute(key)) object.member(key, json::text(textOf(property, key)));
    }
    return object.member("type", json::text(property.attribute("type").as_string("string")))
        .member("value", valueJson(property))
        .finish();
}

std::string pointsJson(std::string_view text) {
    Builder list = Builder::list();
    for (const std::string_view point : split(text, ' ')) {
        const std::size_t comma = std::min(point.find(','), point.size() - 1);
        list.item(Builder::object()
                      .member("x", numberJson(point.substr(0, comma)))
                      .member("y", numberJson(point.substr(comma + 1)))
                      .finish());
    }
    return list.finish();
}

/// Rows of numbers stay on their lines.
std::string tilesJson(Element holder, bool isBase64) {
    return isBase64 ? json::text(trimmed(holder.text().get())) : fmt::format("[{}]", holder.text().get());
}

void addData(Members& members, Element data, int depth) {
    const bool isBase64 = textOf(data, "encoding") == "base64";
    if (isBase64) {
        members["encoding"] = R"("base64")";
        members["compression"] = json::text(textOf(data, "compression"));
    }
    if (!data.root().child("map").attribute("infinite").as_bool()) {
        members["data"] = tilesJson(data, isBase64);
        return;
    }
    Builder chunks = Builder::tallList(depth + 1);
    std::optional<std::pair<int, int>> start;
    for (const Element chunk : data.children("chunk")) {
        Builder object = Builder::object().member("data", tilesJson(chunk, isBase64));
        for (const char* key : {"height", "width", "x", "y"}) object.member(key, textOf(chunk, key));
        chunks.item(object.finish());
        const std::pair corner(chunk.attribute("x").as_int(), chunk.attribute("y").as_int());
        start = {std::min(corner.first, start.value_or(corner).first),
                 std::min(corner.second, start.value_or(corner).second)};
    }
    members["chunks"] = chunks.finish();
    members["startx"] = fmt::to_string(start ? start->first : 0);
    members["starty"] = fmt::to_string(start ? start->second : 0);
}

void addImage(Members& members, Element image) {
    for (const auto& [attribute, key] : imageKeys) {
        const std::string_view text = textOf(image, attribute);
        if (text.empty()) continue;
        std::string& member = members[std::string(key)];
        member = attributeJson("image", image.attribute(attribute));
        if (key == "transparentcolor" && !text.starts_with('#')) member.insert(1, "#");
    }
}

std::string elementJson(Element element, int depth);

/// False for a child that is no single key.
bool addChild(Members& members, Element child, int depth) {
    const std::string name = child.name();
    const std::string_view parent = nameOf(child.parent());
    if (name == "properties") {
        Builder list = parent == "object" ? Builder::list() : Builder::tallList(depth + 1);
        for (const Element property : child.children("property")) list.item(propertyJson(property));
        members[name] = list.finish();
    } else if (name == "json" && json::isJson(child.text().get())) {
        members[std::string(textOf(child, "key"))] = child.text().get();
    } else if (name == "data" && parent == "layer") {
        addData(members, child, depth);
    } else if (name == "image" && child.attribute("source")) {
        addImage(members, child);
    } else if (parent == "object" && isBareShape(name)) {
        members[name] = "true";
    } else if (parent == "object" && (name == "polygon" || name == "polyline")) {
        members[name] = pointsJson(textOf(child, "points"));
    } else if (isSingle(parent, name)) {
        members[name] = elementJson(child, depth + 1);
    } else {
        return false;
    }
    return true;
}

void addChildren(Members& members, Element element, int depth) {
    const std::string_view name = nameOf(element);
    std::map<std::string_view, Builder> lists;
    const auto listOf = [&](std::string_view key) -> Builder& {
        return lists.try_emplace(key, Builder::tallList(depth + 1)).first->second;
    };
    if (name == "map") listOf("tilesets");
    if (name == "map" || name == "group") listOf("layers");
    if (name == "objectgroup") listOf("objects");
    for (const Element child : element.children()) {
        if (child.type() == pugi::node_pcdata || addChild(members, child, depth)) continue;
        const auto* list = std::ranges::find_if(jsonLists, [&](const JsonList& each) {
            return each.parent == name && nameOf(child) == (each.wrapper ? each.wrapper : each.item);
        });
        if (list != jsonLists.end() && list->wrapper) {
            for (const Element item : child.children(list->item))
                listOf(list->key).item(elementJson(item, depth + 2));
        } else if (list != jsonLists.end() || (isLayer(child) && lists.contains("layers"))) {
            listOf(list == jsonLists.end() ? "layers" : list->key).item(elementJson(child, depth + 2));
        } else {
            listOf("xml").item(json::text(trimmed(print(child))));
        }
    }
    for (auto& [key, list] : lists) members[std::string(key)] = list.finish();
}

std::string elementJson(Element element, int depth) {
    const std::string_view name = nameOf(element);
    Members members;
    for (const auto& [key, value] : jsonDefaultsOf(element)) members.emplace(key, value);
    if (name == "imagelayer") members["image"] = R"("")";
    if (isLayer(element)) members["name"] = R"("")";
    for (const pugi::xml_attribute attribute : element.attributes())
        members[attribute.name()] = attributeJson(name, attribute);
    if (isLayer(element) || name == "map") members["type"] = json::text(name == "layer" ? "tilelayer" : name);
    if (name == "text") members["text"] = json::text(element.text().get());
    addChildren(members, element, depth);
    const bool isTall = isLayer(element) || name == "map" || name == "wangset" ||
                        (name == "tileset" && element.first_child());
    Builder object = isTall ? Builder::tallObject(depth) : Builder::object();
    for (const auto& [key, value] : members) object.member(key, value);
    return object.finish();
}

}  // namespace

std::string printJson(Element root) {
    return elementJson(root, 0) + '\n';
}

}  // namespace simcore::tiled
