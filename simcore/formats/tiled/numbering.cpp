#include "simcore/formats/tiled/numbering.h"

#include <unordered_set>

#include "simcore/base/files.h"
#include "simcore/level/tile_objects.h"

namespace simcore::tiled {

NumberedObjects numberObjects(const Level& level, const TiledMap& map, std::uint32_t next) {
    constexpr std::uint64_t largest = 1'000'000'000;
    NumberedObjects result{.byLayer = {}, .renumbered = {}, .next = std::max(next, 1U)};
    const int firstLayer = std::ranges::find(level.layers, LayerKind::Objects, &Layer::kind)->id;
    std::size_t unnumbered = 0;
    level.objects.forEach([&](const Object& object) {
        if (isTileObject(level, object)) return;
        const Layer* layer = level.layer(object.layer);
        const auto own = static_cast<std::uint64_t>(object.id);
        const auto id = static_cast<std::uint32_t>(own <= largest ? own : 0);
        result.byLayer[{layer && layer->kind == LayerKind::Objects ? layer->id : firstLayer, object.cell.z}]
            .push_back({&object, id});
        result.next = std::max(result.next, id + 1);
        unnumbered += id == 0 ? 1 : 0;
    });
    const auto forEach = [&](auto visit) {
        for (auto& entry : result.byLayer) std::ranges::for_each(entry.second, visit);
    };
    if (unnumbered > 0) {
        std::unordered_set<std::uint32_t> taken;
        forEach([&](const NumberedObject& each) { taken.insert(each.id); });
        for (const auto& [object, id] : *level.tiledIds) result.next = std::max(result.next, id + 1);
        forEach([&](NumberedObject& each) {
            if (each.id != 0) return;
            const auto earlier = level.tiledIds->find(each.object->id);
            each.id = earlier != level.tiledIds->end() && taken.insert(earlier->second).second
                          ? earlier->second
                          : result.next++;
            result.renumbered[each.object->id] = each.id;
        });
    }
    std::unordered_map<std::uint32_t, std::size_t> places;
    for (const std::uint32_t id : map.order) places.emplace(id, places.size());
    const auto placeOf = [&](const NumberedObject& each) {
        const auto known = places.empty() ? places.end() : places.find(each.id);
        return known == places.end() ? places.size() + each.id : known->second;
    };
    for (auto& entry : result.byLayer) std::ranges::sort(entry.second, {}, placeOf);
    return result;
}

void TileNumbering::note(const TiledMap& map, std::string_view type) {
    if (const TiledTile tile = map.tileOfType(type)) {
        std::uint32_t& end = ends_[tile.tileset->key];
        end = std::max(end, tile.id + 1);
    }
}

void TileNumbering::assign(Element root, TiledMap& map) {
    std::vector<std::pair<Tileset*, Element>> inOrder;
    Element last;
    for (const Element element : root.children("tileset"))
        inOrder.emplace_back(&map.tilesets[inOrder.size()], last = element);
    std::ranges::stable_sort(inOrder, {}, [](const auto& entry) { return entry.first->firstId; });
    std::uint64_t used = 1;
    std::uint64_t reserved = 1;
    const auto place = [&](Tileset& tileset, Element element, std::uint64_t first) {
        const bool isEmbedded = tileset.file.empty();
        used = first + std::max<std::uint64_t>(ends_[tileset.key], isEmbedded ? tileset.count : 0);
        // Room is left for one whose size is not known.
        constexpr std::uint64_t roomForMissing = 10'000;
        reserved = std::max(used, first + (tileset.problem ? roomForMissing : tileset.count));
        if (used >> flipShift != 0)
            fail(Message("The map's tilesets have more tiles than Tiled can number."));
        tileset.firstId = static_cast<std::uint32_t>(first);
        set(element, "firstgid", tileset.firstId);
    };
    for (const auto& [tileset, element] : inOrder)
        place(*tileset, element, tileset->firstId < used ? reserved : tileset->firstId);

    for (Tileset& tileset : map.tilesets) {
        if (tileset.firstId != 0 || !ends_.contains(tileset.key)) continue;
        last = last ? root.insert_child_after("tileset", last) : root.append_child("tileset");
        place(tileset, last, reserved);
        if (!tileset.file.empty()) set(last, "source", pathFrom(map.folder, tileset.file));
    }
}

std::uint32_t numberOf(const TiledMap& map, std::string_view type, unsigned flips) {
    const TiledTile tile = map.tileOfType(type);
    return tile ? (tile.tileset->firstId + tile.id) | flips << flipShift : 0;
}

}  // namespace simcore::tiled
