#include "simcore/level/things.h"

namespace simcore {

namespace {

const Thing& asThing(const Tile& tile) {
    return tile.top;
}
Thing asThing(Thing area) {
    return area;
}
Thing asThing(const Names& traits) {
    return {.traits = traits};
}

Tile withThing(Tile tile, Thing thing) {
    return thing.type.empty() ? Tile() : Tile{std::move(thing), std::move(tile.beneath)};
}
Thing withThing(const Thing& /*area*/, Thing thing) {
    return thing;
}
Names withThing(const Names& /*traits*/, Thing thing) {
    return std::move(thing.traits);
}

/// `L` is a `Level`, const or not.
template <class L, class Visit>
void forEachMapOfThings(L& level, Visit visit) {
    for (auto& layer : level.layers) visit(layer.tiles, Holder{Holder::Kind::Tile, layer.id});
    visit(level.areas, Holder{Holder::Kind::Area});
    visit(level.traits, Holder{Holder::Kind::PaintedTraits});
}

}  // namespace

std::size_t FoundThings::count() const {
    std::size_t total = objects.size();
    for (const Group& group : groups) total += group.cells.size();
    return total;
}

FoundThings findThings(const Level& level, const ThingTest& test) {
    FoundThings found;
    forEachMapOfThings(level, [&](const auto& map, Holder holder) {
        const CellSet cells = map.where([&](const auto& value) { return test(asThing(value), holder); });
        std::map<std::string, std::size_t> groupOfType;
        std::vector<std::size_t> groupOfIndex(map.valueCount(), SIZE_MAX);
        for (const auto& [chunk, mask] : cells.chunks()) {
            const auto& indices = map.chunk(chunk);
            for (CellMask rest = mask; rest.any();) {
                const std::uint32_t index = indices[firstIn(rest)];
                CellMask alike;
                forEachIn(rest, [&](int i) { alike[i] = indices[i] == index; });
                rest &= ~alike;
                if (groupOfIndex[index] == SIZE_MAX) {
                    const auto& thing = asThing(map.value(index));
                    const auto [entry, isNew] = groupOfType.try_emplace(thing.type, found.groups.size());
                    if (isNew) found.groups.push_back({holder, thing, {}});
                    groupOfIndex[index] = entry->second;
                }
                found.groups[groupOfIndex[index]].cells.insert(chunk, alike);
            }
        }
    });
    level.objects.forEach([&](const Object& object) {
        if (test(object.thing, {Holder::Kind::Object, object.layer}))
            found.objects.push_back({object.id, object.cell});
    });
    return found;
}

void changeThings(Level& level, const ThingTest& test, const std::function<void(Thing&, Holder)>& change) {
    forEachMapOfThings(level, [&](auto& map, Holder holder) {
        map.change(map.where([&](const auto& value) { return test(asThing(value), holder); }),
                   [&](const auto& value) {
                       Thing thing = asThing(value);
                       change(thing, holder);
                       return withThing(value, std::move(thing));
                   });
    });
    CellSet everywhere;
    const Extent chunks = chunksOf(level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) everywhere.insert(chunks.cellAt(i), CellMask().set());
    level.objects.change(
        everywhere,
        [&](const Object& object) { return test(object.thing, {Holder::Kind::Object, object.layer}); },
        [&](Thing& thing) { change(thing, {Holder::Kind::Object}); });
}

}  // namespace simcore
