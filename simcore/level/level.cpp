#include "simcore/level/level.h"

namespace simcore {

std::optional<Message> sizeProblem(Extent size) {
    if (size.width < 1 || size.height < 1 || size.decks < 1)
        return Message("A level needs at least one cell.");
    if (size.width <= maxLevelSide && size.height <= maxLevelSide && size.decks <= maxDecks &&
        size.count() <= maxLevelCells) {
        return std::nullopt;
    }
    return Message("{0} x {1} x {2} cells is past the limit of {3} a side, {4} decks and {5} cells in all.",
                   size.width, size.height, size.decks, maxLevelSide, maxDecks, maxLevelCells);
}

Description<Settings> Settings::describe() {
    return Description<Settings>()
        .field(&Settings::name, {.name = "name", .label = "Name", .help = "The level's title."})
        .field(&Settings::mixing, {.name = "mixing",
                                   .label = "Mixing rule",
                                   .help = "How neighbouring cells share gas.",
                                   .choices = {"interpolated", "legacy", "gated", "capped"}})
        .field(&Settings::outside, {.name = "outside",
                                    .label = "Outside",
                                    .help = "The mixture that surrounds the station.",
                                    .refersTo = "mixtures"})
        .field(&Settings::ambiencePeriod, {.name = "ambience_period",
                                           .label = "Ambience every",
                                           .help = "How often the listener's surroundings are checked.",
                                           .unit = "s",
                                           .min = 0.5,
                                           .max = 1e5})
        .field(&Settings::ambienceRadius, {.name = "ambience_radius",
                                           .label = "Trait radius",
                                           .help = "How near a trait must be to count, through walls too.",
                                           .unit = "tiles",
                                           .min = 0,
                                           .max = 64})
        .field(&Settings::cameraBuffer,
               {.name = "camera_buffer",
                .label = "Camera buffer",
                .help = "How long a watched chunk waits after a change before it updates.",
                .unit = "s",
                .min = 0,
                .max = 60})
        .field(&Settings::hasContinuousContacts, {.name = "continuous_contacts",
                                                  .label = "Slides and rolls",
                                                  .help = "Without them, only impacts sound."})
        .field(
            &Settings::takesQuietestVoice,
            {.name = "take_quietest_voice",
             .label = "Take over voices",
             .help = "When all voices are in use, a new sound takes the quietest. Otherwise it is dropped."});
}

Description<LayerInfo> LayerInfo::describe() {
    return Description<LayerInfo>()
        .field(&LayerInfo::id, {.name = "id", .min = 1, .max = 1e9, .required = true})
        .field(&LayerInfo::name, {.name = "name"})
        .field(&LayerInfo::kind,
               {.name = "kind", .choices = {"tiles", "objects", "group", "image"}, .required = true})
        .field(&LayerInfo::group, {.name = "group", .min = 0, .max = 1e9})
        .field(&LayerInfo::visible, {.name = "visible"})
        .field(&LayerInfo::locked, {.name = "locked"});
}

Level Level::blank(Extent size, std::shared_ptr<const Catalogue> builtIn) {
    Level level;
    level.size = size;
    level.deckNames.resize(size.decks);
    level.layers = {{{.id = 1, .name = "Tiles"}}, {{.id = 2, .name = "Objects", .kind = LayerKind::Objects}}};
    level.catalogue.edit().base = std::move(builtIn);
    return level;
}

std::string Level::meaningOf(const Thing& thing) const {
    return tiled && thing.isTiled() ? tiled->meaningOf(thing, *meanings, *catalogue) : "";
}

bool Level::isOverlay(const Tile& tile) const {
    if (!tiled || !tile.top.isTiled()) return false;
    const std::string name = meaningOf(tile.top);
    if (const ObjectType* type = catalogue->objectMeant(name)) return type->barrier != Barrier::Cell;
    return name.empty() || !catalogue->find(&Catalogue::tiles, name);
}

const Tile& Level::tileAt(Cell cell) const {
    const Tile* found = nullptr;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const auto index = layer->kind == LayerKind::Tiles ? layer->tiles.indexAt(cell) : 0;
        if (index == 0) continue;
        if (found && !isOverlay(*found)) break;
        found = &layer->tiles.value(index);
        if (!tiled) break;
    }
    return found ? *found : *Cow<Tile>();
}

void Level::setTile(Cell cell, const Tile& tile) {
    auto target = std::ranges::find(layers, LayerKind::Tiles, &Layer::kind);
    for (auto layer = target; layer != layers.end(); ++layer) {
        if (layer->tiles.indexAt(cell) == 0) continue;
        target = layer;
        if (tile.top.type.empty()) layer->tiles.setIndex(cell, 0);
    }
    if (target != layers.end()) target->tiles.set(cell, tile);
}

void Level::addObject(ObjectId id, Cell cell, Thing thing) {
    const auto layer = std::ranges::find(layers, LayerKind::Objects, &Layer::kind);
    objects.add(
        {.id = id, .cell = cell, .layer = layer == layers.end() ? 0 : layer->id, .thing = std::move(thing)});
}

const Layer* Level::layer(int id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

GasSpec Level::outsideGas() const {
    const NamedMixture* mixture = catalogue->find(&Catalogue::mixtures, settings.outside);
    return mixture ? mixture->gas : GasSpec();
}

}  // namespace simcore
