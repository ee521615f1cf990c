#include "simcore/formats/diff.h"

#include <fmt/ranges.h>
#include <ranges>

#include "simcore/formats/json_text.h"
#include "simcore/formats/outline.h"
#include "simcore/level/catalogue_list.h"
#include "simcore/level/changes.h"
#include "simcore/level/links.h"
#include "simcore/level/reshape.h"
#include "simcore/level/things.h"

namespace simcore {

namespace {

std::string textOf(const Thing& thing) {
    Names parts;
    for (const auto& [name, value] : thing.fields) parts.push_back(name + " = " + json::of(value));
    for (const auto& [name, bytes] : thing.variables) parts.push_back(fmt::format("{} = {}", name, bytes));
    if (!thing.traits.empty()) parts.push_back("traits = " + json::of(Value(thing.traits)));
    return parts.empty() ? thing.type : fmt::format("{}{{{}}}", thing.type, fmt::join(parts, "; "));
}

std::string textOf(const Object& object) {
    return object.offset == Vec2()
               ? textOf(object.thing)
               : fmt::format("{} +({}, {})", textOf(object.thing), object.offset.x, object.offset.y);
}

/// All its layers, from the lowest.
std::string tilesText(const Level& level, Cell cell) {
    Names parts;
    for (const Layer& layer : level.layers) {
        const Tile& tile = layer.tiles.at(cell);
        for (const Thing& under : tile.beneath) parts.push_back(textOf(under));
        if (!tile.top.type.empty()) parts.push_back(textOf(tile.top));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string gasText(const std::optional<GasSpec>& gas) {
    return gas ? json::of(described<GasSpec>().statedValues(*gas)) : "";
}

/// The same level in a box of that size, moved by `shift`.
Level boxed(Level level, Extent size, Cell shift) {
    level.dmm = nullptr;
    enlarge(level, size, shift);
    return level;
}

/// Each format has ids of its own, so a link counts as the same if it leads to the same type on the same
/// tile.
void matchLinks(Level& older, const Level& newer) {
    const std::set<ObjectId> linked = linkedObjects(older);
    std::map<ObjectId, ObjectId> matches;
    older.objects.forEach([&](const Object& object) {
        if (!linked.contains(object.id) || newer.objects.find(object.id, object.cell)) return;
        const auto isAlike = [&](const Object& other) { return other.thing.type == object.thing.type; };
        auto place = std::count_if(older.objects.at(object.cell).data(), &object, isAlike);
        for (const Object& other : newer.objects.at(object.cell)) {
            if (isAlike(other) && place-- == 0) matches[object.id] = other.id;
        }
    });
    if (matches.empty()) return;
    const Relinking matched = [&](ObjectId id) { return matches.contains(id) ? matches.at(id) : id; };
    changeThings(
        older, [](const Thing& thing, Holder) { return !thing.fields.empty(); },
        [&](Thing& thing, Holder) { relink(thing.fields, matched); });
    if (older.score) relink(older.score.edit(), matched);
}

class Differ {
public:
    void note(const char* subject, std::optional<Cell> at, const std::string& before,
              const std::string& after) {
        if (before == after) return;
        const Difference::Kind ifGone = after.empty() ? Difference::Kind::Removed : Difference::Kind::Changed;
        found.push_back({before.empty() ? Difference::Kind::Added : ifGone, subject, at, before, after});
    }

    void compareWholes(const Level& older, const Level& newer) {
        const auto sizeText = [](Extent size) {
            return fmt::format("{} x {} x {}", size.width, size.height, size.decks);
        };
        note("size", std::nullopt, sizeText(older.size), sizeText(newer.size));
        const Fields settings = described<Settings>().values(newer.settings);
        for (const auto& [name, value] : described<Settings>().values(older.settings))
            note("setting", std::nullopt, name + " = " + json::of(value),
                 name + " = " + json::of(*settings.find(name)));
        Meanings meanings = *older.meanings;
        meanings.insert(newer.meanings->begin(), newer.meanings->end());
        for (const auto& entry : meanings) {
            const auto text = [&](const Level& level) {
                return level.meanings->contains(entry.first)
                           ? entry.first + " = " + level.meanings->at(entry.first)
                           : "";
            };
            note("meaning", std::nullopt, text(older), text(newer));
        }
        for (const Probe& probe : *older.probes) {
            if (!std::ranges::contains(*newer.probes, probe)) note("probe", std::nullopt, probe.name, "");
        }
        for (const Probe& probe : *newer.probes) {
            if (!std::ranges::contains(*older.probes, probe)) note("probe", std::nullopt, "", probe.name);
        }
        for (const CatalogueList* list : CatalogueList::all()) {
            Names names = list->names(*older.catalogue);
            for (const std::string& name : list->names(*newer.catalogue)) setMember(names, name, true);
            for (const std::string& name : names) {
                const CatalogueEntry* was = list->find(*older.catalogue, name);
                const CatalogueEntry* is = list->find(*newer.catalogue, name);
                const std::string text = list->key + ' ' + name;
                note("catalogue", std::nullopt, was ? text : "", is ? text : "");
                if (was && is && !list->areEqual(*was, *is))
                    found.push_back({Difference::Kind::Changed, "catalogue", std::nullopt, text, text});
            }
        }
    }

    /// A path is the same if it is written the same, or leads to the same file.
    void compareOutlines(const Level& older, const Level& newer) {
        const Outline before = outlineOf(older);
        const Outline moved = outlineOf(older, newer.tiled ? newer.tiled->folder : "");
        const Outline after = outlineOf(newer);
        Outline all = before;
        all.insert(after.begin(), after.end());
        for (const std::string& key : all | std::views::keys) {
            const auto text = [&](const Outline& outline) {
                return outline.contains(key) ? key + " = " + outline.at(key) : "";
            };
            if (text(moved) != text(after)) note("property", std::nullopt, text(before), text(after));
        }
    }

    /// Tracks are matched by name, and then compared bar by bar.
    void compareScores(const Score& older, const Score& newer) {
        const auto noteIf = [&](bool differs, const std::string& what) {
            if (differs) found.push_back({Difference::Kind::Changed, "score", std::nullopt, what, what});
        };
        noteIf(static_cast<const ScoreInfo&>(older) != newer, "soundtrack, first beat or groups");
        noteIf(older.tempos != newer.tempos, "tempos");
        noteIf(older.meters != newer.meters, "meters");
        noteIf(older.markers != newer.markers, "markers");
        std::vector<Cow<Track>> gone = older.tracks;
        for (const Cow<Track>& track : newer.tracks) {
            const std::string name = "track " + track->name;
            const auto was =
                std::ranges::find(gone, track->name, [](const Cow<Track>& old) { return old->name; });
            if (was == gone.end()) {
                note("score", std::nullopt, "", name);
                continue;
            }
            noteIf(static_cast<const TrackInfo&>(**was) != *track || (*was)->mapping != track->mapping, name);
            for (int bar = 0; bar < std::max(std::ssize((*was)->measures), std::ssize(track->measures));
                 ++bar)
                noteIf((*was)->at(bar) != track->at(bar), fmt::format("{}, bar {}", name, bar + 1));
            gone.erase(was);
        }
        for (const Cow<Track>& track : gone) note("score", std::nullopt, "track " + track->name, "");
    }

    void compareCell(const Level& older, const Level& newer, Cell cell, Cell at) {
        note("tile", at, tilesText(older, cell), tilesText(newer, cell));
        note("area", at, textOf(older.areas.at(cell)), textOf(newer.areas.at(cell)));
        note("gas", at, gasText(older.gas.at(cell)), gasText(newer.gas.at(cell)));
        note("traits", at, fmt::to_string(fmt::join(older.traits.at(cell), ", ")),
             fmt::to_string(fmt::join(newer.traits.at(cell), ", ")));
        note("accepted finding", at, fmt::to_string(fmt::join(older.accepted.at(cell), ", ")),
             fmt::to_string(fmt::join(newer.accepted.at(cell), ", ")));
        std::vector<Object> gone(older.objects.at(cell).begin(), older.objects.at(cell).end());
        std::vector<Object> come;
        for (const Object& object : newer.objects.at(cell)) {
            const auto same = std::ranges::find_if(gone, [&](const Object& old) {
                return old.thing == object.thing && old.offset == object.offset;
            });
            if (same == gone.end()) come.push_back(object);
            if (same != gone.end()) gone.erase(same);
        }
        for (const Object& object : come) {
            const auto was = std::ranges::find_if(
                gone, [&](const Object& old) { return old.thing.type == object.thing.type; });
            note("object", at, was == gone.end() ? "" : textOf(*was), textOf(object));
            if (was != gone.end()) gone.erase(was);
        }
        for (const Object& object : gone) note("object", at, textOf(object), "");
    }

    std::vector<Difference> found;
};

}  // namespace

std::vector<Difference> differences(const LevelFile& older, const LevelFile& newer) {
    Differ differ;
    differ.compareWholes(older.level, newer.level);
    // Each format has layers and properties in its own way.
    if (older.format == newer.format) differ.compareOutlines(older.level, newer.level);

    // An infinite map grows to any side, a .dmm northward, and the other formats southward.
    const Cell corner{std::min(older.level.origin.x, newer.level.origin.x),
                      std::min(older.level.origin.y, newer.level.origin.y), 1};
    const Extent one = older.level.size;
    const Extent other = newer.level.size;
    const auto shiftOf = [&](const Level& level) {
        return level.origin - corner +
               Cell{0,
                    newer.format == Format::Dmm ? std::max(one.height, other.height) - level.size.height : 0,
                    0};
    };
    const Cell oldShift = shiftOf(older.level);
    const Cell newShift = shiftOf(newer.level);
    const Extent box{std::max(one.width + oldShift.x, other.width + newShift.x),
                     std::max(one.height + oldShift.y, other.height + newShift.y),
                     std::max(one.decks, other.decks)};
    // Maps that lie very far apart have no tile in common.
    if (box.width > 2 * maxLevelSide || box.height > 2 * maxLevelSide) {
        differ.note("origin", std::nullopt, older.coordinates().text({}), newer.coordinates().text({}));
        return std::move(differ.found);
    }
    Level before = boxed(older.level, box, oldShift);
    const Level after = boxed(newer.level, box, newShift);
    matchLinks(before, after);
    differ.compareScores(*before.score, *after.score);
    std::vector<Cell> cells;
    if (before.layers.size() == after.layers.size()) {
        changesBetween(before, after).cells.forEach([&](Cell cell) { cells.push_back(cell); });
    } else {
        // With other layers, any cell may differ.
        for (std::size_t i = 0; i < box.count(); ++i) cells.push_back(box.cellAt(i));
    }
    std::ranges::sort(cells);
    for (const Cell cell : cells) differ.compareCell(before, after, cell, cell - newShift);
    return std::move(differ.found);
}

}  // namespace simcore
