#include <set>

#include "simcore/base/files.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/head.h"
#include "simcore/level/things.h"

namespace simcore {

namespace tiled {
namespace {

Element tilesetElement(Element root, std::ptrdiff_t index) {
    Element element = root.child("tileset");
    while (index-- > 0) element = element.next_sibling("tileset");
    return element;
}

/// Returns `map` with those tilesets of `other`, and those templates.
TiledMap withParts(TiledMap map, const TiledMap& other, const std::set<const Tileset*>& tilesets,
                   const std::set<std::string>& templates) {
    Source source(map.head, "map", false);
    const Source others(other.head, "map", false);
    Element root = source.root();
    std::int64_t next = 1;
    for (const Tileset& known : map.tilesets)
        next = std::max<std::int64_t>(next, std::int64_t{known.firstId} + std::max(known.count, 1));
    for (const Tileset* tileset : tilesets) {
        const Element last = tilesetElement(root, std::ranges::distance(root.children("tileset")) - 1);
        Element element =
            tileset->file.empty()
                ? root.append_copy(tilesetElement(others.root(), tileset - other.tilesets.data()))
                : root.append_child("tileset");
        if (last) element = root.insert_move_after(element, last);
        set(element, "firstgid", std::exchange(next, next + std::max(tileset->count, 1)));
        rebase(element, other.folder, map.folder);
        if (!tileset->file.empty()) set(element, "source", pathFrom(map.folder, tileset->file));
        if (tileset->file.empty()) set(element, "name", tileset->key);
    }
    for (const std::string& type : templates)
        set(root.append_child(templateElement), "source", type.substr(templateMark.size()));
    map.head = print(source.document());
    return map;
}

}  // namespace
}  // namespace tiled

Level importTilesets(Level& level, Level stamp) {
    if (!stamp.tiled || stamp.tiled == level.tiled) return stamp;
    const std::shared_ptr<const TiledMap> from = stamp.tiled;
    TiledMap plain;
    plain.head = tiled::plainHead(from->tileWidth, from->tileHeight);
    plain.folder = from->folder;
    const TiledMap& to = level.tiled ? *level.tiled : plain;
    std::set<const Tileset*> tilesets;
    std::set<std::string> templates;
    const auto isThere = [&](const Tileset& wanted) {
        return std::ranges::find_if(to.tilesets, [&](const Tileset& own) {
            return own.file == wanted.file && own.sheet.file == wanted.sheet.file &&
                   (!own.file.empty() || own.key == wanted.key);
        });
    };
    const auto isTiled = [](const Thing& thing, Holder) { return thing.isTiled(); };
    changeThings(stamp, isTiled, [&](Thing& thing, Holder) {
        if (const TiledTile tile = from->tileOfType(thing.type);
            tile && isThere(*tile.tileset) == to.tilesets.end())
            tilesets.insert(tile.tileset);
        if (!thing.type.starts_with(tiled::templateMark)) return;
        thing.type = std::string(tiled::templateMark) +
                     tiled::rebased(thing.type.substr(tiled::templateMark.size()), from->folder, to.folder);
        if (!to.templates.contains(thing.type)) templates.insert(thing.type);
    });
    const std::size_t first = std::ranges::count_if(to.tilesets, &Tileset::firstId);
    std::map<const Tileset*, std::string> keys;
    for (const Tileset& each : from->tilesets) {
        if (const auto own = isThere(each); own != to.tilesets.end()) keys[&each] = own->key;
    }
    if (!tilesets.empty() || !templates.empty() || (!level.tiled && findThings(stamp, isTiled).count() > 0)) {
        const auto grown = attempt(
            "", [&] { return require(withHeadRead(tiled::withParts(to, *from, tilesets, templates))); });
        if (!grown) return stamp;
        level.tiled = *grown;
        std::size_t index = first;
        for (const Tileset* each : tilesets) keys[each] = level.tiled->tilesets.at(index++).key;
    }
    changeThings(stamp, isTiled, [&](Thing& thing, Holder) {
        const TiledTile tile = from->tileOfType(thing.type);
        if (!tile) return;
        const auto pick = stamp.meanings->find(thing.type);
        thing.type = fmt::format("{}:{}", keys.at(tile.tileset), tile.id);
        if (pick != stamp.meanings->end() && !level.meanings->contains(thing.type))
            level.meanings.edit()[thing.type] = pick->second;
    });
    stamp.tiled = level.tiled;
    return stamp;
}

}  // namespace simcore
