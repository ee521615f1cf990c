#include "simcore/formats/extras.h"

#include <numeric>
#include <ranges>

#include "simcore/base/text.h"
#include "simcore/formats/native.h"
#include "simcore/level/links.h"
#include "simcore/level/reshape.h"
#include "simcore/level/roles.h"
#include "simcore/level/things.h"

namespace simcore {

namespace {

// Variables that say what stands for a thing in the map. No foreign name has a colon.
constexpr const char* typeMark = ":as";
constexpr std::string_view variableMark = ":var ";
constexpr const char* uniqueMark = ":unique";
constexpr const char* placeMark = ":place";

std::string takeMark(Thing& thing, const char* mark) {
    const std::string* bytes = findVariable(thing.variables, mark);
    std::string value = bytes ? *bytes : "";
    eraseVariable(thing.variables, mark);
    return value;
}

/// What stands for it in the map. Its type is empty if nothing does.
Thing takeWritten(Thing& thing) {
    Thing written{.type = takeMark(thing, typeMark)};
    std::erase_if(thing.variables, [&](const Variable& each) {
        if (each.name.starts_with(variableMark))
            written.variables.push_back({each.name.substr(variableMark.size()), each.bytes});
        return each.name.starts_with(variableMark);
    });
    return written;
}

template <class T>
CellSet usedCellsOf(const CellMap<T>& map) {
    return map.where([](const T&) { return true; });
}

/// In a .dmm, where the map's south-west corner lies stays the same when another program resizes it.
Cell originOf(const Level& level) {
    const Cell corner = level.dmm ? level.dmm->origin() : Cell{1, 1, 1};
    return {corner.x, -(corner.y + level.size.height - 1), 1};
}

class Restorer {
public:
    Restorer(Level& level, Level kept)
        : level_(level), kept_(std::move(kept)), shift_(kept_.origin - originOf(level)) {}

    void restore() {
        std::vector<Object> objects = takeOwnData(level_, kept_, shift_);
        level_.tiled = kept_.tiled;
        restoreTiles();
        usedCellsOf(kept_.areas).forEach([&](Cell cell) {
            Thing area = kept_.areas.at(cell);
            if (takeMark(area, typeMark) == areaName(level_.areas.at(cell))) level_.areas.set(cell, area);
        });
        restoreObjects(std::move(objects));
    }

private:
    void restoreTiles() {
        const CellMap<Tile> inMap = level_.layers.front().tiles;
        const int objectLayer = level_.layers.back().id;
        level_.layers.clear();
        for (const LayerInfo& layer : kept_.layers) level_.layers.push_back({layer});
        std::ranges::find(level_.layers, LayerKind::Tiles, &Layer::kind)->tiles = inMap;
        if (const int first = std::ranges::find(level_.layers, LayerKind::Objects, &Layer::kind)->id;
            first != objectLayer) {
            std::vector<Object> objects;
            std::exchange(level_.objects, {}).forEach([&](const Object& object) {
                objects.emplace_back(object).layer = first;
            });
            level_.objects.add(std::move(objects));
        }
        CellSet cells;
        for (const Layer& layer : kept_.layers) cells |= usedCellsOf(layer.tiles);
        cells.forEach([&](Cell cell) {
            Tile top = kept_.tileAt(cell);
            if (takeMark(top.top, typeMark) != inMap.at(cell).top.type) return;
            if (top.top.isPath()) top.top.variables = inMap.at(cell).top.variables;
            for (Layer& layer : level_.layers) layer.tiles.set(cell, kept_.layer(layer.id)->tiles.at(cell));
            level_.setTile(cell, top);
        });
    }

    struct Claim {
        Object object;
        Thing written;
        /// Whether the map had no other like that.
        bool wasUnique = false;
        int place = 0;
    };

    /// The object of the map that stands for it: where it was, else alike on that cell, else of its type
    /// there.
    const Object* partOnItsCell(const Claim& claim) const {
        const Object* best = nullptr;
        int bestScore = -1;
        int place = 0;
        for (const Object& candidate : level_.objects.at(claim.object.cell)) {
            const int score = (candidate.thing == claim.written ? 2 : 0) + (place++ == claim.place ? 1 : 0);
            if (candidate.thing.type != claim.written.type || claimed_.contains(candidate.id) ||
                score <= bestScore)
                continue;
            best = &candidate;
            bestScore = score;
        }
        return best;
    }

