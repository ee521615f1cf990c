#include "simcore/formats/tiled/beside.h"

#include "simcore/formats/extras.h"
#include "simcore/formats/native.h"
#include "simcore/formats/tiled/own_things.h"
#include "simcore/level/links.h"
#include "simcore/level/tile_objects.h"

namespace simcore::tiled {

std::string writeBeside(const Level& level, const TiledIds& ids, const std::filesystem::path& folder) {
    Level kept = level;
    kept.objects = {};
    kept.tiled = nullptr;
    kept.tiledIds = {};
    kept.dmm = nullptr;
    for (Layer& layer : kept.layers) layer = {{.id = layer.id, .kind = layer.kind}};
    const Relinking numbered = [&](ObjectId id) {
        return ids.contains(id) ? static_cast<ObjectId>(ids.at(id)) : id;
    };
    const std::set<ObjectId> linked = linkedObjects(level);
    level.objects.forEach([&](const Object& object) {
        const bool hasMore =
            !object.thing.fields.empty() || !object.thing.traits.empty() || linked.contains(object.id);
        if (!hasMore || !isTileObject(level, object)) return;
        Object copy = object;
        relink(copy.thing.fields, numbered);
        kept.objects.add(std::move(copy));
    });
    const auto any = [](const auto&) { return true; };
    if (!hasOwnData(level, {}) && kept.objects.size() == 0 && level.meanings->empty() && !level.profile &&
        level.areas.where(any).empty() && level.gas.where(any).empty())
        return {};
    if (kept.score && !ids.empty()) relink(kept.score.edit(), numbered);
    return writeNative(kept, folder);
}

void restoreBeside(Level& level, Level kept) {
    std::vector<Object> objects = takeOwnData(level, kept, kept.origin - level.origin);
    level.areas = kept.areas;
    level.profile = kept.profile;
    if (objects.empty()) return;
    deriveTileObjects(level);
    Roles roles(level);
    for (Object& object : objects) {
        std::vector<Object> stack(level.objects.at(object.cell).begin(), level.objects.at(object.cell).end());
        const auto part = std::ranges::find(stack, object.layer, &Object::layer);
        if (part == stack.end() || !isTileObject(level, *part) ||
            level.meaningOf(part->thing) != level.meaningOf(object.thing)) {
            object.layer = std::ranges::find(level.layers, LayerKind::Objects, &Layer::kind)->id;
            keepAsStray(level, std::move(object));
            continue;
        }
        object.thing.type = part->thing.type;
        dropUnfitFields(object, roles, *level.catalogue);
        *part = std::move(object);
        level.objects.setStack(part->cell, stack);
    }
}

}  // namespace simcore::tiled
