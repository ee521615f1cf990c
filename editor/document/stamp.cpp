#include "editor/document/stamp.h"

#include <ranges>
#include <unordered_set>

#include "editor/document/shapes.h"
#include "simcore/formats/tiled.h"
#include "simcore/level/catalogue_edits.h"
#include "simcore/level/links.h"
#include "simcore/level/tile_objects.h"

namespace bulkhead {

namespace {

int wrapped(int number, int period) {
    return (number % period + period) % period;
}

CellSet cellsWithTiles(const Level& stamp) {
    CellSet cells;
    for (const Layer& layer : stamp.layers) cells |= layer.tiles.where([](const Tile&) { return true; });
    return cells;
}

/// Areas, gas and traits are locked along with the tiles.
CellSet unlessLocked(const Reach& reach, const CellSet& cells) {
    return reach.mayEditLayer(reach.currentLayer(LayerKind::Tiles).id) ? cells : CellSet();
}

/// Says whether an object is on one of some cells, or is one of some objects.
class Choice {
public:
    Choice(const Reach& reach, const CellSet& cells, std::span<const ObjectRef> objects)
        : reach_(reach), whole_(cells), touched(cells) {
        for (const ObjectRef& ref : objects) {
            ids_.insert(ref.id);
            touched.insert(ref.cell);
        }
    }
    bool operator()(const Object& object) const {
        return (ids_.empty() || ids_.contains(object.id) || whole_.contains(object.cell)) &&
               reach_.mayEdit(object);
    }

private:
    const Reach& reach_;
    const CellSet& whole_;
    std::unordered_set<ObjectId> ids_;

public:
    CellSet touched;
};

class Stamper {
public:
    Stamper(Level& level, const Reach& reach, const Level& stamp, const Stamping& stamping)
        : level_(level), reach_(reach), stamp_(stamp), stamping_(stamping) {
        CellSet filled = cellsWithTiles(stamp);
        hasTile_.resize(stamp.size.count());
        filled.forEach([&](Cell cell) { hasTile_[stamp.size.indexOf(cell)] = 1; });
        stamp.objects.forEach([&](const Object& object) {
            ids_.insert(object.id);
            objectLayers_.insert(object.layer);
            filled.insert(object.cell);
        });
        if (stamping.isRandom) filled.forEach([&](Cell cell) { choices_.push_back(cell); });
    }

    void apply(const CellSet& cells) {
        const auto source = [this](Cell cell) { return sourceOf(cell); };
        CellSet covered;
        for (const auto& [chunk, mask] : cells.chunks()) {
            CellMask tiled;
            forEachIn(mask, [&, chunk = chunk](int i) {
                tiled[i] = hasTile_[stamp_.size.indexOf(sourceOf(cellInChunk(chunk, i)))];
            });
            covered.insert(chunk, tiled);
        }
        const auto isUsed = [](const Layer& layer) { return layer.tiles.valueCount() > 1; };
        hasTileLayers_ = std::ranges::count_if(stamp_.layers, isUsed) > 1;
        for (const Layer& from : stamp_.layers | std::views::filter(isUsed)) {
            Layer& to = *level_.layer(layerFor(from.id, LayerKind::Tiles, hasTileLayers_));
            to.tiles.copy(reach_.editableTiles(to, covered), from.tiles, source, true);
        }
        const CellSet free = unlessLocked(reach_, cells);
        level_.areas.copy(reach_.editableAreas(level_, free), stamp_.areas, source, true);
        // Where the stamp has a tile, having no gas or traits of its own counts too.
        for (const bool isCovered : {false, true}) {
            level_.gas.copy(isCovered ? unlessLocked(reach_, covered) : free, stamp_.gas, source, !isCovered);
            level_.traits.copy(isCovered ? unlessLocked(reach_, covered) : free, stamp_.traits, source,
                               !isCovered);
        }
        if (ids_.empty()) return;
        level_.objects.remove(covered, [&](const Object& object) { return reach_.mayEdit(object); });
        placeObjects(cells);
    }

private:
    Cell sourceOf(Cell cell) const {
        if (!choices_.empty())
            return choices_[Hasher().add(stamping_.seed).add(cell).value() % choices_.size()];
        const Cell from = cell - stamping_.corner;
        return {wrapped(from.x, stamp_.size.width), wrapped(from.y, stamp_.size.height), 0};
    }