    /// If the map had just one like it, and still has, that has been moved.
    const Object* partElsewhere(const Claim& claim) const {
        if (!claim.wasUnique) return nullptr;
        std::vector<const Object*> alike;
        level_.objects.forEach([&](const Object& candidate) {
            if (candidate.thing == claim.written && !claimed_.contains(candidate.id))
                alike.push_back(&candidate);
        });
        return alike.size() == 1 ? alike.front() : nullptr;
    }

    void merge(Claim claim, const Object& part) {
        Object& object = claim.object;
        if (part.thing != claim.written) {
            // Another program has edited it. What the map can say of it, the map now says.
            Roles roles(level_);
            const Fields before = roles.of({.thing = claim.written}).fields();
            for (const auto& [name, value] : roles.of(part).fields()) {
                if ((!before.find(name) || *before.find(name) != value) &&
                    roles.of(object).role.fields.find(name))
                    object.thing.fields.set(name, value);
            }
            if (givenName(part.thing) != givenName(claim.written)) object.thing.fields.erase("name");
            object.thing.variables = part.thing.variables;
        }
        object.cell = part.cell;
        claimed_.insert(object.id);
        const std::span<const Object> present = level_.objects.at(part.cell);
        std::vector<Object> stack(present.begin(), present.end());
        stack[&part - present.data()] = std::move(object);
        level_.objects.setStack(stack.front().cell, stack);
    }

    void restoreObjects(std::vector<Object> objects) {
        std::vector<Claim> own;
        std::vector<Claim> unmatched;
        std::set<ObjectId> keptIds;
        for (Object& object : objects) {
            keptIds.insert(object.id);
            Claim claim{.object = {},
                        .written = takeWritten(object.thing),
                        .wasUnique = !takeMark(object.thing, uniqueMark).empty(),
                        .place = parseNumber<int>(takeMark(object.thing, placeMark)).value_or(0)};
            claim.object = std::move(object);
            (claim.written.type.empty() ? own : unmatched).push_back(std::move(claim));
        }
        freeIds(keptIds);
        for (const auto find : {&Restorer::partOnItsCell, &Restorer::partElsewhere}) {
            std::erase_if(unmatched, [&](const Claim& claim) {
                const Object* part = (this->*find)(claim);
                if (part) merge(claim, *part);
                return part != nullptr;
            });
        }
        // From the top down, so that each place still counts only the map's objects.
        for (Claim& claim : own | std::views::reverse) {
            const Cell cell = claim.object.cell;
            if (!level_.size.contains(cell)) {
                keepAsStray(level_, std::move(claim.object));
                continue;
            }
            std::vector<Object> stack(level_.objects.at(cell).begin(), level_.objects.at(cell).end());
            stack.insert(stack.begin() + std::clamp<int>(claim.place, 0, static_cast<int>(stack.size())),
                         std::move(claim.object));
            level_.objects.setStack(cell, stack);
        }
        for (Claim& claim : unmatched) keepAsStray(level_, std::move(claim.object));
    }

    /// An id that the map derives may be one that a kept object, since moved, was given when it was first
    /// read.
    void freeIds(const std::set<ObjectId>& taken) {
        std::vector<Cell> cells;
        level_.objects.forEach([&](const Object& object) {
            if (taken.contains(object.id)) cells.push_back(object.cell);
        });
        for (const Cell cell : cells) {
            std::vector<Object> stack(level_.objects.at(cell).begin(), level_.objects.at(cell).end());
            for (Object& object : stack) {
                while (taken.contains(object.id))
                    object.id = static_cast<ObjectId>(Hasher().add(object.id).value());
            }
            level_.objects.setStack(cell, stack);
        }
    }

