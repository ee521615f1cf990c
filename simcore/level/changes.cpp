#include "simcore/level/changes.h"

namespace simcore {

namespace {

Object replayed(const Object& before, const Object& after, const Object& other) {
    Object result = after;
    if (before.thing.type != after.thing.type) return result;
    for (const auto& [name, value] : other.thing.fields) {
        const Value* was = before.thing.fields.find(name);
        const Value* is = after.thing.fields.find(name);
        if (was && is ? *was == *is : was == is) result.thing.fields.set(name, value);
    }
    return result;
}

}  // namespace

void replayEdit(const Level& before, const Level& after, Cell cell, Level& other) {
    const auto replay = [&](const auto& was, const auto& is, auto& map) {
        if (was.at(cell) != is.at(cell)) map.set(cell, is.at(cell));
    };
    for (std::size_t i = 0; i < other.layers.size(); ++i)
        replay(before.layers[i].tiles, after.layers[i].tiles, other.layers[i].tiles);
    replay(before.areas, after.areas, other.areas);
    replay(before.gas, after.gas, other.gas);
    replay(before.traits, after.traits, other.traits);

    std::vector<Object> stack;
    for (const Object& object : after.objects.at(cell)) {
        const Object* was = before.objects.find(object.id, cell);
        const Object* there = other.objects.find(object.id, cell);
        if (was && there) stack.push_back(replayed(*was, object, *there));
        if (!was) stack.push_back(object);
    }
    for (const Object& object : other.objects.at(cell)) {
        if (!before.objects.find(object.id, cell) && !after.objects.find(object.id, cell))
            stack.push_back(object);
    }
    other.objects.setStack(cell, stack);
}

Changes changesBetween(const Level& before, const Level& after) {
    Changes changes;
    const auto info = [](const Layer& layer) -> const LayerInfo& { return layer; };
    changes.structure = before.size != after.size || before.catalogue != after.catalogue ||
                        before.profile != after.profile ||
                        !std::ranges::equal(before.layers, after.layers, {}, info, info);
    changes.settings = before.settings != after.settings || before.origin != after.origin ||
                       before.deckNames != after.deckNames || before.fields != after.fields ||
                       before.variables != after.variables;

    const auto note = [&](Cell chunk, const CellMask& cells) { changes.cells.insert(chunk, cells); };
    for (std::size_t i = 0; i < std::min(before.layers.size(), after.layers.size()); ++i) {
        before.layers[i].tiles.compare(after.layers[i].tiles, note);
    }
    before.objects.compare(after.objects, note);
    before.areas.compare(after.areas, note);
    before.gas.compare(after.gas, note);
    before.traits.compare(after.traits, note);
    return changes;
}

}  // namespace simcore
