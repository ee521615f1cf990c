#include "simcore/formats/tiled/own_things.h"

#include <fmt/ranges.h>

#include "simcore/base/files.h"
#include "simcore/formats/thing_json.h"
#include "simcore/formats/tiled/things.h"

namespace simcore::tiled {

namespace {

constexpr const char* ownKey = "bulkhead";
constexpr std::string_view sheetEnding = ".tiles.png";
constexpr const char* thingVariable = "string:bulkhead.thing";
constexpr const char* objectVariable = "bool:bulkhead.object";
constexpr int sheetColumns = 12;
constexpr int largestSwatch = 128;

/// With a picture of the mapper's own, it is a tileset like any other.
bool isOwnTileset(const Tileset& tileset) {
    return tileset.key.starts_with(ownKey) && tileset.file.empty() &&
           tileset.sheet.file.ends_with(sheetEnding) &&
           tileset.count <= std::ssize(tileset.entries) + sheetColumns &&
           tileset.tileWidth <= largestSwatch && tileset.tileHeight <= largestSwatch;
}

std::string variableText(const Variables& variables, const char* name) {
    const std::string* text = findVariable(variables, name);
    return text ? *text : "";
}

TileSheet::Swatch swatchOf(const Tileset::Entry& entry) {
    return {variableText(entry.variables, meaningVariable),
            findVariable(entry.variables, objectVariable) != nullptr};
}

std::string entryKey(const TileSheet::Swatch& swatch, const std::string& json) {
    return fmt::format("{} {} {}", swatch.isObject, swatch.name, json);
}

const std::vector<FieldInfo>& fieldsOf(const ObjectType* type, const Catalogue& catalogue,
                                       std::map<const ObjectType*, std::vector<FieldInfo>>& known) {
    const auto [entry, isNew] = known.try_emplace(type);
    if (isNew) entry->second = catalogue.fieldsOf(*type);
    return entry->second;
}

struct AsProperty {
    using Typed = std::pair<const char*, std::string>;

