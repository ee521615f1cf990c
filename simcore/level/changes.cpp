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

template <class T>
void replayCells(const CellMap<T>& before, const CellMap<T>& after, CellMap<T>& other) {
    CellSet cells;
    before.compare(after, [&](Cell chunk, const CellMask& mask) { cells.insert(chunk, mask); });
    other.copy(cells, after, std::identity());
}

/// One that has walked off in `other` comes back to where it is being edited.
void recallEdited(const Level& before, const Level& after, Cell cell, Level& other) {
    for (const Object& was : before.objects.at(cell)) {
        const Object* is = after.objects.find(was.id, cell);
        const Object* away =
            (is && *is == was) || other.objects.find(was.id, cell) ? nullptr : other.objects.find(was.id);
        if (away) other.objects.move(was.id, away->cell, cell);
    }
}

void replayStack(const Level& before, const Level& after, Cell cell, Level& other) {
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

}  // namespace

void replayEdit(const Level& before, const Level& after, Level& other) {
    other.settings = after.settings;
    other.score = after.score;
    other.probes = after.probes;
    for (std::size_t i = 0; i < other.layers.size(); ++i) {
        static_cast<LayerInfo&>(other.layers[i]) = after.layers[i];
        replayCells(before.layers[i].tiles, after.layers[i].tiles, other.layers[i].tiles);
    }
    forEachCellProperty([&](auto map) { replayCells(before.*map, after.*map, other.*map); });
    CellSet cells;
    before.objects.compare(after.objects,
                           [&](Cell chunk, const CellMask& mask) { cells.insert(chunk, mask); });
    cells.forEach([&](Cell cell) { recallEdited(before, after, cell, other); });
    cells.forEach([&](Cell cell) { replayStack(before, after, cell, other); });
}

Changes changesBetween(const Level& before, const Level& after) {
    Changes changes;
    const auto info = [](const Layer& layer) -> const LayerInfo& { return layer; };
    const auto identity = [](const Layer& layer) { return std::pair(layer.id, layer.kind); };
    changes.structure = before.size != after.size || before.catalogue != after.catalogue ||
                        before.profile != after.profile || before.tiled != after.tiled ||
                        before.meanings != after.meanings ||
                        !std::ranges::equal(before.layers, after.layers, {}, identity, identity);
    changes.settings = before.settings != after.settings || before.origin != after.origin ||
                       before.deckNames != after.deckNames || before.fields != after.fields ||
                       before.variables != after.variables ||
                       !std::ranges::equal(before.layers, after.layers, {}, info, info);

    changes.score = before.score != after.score;
    changes.probes = before.probes != after.probes;

    if (before.size != after.size) return changes;
    const auto note = [&](Cell chunk, const CellMask& cells) { changes.cells.insert(chunk, cells); };
    for (std::size_t i = 0; i < std::min(before.layers.size(), after.layers.size()); ++i) {
        before.layers[i].tiles.compare(after.layers[i].tiles, note);
    }
    before.objects.compare(after.objects, note);
    forEachCellProperty([&](auto map) { (before.*map).compare(after.*map, note); });
    return changes;
}

}  // namespace simcore
