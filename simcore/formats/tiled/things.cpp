#include "simcore/formats/tiled/things.h"

#include <cmath>

#include "simcore/base/text.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/json.h"

namespace simcore::tiled {

namespace {

constexpr const char* textVariable = "shape:";

bool isShape(std::string_view name) {
    return isBareShape(name) || name == "polygon" || name == "polyline" || name == "text";
}

/// Takes away what arithmetic adds to a position.
double tidied(double pixels) {
    constexpr double grain = 1e6;
    return std::round(pixels * grain) / grain + 0.0;
}

Vec2 toCentreOf(const Thing& thing, const TiledMap& map) {
    if (const std::string* stated = findVariable(thing.variables, anchorVariable)) {
        if (const auto pair = fieldValueOf({{}, *stated}, {.initial = Vec2()})) return std::get<Vec2>(*pair);
    }
    return map.boxOf(thing).toCentre();
}

void writePosition(Element object, const char* variable, double pixels, const Thing& thing) {
    const std::string* exact = findVariable(thing.variables, variable);
    constexpr double tolerance = 1e-5;
    const double value = tidied(pixels);
    if (exact && std::abs(parseNumber<double>(*exact).value_or(0) - pixels) < tolerance) {
        add(object, variable + 1, *exact);
    } else if (std::abs(value) < 1e15 && value == std::trunc(value)) {
        add(object, variable + 1, fmt::format_int(static_cast<std::int64_t>(value)).c_str());
    } else {
        add(object, variable + 1, fmt::to_string(value));
    }
}

void writeShape(Element object, const Thing& thing) {
    const std::string* own = findVariable(thing.variables, shapeVariable);
    std::string name = own ? *own : "";
    if (thing.type.starts_with(shapeMark)) name = thing.type.substr(shapeMark.size());
    if (!isShape(name)) return;
    Element shape = object.append_child(name.c_str());
    for (const Variable& variable : thing.variables) {
        if (variable.name == textVariable) {
            shape.text().set(variable.bytes.c_str());
        } else if (variable.name.starts_with(shapeMark)) {
            set(shape, variable.name.c_str() + shapeMark.size(), variable.bytes);
        }
    }
}

}  // namespace

Thing TileNumbers::thingOf(std::uint32_t number, const Source& source, Element element) const {
    const std::uint32_t plain = number & ((1U << flipShift) - 1);
    const auto after = keys_.upper_bound(plain);
    if (after == keys_.begin()) source.fail(element, Message("No tileset has the tile {0}.", plain));
    const auto& [first, key] = *std::prev(after);
    Thing thing{.type = key + ':' + fmt::format_int(plain - first).c_str()};
    setFlips(thing, number >> flipShift);
    return thing;
}

void readProperties(Element owner, Variables& variables) {
    for (Element property = owner.child("properties").first_child(); property;
         property = property.next_sibling()) {
        if (property.type() == pugi::node_pcdata) continue;
        std::string_view type = "string";
        const char* name = "";
        const char* value = nullptr;
        bool isPlain = nameOf(property) == "property";
        for (pugi::xml_attribute each = property.first_attribute(); each; each = each.next_attribute()) {
            const std::string_view key = each.name();
            if (key == "type") type = each.value();
            if (key == "name") name = each.value();
            if (key == "value") value = each.value();
            isPlain = isPlain && (key == "type" || key == "name" || key == "value");
        }
        if (isPlain && std::ranges::find(propertyTypes, type) != propertyTypes.end()) {
            variables.push_back({std::string(type) + ':' + name, value ? value : property.text().get()});
        } else {
            variables.push_back({propertyVariable, print(property)});
        }
    }
}

Thing readObject(const Source& source, Element object, const TileNumbers& numbers) {
    Thing thing;
    Thing tile;
    // Counted first, as a map may have millions.
    const Element properties = object.child("properties");
    std::size_t count = 0;
    for (pugi::xml_attribute each = object.first_attribute(); each; each = each.next_attribute()) ++count;
    for (Element each = properties.first_child(); each; each = each.next_sibling()) ++count;
    thing.variables.reserve(count - std::min<std::size_t>(count, object.attribute("gid") ? 4 : 3));
    for (pugi::xml_attribute attribute = object.first_attribute(); attribute;
         attribute = attribute.next_attribute()) {
        const std::string_view name = attribute.name();
        if (name == "template") {
            thing.type = std::string(templateMark) + attribute.value();
        } else if (name == "gid") {
            const auto number = parseNumber<std::uint32_t>(attribute.value());
            if (!number)
                source.fail(object,
                            Message(R"("{0}" must be a whole number from {1} to {2}.)", name, 0, UINT32_MAX));
            if (*number != 0) tile = numbers.thingOf(*number, source, object);
        } else if (name != "id" && name != "x" && name != "y") {
            thing.variables.push_back({std::string("@") += name, attribute.value()});
        }
    }
    if (!tile.type.empty() && !thing.type.empty()) thing.variables.push_back({tileVariable, tile.type});
    if (thing.type.empty()) thing.type = std::move(tile.type);
    std::ranges::move(tile.variables, std::back_inserter(thing.variables));
    readProperties(object, thing.variables);
    bool hasShape = false;
    for (Element child = object.first_child(); child; child = child.next_sibling()) {
        if (child == properties || child.type() == pugi::node_pcdata) continue;
        if (!isShape(nameOf(child)) || std::exchange(hasShape, true)) {
            thing.variables.push_back({childVariable, print(child)});
            continue;
        }
        if (!thing.type.empty()) thing.variables.push_back({shapeVariable, child.name()});
        if (thing.type.empty()) thing.type = std::string(shapeMark) + child.name();
        for (const pugi::xml_attribute attribute : child.attributes())
            thing.variables.push_back({std::string(shapeMark) + attribute.name(), attribute.value()});
        if (child.text()) thing.variables.push_back({textVariable, child.text().get()});
    }
    if (thing.type.empty()) thing.type = "shape:rectangle";
    if (std::ranges::any_of(thing.variables,
                            [](const Variable& each) { return each.name.starts_with("xml:"); }))
        source.checkNesting(object);
    return thing;
}

Vec2 centreOf(const Source& source, Element object, Thing& thing, const TiledMap& map) {
    const Vec2 position{source.real(object, "x"), source.real(object, "y")};
    const Vec2 toCentre = map.boxOf(thing).toCentre();
    const TiledTile tile = map.tileOfType(thing.type);
    const bool isPlainTile = tile && !tile.tileset->problem &&
                             tile.tileset->alignment == Tileset().alignment && object.attribute("width");
    if (!isPlainTile && !thing.type.starts_with(shapeMark))
        thing.variables.push_back({anchorVariable, fmt::format("{},{}", toCentre.x, toCentre.y)});
    for (const auto& [variable, pixels] : {std::pair{"@x", position.x}, {"@y", position.y}}) {
        constexpr double farOut = 1e7;
        if (tidied(pixels) != pixels || std::abs(pixels) > farOut)
            thing.variables.push_back({variable, std::string(trimmed(textOf(object, variable + 1)))});
    }
    return {position.x + toCentre.x, position.y + toCentre.y};
}

void writeProperties(Element owner, const Variables& variables) {
    for (const Variable& variable : variables) {
        if (const auto [type, name] = typeAndNameOf(variable.name); !type.empty()) {
            addProperty(owner, type, name, variable.bytes);
        } else if (variable.name == propertyVariable) {
            appendPrinted(
                owner.child("properties") ? owner.child("properties") : owner.prepend_child("properties"),
                variable.bytes);
        }
    }
}

void writeObject(Element object, const Thing& thing, const ObjectPlace& place, const TiledMap& map) {
    const auto writeAttributes = [&](bool goFirst) {
        for (const Variable& variable : thing.variables) {
            const std::string_view name = variable.name;
            if (!name.starts_with('@')) continue;
            const bool goesFirst = name == "@name" || name == "@type" || name == "@class";
            if (goesFirst == goFirst && name != "@x" && name != "@y")
                add(object, variable.name.c_str() + 1, variable.bytes);
        }
    };
    set(object, "id", place.id);
    if (thing.type.starts_with(templateMark))
        set(object, "template", std::string_view(thing.type).substr(templateMark.size()));
    writeAttributes(true);
    if (place.tile != 0) set(object, "gid", place.tile);
    const Vec2 toCentre = toCentreOf(thing, map);
    writePosition(object, "@x", place.centre.x - toCentre.x, thing);
    writePosition(object, "@y", place.centre.y - toCentre.y, thing);
    writeAttributes(false);
    writeProperties(object, thing.variables);
    writeShape(object, thing);
    for (const Variable& variable : thing.variables) {
        if (variable.name == childVariable) appendPrinted(object, variable.bytes);
    }
}

}  // namespace simcore::tiled

std::optional<simcore::Message> simcore::tiledValueProblem(std::string_view variable,
                                                           std::string_view value) {
    if (!tiled::isXmlText(variable) || !tiled::isXmlText(value))
        return Message("Tiled cannot store control characters.");
    const std::string_view type = tiled::typeAndNameOf(variable).first;
    const auto fits = [&](Value kind) {
        return tiled::fieldValueOf({{}, std::string(value)}, {.initial = std::move(kind)}).has_value();
    };
    const bool isMeasure = variable == "@width" || variable == "@height" || variable == "@rotation";
    if ((type == "float" || isMeasure) && !fits(0.0)) return Message("This must be a number.");
    if ((type == "int" && !fits(std::int64_t{0})) || (type == "object" && !fits(ObjectId::None)))
        return Message("This must be a whole number.");
    if (type == "bool" && !fits(false)) return Message("This must be true or false.");
    const bool isColour = value.starts_with('#') && (value.size() == 7 || value.size() == 9) &&
                          parseNumber<std::uint32_t>(value.substr(1), 16);
    if (type == "color" && !value.empty() && !isColour)
        return Message("This must be a colour, such as #ff8800.");
    return std::nullopt;
}
