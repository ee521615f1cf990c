#include "simcore/level/tiled_map.h"

#include <cmath>
#include <numbers>

#include "simcore/base/text.h"

namespace simcore {

namespace tiled {
namespace {

constexpr std::string_view flipLetters = "rdvh";

std::optional<double> finiteIn(std::string_view text) {
    const std::optional<double> number = parseNumber<double>(trimmed(text));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<Vec2> pairIn(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = finiteIn(text.substr(0, comma));
    const auto y = finiteIn(text.substr(comma + 1));
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

std::optional<Value> parsedAs(FieldType type, std::string_view text) {
    switch (type) {
        case FieldType::Bool:
            return text == "true" || text == "false" ? std::optional<Value>(text == "true") : std::nullopt;
        case FieldType::Int: return parseNumber<std::int64_t>(trimmed(text));
        case FieldType::Float: return finiteIn(text);
        case FieldType::Text: return std::string(text);
        case FieldType::Vector: return pairIn(text);
        case FieldType::Object: {
            const auto id = parseNumber<std::uint32_t>(text);
            return id ? std::optional<Value>(static_cast<ObjectId>(*id)) : std::nullopt;
        }
        case FieldType::Names: {
            Names names;
            for (const std::string_view name : split(text, ',')) names.emplace_back(trimmed(name));
            return names;
        }
        default: return std::nullopt;
    }
}

/// Most classes are the game's own, so one counts only if the catalogue has it.
std::string meaningOfClass(const std::string* name, const Catalogue& catalogue) {
    if (!name) return {};
    for (const std::string& each : {*name, lowerCase(*name)}) {
        if (catalogue.find(&Catalogue::tiles, each) || catalogue.find(&Catalogue::objects, each)) return each;
    }
    return {};
}

/// `find(name)` gives a variable.
template <class Find>
std::string statedMeaning(Find find, const Catalogue& catalogue) {
    if (const std::string* stated = find(meaningVariable)) return std::string(trimmed(*stated));
    const std::string* name = find("@class");
    return meaningOfClass(name ? name : find("@type"), catalogue);
}

}  // namespace

unsigned flipsOf(const Thing& thing) {
    const std::string* letters = findVariable(thing.variables, flipVariable);
    unsigned flips = 0;
    for (unsigned i = 0; letters && i < flipLetters.size(); ++i) {
        if (letters->find(flipLetters[i]) != std::string::npos) flips |= 1U << i;
    }
    return flips;
}

void setFlips(Thing& thing, unsigned flips) {
    eraseVariable(thing.variables, flipVariable);
    std::string letters;
    for (unsigned i = 0; i < flipLetters.size(); ++i) {
        if (flips & 1U << i) letters += flipLetters[i];
    }
    if (flips != 0) thing.variables.push_back({flipVariable, letters});
}

bool isOwnVariable(std::string_view name) {
    return name.find_first_of("@:") != std::string_view::npos;
}

std::pair<std::string_view, std::string_view> typeAndNameOf(std::string_view variable) {
    const std::size_t colon = variable.find(':');
    if (colon == std::string_view::npos || !std::ranges::contains(propertyTypes, variable.substr(0, colon)))
        return {};
    return {variable.substr(0, colon), variable.substr(colon + 1)};
}

std::optional<Value> fieldValueOf(const Variable& property, const FieldInfo& field) {
    const std::optional<Value> value = parsedAs(field.type(), property.bytes);
    if (!value) return std::nullopt;
    auto fitting = field.check(*value);
    return fitting ? std::optional(std::move(*fitting)) : std::nullopt;
}

Fields fieldsFrom(const Variables& variables, FieldList fields) {
    Fields values;
    for (const Variable& variable : variables) {
        const FieldInfo* field = findField(fields, typeAndNameOf(variable.name).second);
        if (auto value = field ? fieldValueOf(variable, *field) : std::nullopt)
            values.set(field->name, std::move(*value));
    }
    return values;
}

}  // namespace tiled

const Tileset::Entry& TiledTile::entry() const {
    static const Tileset::Entry none;
    if (!tileset) return none;
    const auto found = tileset->entries.find(id);
    return found == tileset->entries.end() ? none : found->second;
}

Vec2 TiledBox::toCentre() const {
    const Vec2 plain{corner.x + size.x / 2, corner.y + size.y / 2};
    if (rotation == 0) return plain;
    const double sine = std::sin(rotation * std::numbers::pi / 180);
    const double cosine = std::cos(rotation * std::numbers::pi / 180);
    return {plain.x * cosine - plain.y * sine, plain.x * sine + plain.y * cosine};
}

TiledTile TiledMap::tileOfType(std::string_view type) const {
    const std::size_t colon = type.rfind(':');
    if (colon == std::string_view::npos) return {};
    const auto id = parseNumber<std::uint32_t>(type.substr(colon + 1));
    if (!id || *id >> tiled::flipShift != 0) return {};
    const auto tileset = std::ranges::find(tilesets, type.substr(0, colon), &Tileset::key);
    return tileset == tilesets.end() ? TiledTile() : TiledTile{&*tileset, *id};
}

const Thing* TiledMap::templateOf(const Thing& thing) const {
    if (!thing.type.starts_with(tiled::templateMark)) return nullptr;
    const auto found = templates.find(thing.type);
    return found == templates.end() ? nullptr : &found->second;
}

TiledTile TiledMap::tileOf(const Thing& thing) const {
    if (!thing.type.starts_with(tiled::templateMark)) return tileOfType(thing.type);
    if (const std::string* own = findVariable(thing.variables, tiled::tileVariable)) return tileOfType(*own);
    const Thing* model = templateOf(thing);
    return model ? tileOfType(model->type) : TiledTile();
}

std::string_view TiledMap::shapeOf(const Thing& thing) const {
    if (const std::string* own = findVariable(thing.variables, tiled::shapeVariable)) return *own;
    const Thing* model = templateOf(thing);
    const std::string_view type = (model ? *model : thing).type;
    return type.starts_with(tiled::shapeMark) ? type.substr(tiled::shapeMark.size()) : "rectangle";
}

const std::string* TiledMap::variableOf(const Thing& thing, std::string_view name) const {
    if (const std::string* own = findVariable(thing.variables, name)) return own;
    const Thing* model = templateOf(thing);
    return model ? findVariable(model->variables, name) : nullptr;
}

double TiledMap::numberOf(const Thing& thing, std::string_view name, double fallback) const {
    constexpr double largest = 1e9;
    const std::string* text = variableOf(thing, name);
    return text ? std::clamp(tiled::finiteIn(*text).value_or(fallback), -largest, largest) : fallback;
}

std::vector<Vec2> TiledMap::pointsOf(const Thing& thing) const {
    std::vector<Vec2> points;
    const std::string* text = variableOf(thing, "shape:points");
    for (const std::string_view piece : split(text ? std::string_view(*text) : "", ' ')) {
        constexpr double largest = 1e9;
        const auto point = tiled::pairIn(piece);
        if (point && std::abs(point->x) < largest && std::abs(point->y) < largest) points.push_back(*point);
    }
    return points;
}

TiledBox TiledMap::boxOf(const Thing& thing) const {
    TiledBox box{{numberOf(thing, "@width"), numberOf(thing, "@height")}, numberOf(thing, "@rotation"), {}};
    if (const TiledTile tile = tileOf(thing)) {
        const TiledImage& image = tile.entry().image;
        if (box.size.x == 0) box.size.x = image.width > 0 ? image.width : tile.tileset->tileWidth;
        if (box.size.y == 0) box.size.y = image.height > 0 ? image.height : tile.tileset->tileHeight;
        box.corner = {-box.size.x * tile.tileset->alignment.x, -box.size.y * tile.tileset->alignment.y};
    } else if (const std::vector<Vec2> points = pointsOf(thing); !points.empty()) {
        const auto [west, east] = std::ranges::minmax(points, {}, &Vec2::x);
        const auto [north, south] = std::ranges::minmax(points, {}, &Vec2::y);
        box.corner = {west.x, north.y};
        box.size = {east.x - west.x, south.y - north.y};
    }
    return box;
}

std::string TiledMap::meaningOf(const Thing& thing, const Meanings& picks, const Catalogue& catalogue) const {
    std::string own =
        tiled::statedMeaning([&](const char* name) { return variableOf(thing, name); }, catalogue);
    const TiledTile tile = own.empty() ? tileOf(thing) : TiledTile();
    if (!tile) return own;
    if (!picks.empty()) {
        const auto pick = picks.find(templateOf(thing) ? tile.tileset->typeOf(tile.id) : thing.type);
        if (pick != picks.end()) return pick->second;
    }
    const Variables& variables = tile.entry().variables;
    return tiled::statedMeaning([&](const char* name) { return findVariable(variables, name); }, catalogue);
}

Variables TiledMap::propertiesOf(const Thing& thing) const {
    Variables properties;
    const Thing* model = templateOf(thing);
    for (const Variables* each :
         {&tileOf(thing).entry().variables, model ? &model->variables : nullptr, &thing.variables}) {
        if (each)
            std::ranges::copy_if(*each, std::back_inserter(properties), [](const Variable& variable) {
                return !tiled::typeAndNameOf(variable.name).first.empty();
            });
    }
    return properties;
}

}  // namespace simcore