    /// A stamp of several layers keeps them where the level has them too.
    int layerFor(int id, LayerKind kind, bool hasSeveral) const {
        return (hasSeveral || stamping_.keepsLayers) && level_.layer(id) && level_.layer(id)->kind == kind
                   ? id
                   : reach_.currentLayer(kind).id;
    }

    /// An object that is a tile stays with the tiles.
    int layerFor(const Object& object) const {
        return isTileObject(stamp_, object)
                   ? layerFor(object.layer, LayerKind::Tiles, hasTileLayers_)
                   : layerFor(object.layer, LayerKind::Objects, objectLayers_.size() > 1);
    }

    /// The same for all of one copy of the stamp, so that links stay within it.
    ObjectId idIn(Cell copy, ObjectId id) const {
        if (stamping_.seed == 0 || !ids_.contains(id)) return id;
        return static_cast<ObjectId>(Hasher().add(stamping_.seed).add(copy).add(id).value());
    }

    void placeObjects(const CellSet& cells) {
        std::vector<Object> objects;
        TextMap<bool> differs;
        cells.forEach([&](Cell cell) {
            const Cell source = sourceOf(cell);
            for (const Object& original : stamp_.objects.at(source)) {
                Object object{idIn(cell - source, original.id), cell, original.offset, layerFor(original),
                              original.thing};
                if (!object.thing.fields.empty())
                    relink(object.thing.fields, [&](ObjectId id) { return idIn(cell - source, id); });
                if (!object.thing.fields.empty() && meansOtherType(object.thing.type, differs))
                    conform(object.thing, *level_.catalogue);
                if (reach_.mayEditLayer(object.layer)) objects.push_back(std::move(object));
            }
        });
        level_.objects.add(std::move(objects));
    }

    bool meansOtherType(const std::string& name, TextMap<bool>& known) const {
        const auto [entry, isNew] = known.try_emplace(name);
        if (isNew)
            entry->second = level_.catalogue->find(&Catalogue::objects, name) !=
                            stamp_.catalogue->find(&Catalogue::objects, name);
        return entry->second;
    }

