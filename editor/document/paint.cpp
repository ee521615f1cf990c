#include "editor/document/paint.h"

#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

namespace {

void paintTiles(Level& level, const Reach& reach, const CellSet& cells, const Thing& thing) {
    Layer& layer = *level.layer(reach.currentLayer(LayerKind::Tiles).id);
    layer.tiles.fill(reach.editableTiles(layer, cells), thing.type == "space" ? Tile() : Tile{.top = thing});
}

void paintObjects(Level& level, const Reach& reach, const CellSet& cells, const Thing& thing) {
    const int layer = reach.currentLayer(LayerKind::Objects).id;
    if (!reach.mayEditLayer(layer)) return;
    Roles& roles = reach.roles();
    const bool fillsCell = roles.ofObject(thing).type->barrier == Barrier::Cell;
    std::vector<Object> objects;
    CellSet walls;
    cells.forEach([&](Cell cell) {
        if (std::ranges::contains(level.objects.at(cell), thing, &Object::thing)) return;
        if (fillsCell && roles.ofTile(level.tileAt(cell)).kind->medium == Medium::Solid) walls.insert(cell);
        objects.push_back({.id = newObjectId(), .cell = cell, .layer = layer, .thing = thing});
    });
    // A door or window that is put on a wall takes its place.
    paintTiles(level, reach, walls, {.type = "floor"});
    level.objects.add(std::move(objects));
}

void paintTrait(Level& level, const CellSet& cells, const std::string& trait, bool has) {
    level.traits.change(cells, [&](Names traits) {
        setMember(traits, trait, has);
        return traits;
    });
}

}  // namespace

Paint Paint::of(Level stamp, std::string name) {
    return {Kind::Stamp, {.type = std::move(name)}, std::make_shared<const Level>(std::move(stamp))};
}

void Paint::apply(Level& level, const Reach& reach, const CellSet& cells, const Stamping& stamping) const {
    if (!obstacle(level, reach).isEmpty()) return;
    Thing fitting = thing;
    switch (kind) {
        case Kind::Tile: paintTiles(level, reach, cells, thing); break;
        case Kind::Object:
            conform(fitting, *level.catalogue);
            paintObjects(level, reach, cells, fitting);
            break;
        case Kind::Gas:
            level.gas.fill(cells, level.catalogue->find(&Catalogue::mixtures, thing.type)->gas);
            break;
        case Kind::Area: level.areas.fill(reach.editableAreas(level, cells), thing); break;
        case Kind::Trait: paintTrait(level, cells, thing.type, true); break;
        case Kind::Stamp: applyStamp(level, reach, *stamp, cells, stamping); break;
    }
}

void Paint::erase(Level& level, const Reach& reach, const CellSet& cells) const {
    const Level before = level;
    switch (kind) {
        case Kind::Tile: paintTiles(level, reach, cells, {.type = "space"}); break;
        case Kind::Object:
            level.objects.remove(cells, [&](const Object& object) {
                const Object* top = reach.topObject(before, object.cell);
                return top && top->id == object.id;
            });
            break;
        case Kind::Gas: level.gas.fill(cells, std::nullopt); break;
        case Kind::Area: level.areas.fill(reach.editableAreas(level, cells), {}); break;
        case Kind::Trait:
            paintTrait(level, cells, thing.type, false);
            setObjectTrait(level, reach, cells, thing.type, false);
            break;
        case Kind::Stamp: clearCells(level, reach, cells, {}); break;
    }
}

QString Paint::obstacle(const Level& level, const Reach& reach) const {
    if (kind == Kind::Area && thing.type.empty()) return QObject::tr("Name a new area with the Area tool.");
    // The brush outlives a switch of tabs, and a change to the catalogue.
    const bool needsEntry = kind != Kind::Area && kind != Kind::Stamp && !thing.isForeign();
    if (needsEntry && !entry(level))
        return QObject::tr("This level's catalogue has no %1.").arg(label(level));
    if (kind != Kind::Tile && kind != Kind::Object) return {};
    if (thing.isTiled() && !thing.type.starts_with(tiled::shapeMark) &&
        !(level.tiled && (level.tiled->tileOfType(thing.type) || level.tiled->templateOf(thing))))
        return QObject::tr("%1 is from another map. Copy and paste it to bring its tileset along.")
            .arg(label(level));
    const LayerInfo& layer = reach.currentLayer(kind == Kind::Tile ? LayerKind::Tiles : LayerKind::Objects);
    if (!reach.mayEditLayer(layer.id))
        return QObject::tr("The layer %1 is hidden or locked.").arg(toQt(layer.name));
    if (!reach.shows(thing, {kind == Kind::Tile ? Holder::Kind::Tile : Holder::Kind::Object, layer.id}))
        return QObject::tr("%1 is hidden. Show it again in the Layers panel.").arg(label(level));
    return {};
}

const CatalogueEntry* Paint::entry(const Level& level) const {
    switch (kind) {
        case Kind::Tile: return level.catalogue->find(&Catalogue::tiles, thing.type);
        case Kind::Object: return level.catalogue->find(&Catalogue::objects, thing.type);
        case Kind::Gas: return level.catalogue->find(&Catalogue::mixtures, thing.type);
        case Kind::Trait: return level.catalogue->find(&Catalogue::traits, thing.type);
        default: return nullptr;
    }
}

QString Paint::label(const Level& level) const {
    if (kind == Kind::Stamp && thing.type.empty())
        return QObject::tr("Stamp of %1 × %2").arg(stamp->size.width).arg(stamp->size.height);
    if (kind == Kind::Area) return thing.type.empty() ? QObject::tr("New area") : toQt(areaName(thing));
    return entry(level) ? labelOf(*entry(level)) : toQt(thing.type);
}

Paint Paint::turned(Turn turn, Roles& roles) const {
    if (kind == Kind::Stamp) return of(turnedStamp(*stamp, turn), thing.type);
    Paint paint = *this;
    if (kind == Kind::Object) Turning(turn, {1, 1, 1}).turnObject(paint.thing, roles);
    if (kind == Kind::Tile) Turning(turn, {1, 1, 1}).turnTile(paint.thing);
    return paint;
}

void setObjectTrait(Level& level, const Reach& reach, const CellSet& cells, const std::string& trait,
                    bool has) {
    const Level before = level;
    level.objects.change(
        cells,
        [&](const Object& object) {
            if (!has) return reach.mayEdit(object) && std::ranges::contains(object.thing.traits, trait);
            const Object* top = reach.topObject(before, object.cell);
            return top && top->id == object.id;
        },
        [&](Thing& thing) { setMember(thing.traits, trait, has); });
}

Paint paintOfSeveral(const Level& level, std::span<const Paint> paints) {
    Level stamp = Level::blank({static_cast<int>(paints.size()), 1, 1}, level.catalogue->builtIn());
    stamp.profile = level.profile;
    stamp.tiled = level.tiled;
    for (int x = 0; x < stamp.size.width; ++x) {
        if (paints[x].kind == Paint::Kind::Tile) stamp.setTile({x, 0, 0}, {.top = paints[x].thing});
        if (paints[x].kind == Paint::Kind::Object) stamp.addObject(newObjectId(), {x, 0, 0}, paints[x].thing);
    }
    importEntries(stamp.catalogue.edit(), *level.catalogue, stamp);
    return Paint::of(std::move(stamp));
}

}  // namespace bulkhead
