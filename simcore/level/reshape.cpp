#include "simcore/level/reshape.h"

#include <numeric>

#include "simcore/level/things.h"
#include "simcore/score/score_edits.h"

namespace simcore {

namespace {

/// Fields that name a tile must go on naming the same one.
void moveTileFields(Level& level, const std::function<Cell(Cell)>& moved) {
    const auto namesTile = [](const Fields::Entry& entry) {
        return std::holds_alternative<Cell>(entry.second);
    };
    const auto moveIn = [&](Fields& fields) {
        for (const Fields::Entry& entry : Fields(fields)) {
            if (namesTile(entry)) fields.set(entry.first, moved(std::get<Cell>(entry.second)));
        }
    };
    changeThings(
        level, [&](const Thing& thing, Holder) { return std::ranges::any_of(thing.fields, namesTile); },
        [&](Thing& thing, Holder) { moveIn(thing.fields); });
    for (std::size_t i = 0; i < level.probes->size(); ++i) {
        if ((*level.probes)[i].hasCell()) level.probes.edit()[i].cell = moved((*level.probes)[i].cell);
    }
    if (level.score)
        changeCues(
            level.score.edit(),
            [&](int, const Cue& cue) { return std::ranges::any_of(cue.arguments, namesTile); },
            [&](Cue& cue) { moveIn(cue.arguments); });
}

/// Calls `change` on each map of cells, with the keys that a .dmm had, so that its diff stays small.
template <class Change>
void changeEachMap(Level& level, Change change) {
    for (Layer& layer : level.layers) change(layer.tiles);
    forEachCellProperty([&](auto map) { change(level.*map); });
    if (!level.dmm) return;
    auto layout = std::make_shared<DmmLayout>(*level.dmm);
    change(layout->keys);
    level.dmm = std::move(layout);
}

}  // namespace

void arrangeDecks(Level& level, std::span<const int> sources) {
    const Names names = std::exchange(level.deckNames, {});
    for (const int source : sources) level.deckNames.push_back(source < 0 ? "" : names[source]);
    level.size.decks = static_cast<int>(sources.size());
    changeEachMap(level, [&](auto& map) { map.arrangeDecks(sources); });
    level.objects.arrangeDecks(sources);
    moveTileFields(level, [&](Cell cell) {
        const auto deck = std::ranges::find(sources, cell.z);
        return deck == sources.end() ? cell : Cell{cell.x, cell.y, static_cast<int>(deck - sources.begin())};
    });
}

void resize(Level& level, int width, int height, Cell shift) {
    const Extent old = std::exchange(level.size, {width, height, level.size.decks});
    // An infinite map has no edge to count from, so its tiles keep their coordinates.
    if (level.tiled && level.tiled->isInfinite) level.origin = level.origin - shift;
    CellSet kept;
    for (int z = 0; z < old.decks; ++z) {
        kept |= CellSet::rectangle(
            {std::max(shift.x, 0), std::max(shift.y, 0), z},
            {std::min(width, old.width + shift.x) - 1, std::min(height, old.height + shift.y) - 1, z});
    }
    changeEachMap(level, [&](auto& map) {
        const auto from = std::exchange(map, {});
        map.copy(kept, from, [&](Cell cell) { return cell - shift; });
    });
    std::vector<Object> objects;
    std::exchange(level.objects, {}).forEach([&](const Object& object) {
        if (level.size.contains(object.cell + shift)) objects.emplace_back(object).cell = object.cell + shift;
    });
    level.objects.add(std::move(objects));
    moveTileFields(level, [&](Cell cell) { return cell + shift; });
}

void enlarge(Level& level, Extent size, Cell shift) {
    if (level.size.width != size.width || level.size.height != size.height)
        resize(level, size.width, size.height, shift);
    std::vector decks(size.decks, -1);
    std::iota(decks.begin(), decks.begin() + level.size.decks, 0);
    arrangeDecks(level, decks);
}

int depthOf(const Level& level, const LayerInfo& layer) {
    int depth = 0;
    // The count ends a ring of groups.
    for (const Layer* group = level.layer(layer.group); group && depth < std::ssize(level.layers);
         group = level.layer(group->group))
        ++depth;
    return depth;
}

void moveLayer(Level& level, int id, int step) {
    const Layer* layer = level.layer(id);
    if (!layer) return;
    // A group comes after its layers, so each layer of a group starts where the one before it ends.
    std::vector<std::ptrdiff_t> ends;
    for (const Layer& each : level.layers) {
        if (each.group == layer->group) ends.push_back(&each - level.layers.data() + 1);
    }
    const std::ptrdiff_t lower =
        std::ranges::find(ends, layer - level.layers.data() + 1) - ends.begin() - (step < 0 ? 1 : 0);
    if (lower < 0 || lower + 1 >= std::ssize(ends)) return;
    const int depth = depthOf(level, *layer);
    std::ptrdiff_t start = ends[lower] - 1;
    while (start > 0 && depthOf(level, level.layers[start - 1]) > depth) --start;
    std::rotate(level.layers.begin() + start, level.layers.begin() + ends[lower],
                level.layers.begin() + ends[lower + 1]);
}

}  // namespace simcore