    Typed operator()(bool flag) const { return {"bool", flag ? "true" : "false"}; }
    Typed operator()(std::int64_t number) const {
        return {number == static_cast<int>(number) ? "int" : "string", fmt::to_string(number)};
    }
    Typed operator()(double number) const { return {"float", fmt::to_string(number)}; }
    Typed operator()(const std::string& text) const { return {"string", text}; }
    Typed operator()(Vec2 pair) const { return {"string", fmt::format("{}, {}", pair.x, pair.y)}; }
    Typed operator()(Cell /*cell*/) const { return {"string", ""}; }
    Typed operator()(ObjectId id) const { return {"object", fmt::to_string(static_cast<std::uint64_t>(id))}; }
    Typed operator()(const Names& names) const { return {"string", fmt::to_string(fmt::join(names, ", "))}; }
};

void eraseIfIs(Variables& variables, const char* name, std::string_view value) {
    if (variableText(variables, name) == value) eraseVariable(variables, name);
}

}  // namespace

void dropUnfitFields(Object& object, Roles& roles, const Catalogue& catalogue) {
    if (object.thing.fields.empty()) return;
    for (const FieldInfo& field : catalogue.fieldsOf(*roles.ofObject(object.thing).type)) {
        const Value* value = object.thing.fields.find(field.name);
        if (!value) continue;
        auto fitting = field.check(*value);
        if (fitting) object.thing.fields.set(field.name, std::move(*fitting));
        if (!fitting) object.thing.fields.erase(field.name);
    }
}

OwnThingReader::OwnThingReader(const Level& level, const TiledMap& map) : level_(level), map_(map) {
    const auto own = std::ranges::find_if(map.tilesets, isOwnTileset);
    if (own != map.tilesets.end()) key_ = own->key + ':';
}

Tile OwnThingReader::tileOf(Thing thing) const {
    if (key_.empty() || !thing.type.starts_with(key_)) return {std::move(thing)};
    const Tileset::Entry& entry = map_.tileOfType(thing.type).entry();
    const TileSheet::Swatch swatch = swatchOf(entry);
    Tile tile{{.type = swatch.name}};
    if (const std::string* text = findVariable(entry.variables, thingVariable))
        tile = readTile(json::Document(*text).root());
    if (swatch.isObject ||
        (!tile.top.isForeign() && !level_.catalogue->find(&Catalogue::tiles, tile.top.type)))
        return {std::move(thing)};
    setFlips(tile.top, flipsOf(thing));
    return tile;
}

void OwnThingReader::restore(Thing& object) {
    Variables& variables = object.variables;
    const std::string* text = findVariable(variables, thingVariable);
    Thing rest = text ? readThing(json::Document(*text).root()) : Thing();
    const bool isOwn = !key_.empty() && object.type.starts_with(key_);
    const TileSheet::Swatch swatch =
        isOwn ? swatchOf(map_.tileOfType(object.type).entry()) : TileSheet::Swatch();
    if (const ObjectType* type =
            swatch.isObject ? level_.catalogue->find(&Catalogue::objects, swatch.name) : nullptr) {
        object.type = rest.isForeign() ? rest.type : type->name;
        const std::vector<FieldInfo>& fields = fieldsOf(type, *level_.catalogue, fields_);
        std::erase_if(variables, [&](const Variable& variable) {
            const FieldInfo* field =
                findField(fields, variable.name == "@name" ? "name" : typeAndNameOf(variable.name).second);
            const std::optional<Value> value = field ? fieldValueOf(variable, *field) : std::nullopt;
            if (value) object.fields.set(field->name, *value);
            return value.has_value();
        });
        eraseIfIs(variables, "@type", swatch.name);
        eraseIfIs(variables, "@class", swatch.name);
        eraseIfIs(variables, "@width", fmt::to_string(map_.tileWidth));
        eraseIfIs(variables, "@height", fmt::to_string(map_.tileHeight));
    }
    if (!text) return;
    eraseVariable(variables, thingVariable);
    object.fields.fillFrom(rest.fields);
    object.traits = std::move(rest.traits);
    std::ranges::move(rest.variables, std::back_inserter(variables));
}

OwnThingWriter::OwnThingWriter(const Level& level, TiledMap& map, const TiledIds& ids)
    : level_(level), map_(map), ids_(ids), roles_(level) {
    const auto own = std::ranges::find_if(map.tilesets, isOwnTileset);
    if (own == map.tilesets.end()) return;
    index_ = own - map.tilesets.begin();
    countBefore_ = own->count;
    for (const auto& [id, entry] : own->entries)
        idOfEntry_.emplace(entryKey(swatchOf(entry), variableText(entry.variables, thingVariable)), id);
}

Tileset& OwnThingWriter::tileset() {
    if (index_) return map_.tilesets[*index_];
    Tileset own;
    for (own.key = ownKey; std::ranges::contains(map_.tilesets, own.key, &Tileset::key);) own.key += '+';
    own.tileWidth = std::min(map_.tileWidth, largestSwatch);
    own.tileHeight = std::min(map_.tileHeight, largestSwatch);
    index_ = map_.tilesets.size();
    map_.tilesets.push_back(std::move(own));
    // All of the catalogue, so that a mapper can go on in Tiled.
    for (const std::string& name : level_.catalogue->names(&Catalogue::tiles)) typeFor({name, false}, {});
    for (const std::string& name : level_.catalogue->names(&Catalogue::objects)) typeFor({name, true}, {});
    return map_.tilesets.back();
}

std::string OwnThingWriter::typeFor(const TileSheet::Swatch& swatch, const std::string& json) {
    Tileset& own = tileset();
    const auto [known, isNew] = idOfEntry_.try_emplace(entryKey(swatch, json), own.count);
    if (isNew) {
        Variables& variables = own.entries[own.count++].variables;
        variables.push_back({meaningVariable, swatch.name});
        if (swatch.isObject) variables.push_back({objectVariable, "true"});
        if (!json.empty()) variables.push_back({thingVariable, json});
    }
    return own.typeOf(known->second);
}

bool OwnThingWriter::isWritable(const Thing& thing) const {
    return thing.type.starts_with(shapeMark) || thing.type.starts_with(templateMark) ||
           (thing.isTiled() && map_.tileOfType(thing.type));
}

Thing OwnThingWriter::formOf(const Tile& tile) {
    Tile plain = tile;
    setFlips(plain.top, 0);
    const bool isBare = plain == Tile{{.type = tile.top.type}};
    if (isBare && tile.top.isTiled() && map_.tileOfType(tile.top.type)) return tile.top;
    const std::string& name = roles_.ofTile(tile).kind->name;
    Thing form{.type = typeFor({name, false}, isBare && name == tile.top.type ? "" : jsonOf(plain))};
    setFlips(form, flipsOf(tile.top));
    return form;
}

void OwnThingWriter::spellFields(const Object& object, Thing& form, Thing& rest) {
    const std::vector<FieldInfo>& fields =
        fieldsOf(roles_.ofObject(object.thing).type, *level_.catalogue, fields_);
    for (auto [name, value] : object.thing.fields) {
        if (auto* link = std::get_if<ObjectId>(&value); link && ids_.contains(*link))
            *link = static_cast<ObjectId>(ids_.at(*link));
        const auto [type, text] = std::visit(AsProperty(), value);
        const Variable property{name == "name" ? "@name" : fmt::format("{}:{}", type, name), text};
        const FieldInfo* field = findField(fields, name);
        std::erase_if(form.variables, [&, &name = name](const Variable& old) {
            return old.name == property.name || typeAndNameOf(old.name).second == name;
        });
        if (field && isXmlText(property.name + text) && fieldValueOf(property, *field) == value) {
            form.variables.push_back(property);
        } else {
            rest.fields.set(name, value);
        }
    }
}

std::optional<Thing> OwnThingWriter::formOf(const Object& object) {
    const Thing& thing = object.thing;
    const bool keepsType = isWritable(thing);
    if (keepsType && thing.fields.empty() && thing.traits.empty()) return std::nullopt;
    Thing form{.type = thing.type};
    Thing rest{.type = thing.type, .traits = thing.traits};
    for (const Variable& variable : thing.variables)
        (isOwnVariable(variable.name) ? form : rest).variables.push_back(variable);
    spellFields(object, form, rest);
    if (!keepsType) {
        const std::string& name = roles_.ofObject(thing).type->name;
        form.type = typeFor({name, true}, {});
        const Variables plain{{"@type", name},
                              {"@width", fmt::to_string(map_.tileWidth)},
                              {"@height", fmt::to_string(map_.tileHeight)}};
        for (const Variable& variable : plain) {
            if (!findVariable(form.variables, variable.name)) form.variables.push_back(variable);
        }
    }
    if (rest != Thing{.type = rest.type} || (!keepsType && thing.isForeign()))
        form.variables.push_back({thingVariable, jsonOf(rest)});
    return form;
}

TileSheet OwnThingWriter::finish(Element root, const std::filesystem::path& path) {
    if (!index_) return {};
    const Tileset& own = tileset();
    Element element;
    for (const Element each : root.children("tileset")) {
        if (each.attribute("firstgid").as_uint() == own.firstId) element = each;
    }
    TileSheet sheet{wholePath({}, path) += sheetEnding, sheetColumns, own.tileWidth, own.tileHeight};
    const auto setNumbers = [](Element target, std::initializer_list<std::pair<const char*, int>> numbers) {
        for (const auto& [name, number] : numbers) set(target, name, number);
    };
    set(element, "name", own.key);
    setNumbers(element, {{"tilewidth", own.tileWidth},
                         {"tileheight", own.tileHeight},
                         {"tilecount", own.count},
                         {"columns", sheetColumns}});
    const Element image = element.child("image") ? element.child("image") : element.append_child("image");
    set(image, "source", path.filename().string() += sheetEnding);
    setNumbers(image, {{"width", sheetColumns * own.tileWidth},
                       {"height", (own.count + sheetColumns - 1) / sheetColumns * own.tileHeight}});
    for (auto entry = own.entries.lower_bound(countBefore_); entry != own.entries.end(); ++entry) {
        const Element tile = element.append_child("tile");
        set(tile, "id", entry->first);
        set(tile, "type", swatchOf(entry->second).name);
        writeProperties(tile, entry->second.variables);
    }
    // A picture that is still right is left alone, as someone may have painted on it.
    std::error_code missing;
    if (own.count == countBefore_ && own.sheet.file == sheet.file &&
        std::filesystem::exists(sheet.file, missing))
        return sheet;
    for (int id = 0; id < own.count; ++id)
        sheet.swatches.push_back(swatchOf(TiledTile{&own, static_cast<std::uint32_t>(id)}.entry()));
    return sheet;
}

}  // namespace simcore::tiled