    Level& level_;
    const Reach& reach_;
    const Level& stamp_;
    const Stamping& stamping_;
    std::vector<char> hasTile_;
    bool hasTileLayers_ = false;
    std::vector<Cell> choices_;
    std::unordered_set<ObjectId> ids_;
    std::unordered_set<int> objectLayers_;
};

/// A level like `model`, with nothing on it.
Level emptyLike(const Level& model, Extent size) {
    Level level = Level::blank(size, model.catalogue->builtIn());
    level.layers.clear();
    for (const Layer& layer : model.layers)
        level.layers.push_back({{.id = layer.id, .name = layer.name, .kind = layer.kind}});
    level.profile = model.profile;
    level.tiled = model.tiled;
    level.meanings = model.meanings;
    return level;
}

}  // namespace

Level takeStamp(const Level& level, const Reach& reach, const CellSet& cells,
                std::span<const ObjectRef> objects) {
    const Choice isChosen(reach, cells, objects);
    const auto [low, high] = isChosen.touched.bounds();
    const Cell corner = low;
    Level stamp = emptyLike(level, {high.x - low.x + 1, high.y - low.y + 1, 1});
    stamp.origin = {corner.x, corner.y, 1};
    const auto source = [&](Cell cell) { return cell + corner; };
    const Cell shift = Cell() - corner;
    for (const Layer& layer : level.layers)
        stamp.layer(layer.id)->tiles.copy(reach.editableTiles(layer, cells).moved(shift), layer.tiles,
                                          source);
    const CellSet free = unlessLocked(reach, cells);
    stamp.areas.copy(reach.editableAreas(level, free).moved(shift), level.areas, source);
    const CellSet moved = free.moved(shift);
    stamp.gas.copy(moved, level.gas, source);
    stamp.traits.copy(moved, level.traits, source);
    std::vector<Object> taken;
    for (const auto& [chunk, mask] : isChosen.touched.chunks()) {
        for (const Object& object : level.objects.inChunk(chunk)) {
            if (mask[indexInChunk(object.cell)] && isChosen(object))
                taken.emplace_back(object).cell = object.cell + shift;
        }
    }
    stamp.objects.add(std::move(taken));
    if (*stamp.catalogue != *level.catalogue) importEntries(stamp.catalogue.edit(), *level.catalogue, stamp);
    return stamp;
}

void clearCells(Level& level, const Reach& reach, const CellSet& cells, std::span<const ObjectRef> objects) {
    for (Layer& layer : level.layers) layer.tiles.fill(reach.editableTiles(layer, cells), {});
    const CellSet free = unlessLocked(reach, cells);
    level.areas.fill(reach.editableAreas(level, free), {});
    level.gas.fill(free, {});
    level.traits.fill(free, {});
    const Choice isChosen(reach, cells, objects);
    level.objects.remove(isChosen.touched, std::cref(isChosen));
}

Level turnedStamp(const Level& stamp, Turn turn) {
    const Turning turning(turn, stamp.size);
    Level turned = emptyLike(stamp, turning.size());
    turned.catalogue = stamp.catalogue;
    turned.origin = stamp.origin;
    const CellSet cells = wholeDeck(turned.size, 0);
    const auto source = [&](Cell cell) { return turning.sourceOf(cell); };
    for (Layer& layer : turned.layers) {
        layer.tiles.copy(cells, stamp.layer(layer.id)->tiles, source);
        layer.tiles.change(cells, [&](Tile tile) {
            turning.turnTile(tile.top);
            return tile;
        });
    }
    forEachCellProperty([&](auto map) { (turned.*map).copy(cells, stamp.*map, source); });
    Roles roles(stamp);
    std::vector<Object> objects;
    stamp.objects.forEach([&](const Object& object) {
        turning.carry(objects.emplace_back(object), roles);
        if (isTileObject(stamp, object))
            objects.back().thing.variables =
                turned.layer(object.layer)->tiles.at(objects.back().cell).top.variables;
    });
    turned.objects.add(std::move(objects));
    return turned;
}

void applyStamp(Level& level, const Reach& reach, const Level& stamp, const CellSet& cells,
                const Stamping& stamping) {
    if (*stamp.catalogue != *Level::blank({}, stamp.catalogue->builtIn()).catalogue)
        importEntries(level.catalogue.edit(), *stamp.catalogue, stamp);
    if (!level.profile) level.profile = stamp.profile;
    Stamper(level, reach, importTilesets(level, stamp), stamping).apply(cells);
}

CellSet cellsUnder(const Level& stamp, Cell corner, Extent level) {
    return clipped(CellSet::rectangle(corner, corner + Cell{stamp.size.width - 1, stamp.size.height - 1, 0}),
                   level);
}

std::uint64_t seedFor(const Level& level, const Level& stamp) {
    std::unordered_set<ObjectId> ids;
    stamp.objects.forEach([&](const Object& object) { ids.insert(object.id); });
    bool clashes = false;
    if (!ids.empty())
        level.objects.forEach([&](const Object& object) { clashes = clashes || ids.contains(object.id); });
    return clashes ? static_cast<std::uint64_t>(newObjectId()) : 0;
}

}  // namespace bulkhead
