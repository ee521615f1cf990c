#include "simcore/level/roles.h"

#include <cctype>
#include <cmath>
#include <ranges>

#include "simcore/base/text.h"

namespace simcore {
namespace {

/// A custom property may have the name of a field that another kind of fitting has.
bool isFittingField(const ObjectType& type, std::string_view name) {
    return std::ranges::contains(Fitting::namesFor(type.plumbing), name);
}

/// A variable as a number, or as the texts of a list, in lower case.
std::optional<Value> valueIn(std::string_view bytes, const FieldInfo& field) {
    if (field.type() == FieldType::Names) {
        Names names;
        const std::vector<std::string_view> pieces = split(bytes, '"');
        for (std::size_t i = bytes.starts_with('"') ? 0 : 1; i < pieces.size(); i += 2)
            names.push_back(lowerCase(pieces[i]));
        return names;
    }
    const std::optional<double> number = parseNumber<double>(bytes);
    if (!number || !std::isfinite(*number)) return std::nullopt;
    const double fitting = std::clamp(*number, field.min, field.max);
    if (field.type() == FieldType::Int) return static_cast<std::int64_t>(fitting);
    return field.type() == FieldType::Float ? std::optional<Value>(fitting) : std::nullopt;
}

/// Fills in what is the same for tile kinds and object types, and returns the entry.
template <class Entry>
const Entry* adopt(Role& role, const Catalogue& catalogue, std::vector<Entry> Catalogue::* list,
                   std::string_view name) {
    const Entry* entry = catalogue.find(list, name);
    role.known = entry != nullptr;
    if (!entry) entry = catalogue.find(list, "unknown");
    if (!entry) entry = &*Cow<Entry>();
    if (role.colour.empty()) role.colour = entry->colour;
    role.traits.insert(role.traits.end(), entry->traits.begin(), entry->traits.end());
    return entry;
}

}  // namespace

Fields ObjectRole::fields() const {
    Fields all = object.thing.fields;
    all.fillFrom(defaults());
    return all;
}

Fields ObjectRole::defaults() const {
    Fields all = role.fields;
    for (const auto& [field, variable] : role.variables) {
        const std::string* bytes = findVariable(object.thing.variables, variable);
        if (const std::optional<Value> value = bytes ? valueIn(*bytes, field) : std::nullopt)
            all.set(field.name, *value);
    }
    return all;
}

std::vector<Port> ObjectRole::ports() const {
    if (role.type->plumbing == Plumbing::None) return {};
    Fitting fitting = role.fitting;
    for (const auto& [name, value] : object.thing.fields) {
        if (isFittingField(*role.type, name)) described<Fitting>().assign(fitting, {{name, value}});
    }
    return fitting.ports(role.type->plumbing, facing(), catalogue_);
}

Face ObjectRole::facing() const {
    const Names& sides = findField(described<Placement>().fields(), "facing")->choices;
    const auto side = std::ranges::find(sides, field<std::string>("facing"));
    return side == sides.end() ? Face::South : static_cast<Face>(side - sides.begin());
}

Span ObjectRole::span() const {
    if (role.type->barrier != Barrier::Cell) return {};
    return {static_cast<int>(field<std::int64_t>("span_east")),
            static_cast<int>(field<std::int64_t>("span_north"))};
}

FaceSet ObjectRole::closedFaces() const {
    return role.type->barrier == Barrier::None || field<bool>("open") ? 0 : barredFaces();
}

FaceSet ObjectRole::barredFaces() const {
    if (role.type->barrier == Barrier::None) return 0;
    return role.type->barrier == Barrier::Cell ? everyFace : bit(facing());
}

const Role& Roles::resolve(Cache& cache, const Thing& thing) {
    auto found = cache.byType.find(thing.type);
    if (found == cache.byType.end()) {
        found = cache.byType.try_emplace(thing.type).first;
        if (profile_ && thing.isPath()) found->second.candidates = profile_->rulesFor(thing.type);
    }
    TypeRoles& type = found->second;
    if (thing.variables.empty() && type.withoutVariables) return *type.withoutVariables;

    if (tiled_ && thing.isTiled() && &cache != &areas_) {
        const Role& role = resolveTiled(cache, thing);
        if (thing.variables.empty()) type.withoutVariables = &role;
        return role;
    }

    matching_.clear();
    for (const ProfileRule* rule : type.candidates) {
        if (rule->conditions.empty() || rule->matchesVariables(thing.variables)) matching_.push_back(rule);
    }
    for (const auto& [rules, role] : type.byRules) {
        if (*rules == matching_ && !thing.variables.empty()) return *role;
    }
    const auto [entry, isNew] = cache.roles.try_emplace({thing.isPath() ? "/" : thing.type, matching_});
    if (isNew) entry->second = derive(cache, thing, entry->first.second);
    type.byRules.emplace_back(&entry->first.second, &entry->second);
    if (thing.variables.empty()) type.withoutVariables = &entry->second;
    return entry->second;
}

const Role& Roles::resolveTiled(Cache& cache, const Thing& thing) {
    std::string name = tiled_->meaningOf(thing, *meanings_, *catalogue_);
    const ObjectType* type = name.empty() ? nullptr : catalogue_->find(&Catalogue::objects, name);
    const TiledTile picture = tiled_->tileOf(thing);
    Hasher key =
        Hasher().add(name).add(picture ? std::string_view(picture.tileset->key) : "").add(picture.id);
    const Variables properties = type && &cache == &objects_ ? tiled_->propertiesOf(thing) : Variables();
    for (const Variable& property : properties) key.add(property.name).add(property.bytes);
    const auto [entry, isNew] = cache.tiled.try_emplace(key.value());
    Role& role = entry->second;
    if (!isNew) return role;

    // A tile that stands for an object has a floor under it.
    if (&cache == &tiles_ && catalogue_->objectMeant(name)) name = "floor";
    ProfileRule rule;
    if (!properties.empty()) rule.fields = tiled::fieldsFrom(properties, catalogue_->fieldsOf(*type));
    const std::array<const ProfileRule*, 1> rules{&rule};
    role = derive(cache, {.type = name.empty() ? thing.type : name}, rules);
    role.picture = picture;
    role.isTiled = true;
    return role;
}

Role Roles::derive(const Cache& cache, const Thing& thing, std::span<const ProfileRule* const> rules) const {
    const auto first = [&]<class T>(T ProfileRule::* property) {
        for (const ProfileRule* rule : rules) {
            if (!(rule->*property).empty()) return rule->*property;
        }
        return T();
    };
    Role role;
    role.colour = first(&ProfileRule::colour);
    role.traits = first(&ProfileRule::traits);
    const std::string name = thing.isPath() ? first(&ProfileRule::is) : thing.type;

    if (&cache == &tiles_) {
        role.kind = adopt(role, *catalogue_, &Catalogue::tiles, thing.type.empty() ? "space" : name);
        const std::string gas = first(&ProfileRule::gas);
        role.gas = catalogue_->find(&Catalogue::mixtures, gas.empty() ? role.kind->gas : gas);
    } else if (&cache == &objects_) {
        role.type = adopt(role, *catalogue_, &Catalogue::objects, name);
        Fields stated;
        for (const ProfileRule* rule : rules) stated.fillFrom(rule->fields);
        for (const FieldInfo& field : catalogue_->fieldsOf(*role.type)) {
            for (const ProfileRule* rule : rules | std::views::reverse) {
                const auto variable = rule->variables.find(field.name);
                if (variable != rule->variables.end()) role.variables.emplace_back(field, variable->second);
            }
            const Value* value = stated.find(field.name);
            role.fields.set(field.name, value ? field.check(*value).value_or(field.initial) : field.initial);
        }
        for (const auto& [field, value] : role.fields) {
            if (isFittingField(*role.type, field))
                described<Fitting>().assign(role.fitting, {{field, value}});
        }
    }
    return role;
}

GasSpec Roles::startingGas(const Level& level, Cell cell) {
    if (const auto& painted = level.gas.at(cell)) return *painted;
    const Tile& tile = level.tileAt(cell);
    const NamedMixture* mixture = ofTile(tile).gas;
    const GasSpec ofType = mixture ? mixture->gas : GasSpec();
    return profile_ && !tile.top.variables.empty() ? profile_->gasOf(tile.top, ofType) : ofType;
}

Names Roles::traitsAt(const Level& level, Cell cell) {
    Names traits = level.traits.at(cell);
    const auto add = [&](const Thing& thing, const Role& role) {
        traits.insert(traits.end(), thing.traits.begin(), thing.traits.end());
        traits.insert(traits.end(), role.traits.begin(), role.traits.end());
    };
    add(level.tileAt(cell).top, ofTile(level.tileAt(cell)));
    for (const Object& object : level.objects.at(cell)) add(object.thing, of(object).role);
    std::ranges::sort(traits);
    traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
    return traits;
}

CellMask Roles::cellsMarked(const Level& level, Cell chunk, std::string_view trait) {
    const auto has = [&](const Names& traits) {
        return !traits.empty() && std::ranges::find(traits, trait) != traits.end();
    };
    const auto& painted = level.traits.chunk(chunk);
    const auto& areas = level.areas.chunk(chunk);
    CellMask cells;
    bool isAreaMarked = false;
    forEachTileIn(level, chunk, [&](int i, const Tile& tile, const Role& role) {
        if (i == 0 || areas[i] != areas[i - 1])
            isAreaMarked =
                has(level.areas.value(areas[i]).traits) || has(ofArea(level.areas.value(areas[i])).traits);
        cells[i] = isAreaMarked || has(role.traits) || has(tile.top.traits) ||
                   (painted[i] != 0 && has(level.traits.value(painted[i])));
    });
    return cells;
}

void Roles::forEachObjectOver(const Level& level, Cell chunk,
                              const std::function<void(const ObjectRole&, Cell)>& visit) {
    const Cell first = cellInChunk(chunk, 0);
    // Wide barriers reach in from the west and the south.
    for (const Cell step : {Cell{0, 0, 0}, Cell{-1, 0, 0}, Cell{0, 1, 0}, Cell{-1, 1, 0}}) {
        for (const Object& object : level.objects.inChunk(chunk + step)) {
            const Cell inChunk = object.cell - first;
            if (inChunk.x <= -Span::longest || inChunk.y >= chunkSide - 1 + Span::longest) continue;
            const ObjectRole placed = of(object);
            const Span span = placed.span();
            for (int i = 0; i < span.count(); ++i) {
                const Cell cell = span.cellAt(object.cell, i);
                if (chunkOf(cell) == chunk && level.size.contains(cell)) visit(placed, cell);
            }
        }
    }
}

std::vector<Object> Roles::barriersAt(const Level& level, Cell cell) {
    std::vector<Object> barriers;
    forEachObjectOver(level, chunkOf(cell), [&](const ObjectRole& placed, Cell covered) {
        if (covered == cell && placed.role.type->barrier != Barrier::None) barriers.push_back(placed.object);
    });
    return barriers;
}

Passages Roles::survey(const Level& level, Cell chunk) {
    Passages passages;
    forEachTileIn(level, chunk, [&](int index, const Tile&, const Role& role) {
        const FaceSet floor = role.kind->sealedBelow ? bit(Face::Down) : FaceSet{0};
        passages[index] = {role.kind->medium, role.kind->medium == Medium::Solid ? everyFace : floor};
    });
    forEachObjectOver(level, chunk, [&](const ObjectRole& placed, Cell cell) {
        passages[indexInChunk(cell)].closed |= placed.closedFaces();
    });
    return passages;
}

std::string givenName(const Thing& thing) {
    if (const auto* name = thing.fields.get<std::string>("name")) return *name;
    if (const std::string* name = findVariable(thing.variables, "@name")) return *name;
    const std::string* quoted = findVariable(thing.variables, "name");
    std::string name;
    if (!quoted || !quoted->starts_with('"')) return name;
    for (std::size_t i = 1; i + 1 < quoted->size(); ++i) {
        const bool isEscape =
            (*quoted)[i] == '\\' && std::ispunct(static_cast<unsigned char>((*quoted)[i + 1]));
        name += (*quoted)[isEscape ? ++i : i];
    }
    return name;
}

std::string areaName(const Thing& area) {
    const std::string name = givenName(area);
    return name.empty() ? area.type : name;
}

}  // namespace simcore
