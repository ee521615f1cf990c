#include "editor/document/reach.h"

#include <ranges>

namespace bulkhead {

Reach::Reach(const Level& level, Roles& roles, Focus focus) : roles_(&roles), focus_(std::move(focus)) {
    for (const Layer& layer : level.layers) {
        layers_.push_back({.id = layer.id, .name = layer.name, .kind = layer.kind});
        const Layer* holder = &layer;
        // The count ends a ring of groups.
        for (std::size_t depth = 0; holder && depth < level.layers.size();
             ++depth, holder = level.layer(holder->group)) {
            if (!holder->visible) hiddenLayers_.push_back(layer.id);
            if (holder->locked) lockedLayers_.push_back(layer.id);
        }
    }
}

Reach Reach::unlocked() const {
    Reach copy = *this;
    copy.lockedLayers_.clear();
    return copy;
}

bool Reach::shows(const Thing& thing, Holder holder) const {
    if (!showsLayer(holder.layer)) return false;
    if (focus_.hiddenTypes.empty() || thing.type.empty()) return true;
    std::string_view kind;
    if (holder.kind == Holder::Kind::Object) kind = roles_->ofObject(thing).type->name;
    if (holder.kind == Holder::Kind::Tile) kind = roles_->ofTileThing(thing).kind->name;
    return std::ranges::none_of(focus_.hiddenTypes, [&](const std::string& hidden) {
        return hidden == kind || isUnder(thing.type, hidden);
    });
}

bool Reach::mayEdit(const Thing& thing, Holder holder) const {
    return mayEditLayer(holder.layer) && shows(thing, holder);
}

bool Reach::mayEditLayer(int id) const {
    return !std::ranges::contains(lockedLayers_, id) && showsLayer(id);
}

const Tile& Reach::shownTile(const Level& level, Cell cell) const {
    if (hiddenLayers_.empty() && focus_.hiddenTypes.empty() && !level.tiled) return level.tileAt(cell);
    for (const Layer& layer : level.layers | std::views::reverse) {
        const Tile& tile = layer.tiles.at(cell);
        if (!tile.top.type.empty() && shows(tile.top, {Holder::Kind::Tile, layer.id})) return tile;
    }
    return *Cow<Tile>();
}

const Object* Reach::topObject(const Level& level, Cell cell) const {
    const Object* top = nullptr;
    int highest = -1;
    for (const Object& object : level.objects.at(cell)) {
        const ObjectType& type = *roles_->of(object).role.type;
        if (type.sprite == "none" || type.height < highest || !mayEdit(object)) continue;
        highest = type.height;
        top = &object;
    }
    return top;
}

const LayerInfo& Reach::currentLayer(LayerKind kind) const {
    const int wanted = kind == LayerKind::Tiles ? focus_.tileLayer : focus_.objectLayer;
    const LayerInfo* found = &*Cow<LayerInfo>();
    for (const LayerInfo& layer : layers_) {
        if (layer.kind == kind && (found->id == 0 || found->id != wanted)) found = &layer;
    }
    return *found;
}

CellSet Reach::editableTiles(const Layer& layer, CellSet cells) const {
    if (layer.kind != LayerKind::Tiles || !mayEditLayer(layer.id)) return {};
    if (focus_.hiddenTypes.empty()) return cells;
    return layer.tiles.among(
        cells, [&](const Tile& tile) { return shows(tile.top, {Holder::Kind::Tile, layer.id}); });
}

CellSet Reach::editableAreas(const Level& level, CellSet cells) const {
    if (focus_.hiddenTypes.empty()) return cells;
    return level.areas.among(cells, [&](const Thing& area) { return shows(area, {Holder::Kind::Area}); });
}

}  // namespace bulkhead
