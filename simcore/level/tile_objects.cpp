#include "simcore/level/tile_objects.h"

#include <unordered_set>

#include "simcore/level/changes.h"

namespace simcore {

namespace {

bool standsForObject(const Level& level, const Tile& tile) {
    return level.catalogue->objectMeant(level.meaningOf(tile.top)) != nullptr;
}

const Object* tileObjectAt(const Level& level, int layer, Cell cell) {
    const std::span<const Object> stack = level.objects.at(cell);
    const auto found = std::find_if(stack.rbegin(), stack.rend(), [&](const Object& object) {
        return object.layer == layer && isTileObject(level, object);
    });
    return found == stack.rend() ? nullptr : &*found;
}

void fitObjectToTile(Level& level, const Layer& layer, Cell cell) {
    const Tile& tile = layer.tiles.at(cell);
    const Object* own = tileObjectAt(level, layer.id, cell);
    std::vector<Object> stack;
    const bool isWanted = standsForObject(level, tile);
    const bool stays = isWanted && own && own->thing.type == tile.top.type;
    for (const Object& object : level.objects.at(cell)) {
        if (object.layer != layer.id || !isTileObject(level, object) || (stays && &object == own))
            stack.push_back(object);
        if (stays && &object == own) stack.back().thing.variables = tile.top.variables;
    }
    if (isWanted && !stays)
        stack.push_back({.id = newObjectId(), .cell = cell, .layer = layer.id, .thing = tile.top});
    level.objects.setStack(cell, stack);
}

}  // namespace

bool isTileObject(const Level& level, const Object& object) {
    const Layer* layer = level.layer(object.layer);
    return layer && layer->kind == LayerKind::Tiles && object.thing.isTiled();
}

void deriveTileObjects(Level& level) {
    if (!level.tiled) return;
    std::map<int, CellSet> occupied;
    std::unordered_set<ObjectId> taken;
    level.objects.forEach([&](const Object& object) {
        if (isTileObject(level, object)) occupied[object.layer].insert(object.cell);
        // A hash is never as small as one of Tiled's own ids.
        if (static_cast<std::uint64_t>(object.id) > UINT32_MAX) taken.insert(object.id);
    });
    for (const Layer& layer : level.layers) {
        if (layer.kind != LayerKind::Tiles) continue;
        occupied[layer.id].forEach([&](Cell cell) { fitObjectToTile(level, layer, cell); });
        std::vector<Object> added;
        layer.tiles.where([&](const Tile& tile) { return standsForObject(level, tile); })
            .forEach([&](Cell cell) {
                // One past the limit is enough to have the level refused.
                if (tileObjectAt(level, layer.id, cell) || level.objects.size() + added.size() > maxObjects)
                    return;
                // The same each time that the map is read, so that runs repeat.
                Hasher id = Hasher().add(layer.id).add(cell + level.origin);
                while (taken.contains(static_cast<ObjectId>(id.value()))) id.add(layer.id);
                added.push_back({.id = static_cast<ObjectId>(id.value()),
                                 .cell = cell,
                                 .layer = layer.id,
                                 .thing = layer.tiles.at(cell).top});
            });
        level.objects.add(std::move(added));
    }
}

void followTileObjects(const Level& before, Level& after) {
    if (!after.tiled) return;
    const Changes changes = changesBetween(before, after);
    if (changes.structure) {
        deriveTileObjects(after);
        return;
    }
    CellSet restacked;
    before.objects.compare(after.objects,
                           [&](Cell chunk, const CellMask& cells) { restacked.insert(chunk, cells); });
    const auto isObject = [&](const Tile& tile) { return standsForObject(after, tile); };
    for (Layer& layer : after.layers) {
        if (layer.kind != LayerKind::Tiles) continue;
        const CellMap<Tile>& old = before.layer(layer.id)->tiles;
        CellSet cells = old.among(changes.cells, isObject);
        cells |= layer.tiles.among(changes.cells, isObject);
        restacked.forEach([&](Cell cell) {
            if (tileObjectAt(after, layer.id, cell)) cells.insert(cell);
        });
        cells.forEach([&](Cell cell) {
            if (layer.tiles.at(cell) == old.at(cell)) {
                const Object* own = tileObjectAt(after, layer.id, cell);
                layer.tiles.set(
                    cell, own ? Tile{{.type = own->thing.type, .variables = own->thing.variables}} : Tile());
            }
            fitObjectToTile(after, layer, cell);
        });
    }
}

}  // namespace simcore
