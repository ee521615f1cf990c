#include "simcore/level/roles.h"

#include <cctype>
#include <cmath>
#include <ranges>

#include "simcore/base/text.h"

namespace simcore {
namespace {

/// A custom property may have the name of a field that another kind of fitting has.
bool isFittingField(const ObjectType& type, std::string_view name) {
    return std::ranges::count(Fitting::namesFor(type.plumbing), name) > 0;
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
    for (const auto& [field, variable] : role.numbers) {
        const std::string* bytes = findVariable(object.thing.variables, variable);
        const std::optional<double> number = bytes ? parseNumber<double>(*bytes) : std::nullopt;
        if (number && std::isfinite(*number)) all.set(field.name, std::clamp(*number, field.min, field.max));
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

    Rules rules = type.candidates;
    std::erase_if(rules, [&](const ProfileRule* rule) { return !rule->matchesVariables(thing.variables); });
    const auto [entry, isNew] =
        cache.roles.try_emplace({thing.isPath() ? "/" : thing.type, std::move(rules)});
    if (isNew) entry->second = derive(cache, thing, entry->first.second);
    if (thing.variables.empty()) type.withoutVariables = &entry->second;
    return entry->second;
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
                const auto variable = rule->numbers.find(field.name);
                if (variable != rule->numbers.end() && field.type() == FieldType::Float)
                    role.numbers.emplace_back(field, variable->second);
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
    const auto passageOf = [&](const Tile& tile) {
        const TileKind& kind = *ofTile(tile).kind;
        if (kind.medium == Medium::Solid) return Passage{kind.medium, everyFace};
        return Passage{kind.medium, kind.sealedBelow ? bit(Face::Down) : FaceSet{0}};
    };
    Passages passages;
    for (const Layer& layer : level.layers) {
        const auto& indices = layer.tiles.chunk(chunk);
        for (int i = 0; i < chunkCells; ++i) {
            if (indices[i] == 0) continue;
            const bool repeats = i > 0 && indices[i] == indices[i - 1];
            passages[i] = repeats ? passages[i - 1] : passageOf(layer.tiles.value(indices[i]));
        }
    }
    forEachObjectOver(level, chunk, [&](const ObjectRole& placed, Cell cell) {
        passages[indexInChunk(cell)].closed |= placed.closedFaces();
    });
    return passages;
}

std::string givenName(const Thing& thing) {
    if (const auto* name = thing.fields.get<std::string>("name")) return *name;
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