    Level& level_;
    Level kept_;
    Cell shift_;
    std::set<ObjectId> claimed_;
};

}  // namespace

std::filesystem::path extrasPathOf(const std::filesystem::path& map) {
    return std::filesystem::path(map) += ".extras";
}

bool hasOwnData(const Level& level, const Settings& plain) {
    const Level blank = Level::blank(level.size, level.catalogue->builtIn());
    return level.settings != plain || level.deckNames != blank.deckNames ||
           level.catalogue != blank.catalogue || level.score != blank.score || !level.probes->empty() ||
           !level.fields.empty() || !level.variables->empty() || !usedCellsOf(level.traits).empty() ||
           !usedCellsOf(level.accepted).empty();
}

std::vector<Object> takeOwnData(Level& level, Level& kept, Cell shift) {
    std::vector<Object> objects;
    std::exchange(kept.objects, {}).forEach([&](const Object& object) {
        objects.emplace_back(object).cell = object.cell + shift;
    });
    resize(kept, level.size.width, level.size.height, shift);
    std::vector decks(level.size.decks, -1);
    std::iota(decks.begin(), decks.begin() + std::min(level.size.decks, kept.size.decks), 0);
    arrangeDecks(kept, decks);

    level.settings = kept.settings;
    level.deckNames = kept.deckNames;
    level.catalogue = kept.catalogue;
    level.meanings = kept.meanings;
    level.fields = kept.fields;
    level.score = kept.score;
    level.probes = kept.probes;
    level.variables = kept.variables;
    level.traits = kept.traits;
    level.accepted = kept.accepted;
    level.gas = kept.gas;
    return objects;
}

void keepAsStray(Level& level, Object object) {
    if (!object.thing.type.starts_with(strayMark)) object.thing.type.insert(0, strayMark);
    object.cell = level.size.nearest(object.cell);
    level.objects.add(std::move(object));
}

Extras::Extras(const Level& level, const Settings& plain)
    : level_(level), kept_(level), linked_(linkedObjects(level)) {
    kept_.origin = originOf(level);
    kept_.objects = {};
    kept_.areas = {};
    kept_.gas = {};
    kept_.profile = nullptr;
    kept_.dmm = nullptr;
    for (Layer& layer : kept_.layers) layer.tiles = {};
    const Level blank = Level::blank(level.size, level.catalogue->builtIn());
    isNeeded_ = hasOwnData(level, plain) || level.tiled ||
                !std::ranges::equal(level.layers, blank.layers, {}, &Layer::name, &Layer::name);
}

void Extras::keepTile(Cell cell, const std::string& writtenAs) {
    isNeeded_ = true;
    for (Layer& layer : kept_.layers) layer.tiles.set(cell, level_.layer(layer.id)->tiles.at(cell));
    Tile top = level_.tileAt(cell);
    top.top.variables.push_back({typeMark, writtenAs});
    kept_.setTile(cell, top);
}

void Extras::keepArea(Cell cell, const std::string& writtenAs) {
    isNeeded_ = true;
    Thing area = level_.areas.at(cell);
    area.variables.push_back({typeMark, writtenAs});
    kept_.areas.set(cell, area);
}

void Extras::keepGas(Cell cell) {
    isNeeded_ = true;
    kept_.gas.set(cell, level_.gas.at(cell));
}

void Extras::keepObject(const Object& object, const Thing* written, int place) {
    isNeeded_ = true;
    Object marked = object;
    Variables& marks = marked.thing.variables;
    if (written) {
        marks.push_back({typeMark, written->type});
        for (const Variable& variable : written->variables)
            marks.push_back({std::string(variableMark) + variable.name, variable.bytes});
    }
    marks.push_back({placeMark, fmt::to_string(place)});
    kept_.objects.add(std::move(marked));
}

std::string Extras::bytes(const std::filesystem::path& folder) const {
    if (!isNeeded_) return {};
    std::unordered_map<std::uint64_t, int> counts;
    for (const Thing* atom : written_) ++counts[contentHash(*atom)];
    Level kept = kept_;
    changeThings(
        kept,
        [&](Thing thing, Holder holder) {
            return holder.kind == Holder::Kind::Object && counts[contentHash(takeWritten(thing))] == 1;
        },
        [](Thing& thing, Holder) { thing.variables.push_back({uniqueMark, "1"}); });
    return writeNative(kept, folder);
}

void restoreExtras(Level& level, std::string_view text, const std::filesystem::path& file,
                   const Library& library) {
    Restorer(level, require(readNative(text, file.string(), library, level.profile))).restore();
}

}  // namespace simcore
