#include "simcore/vision/coverage.h"

#include <queue>

namespace simcore {

namespace {

/// Picks views that cover the wanted cells: greedily, and then without those that others have made needless.
class Cover {
public:
    Cover(const Sight& sight, Lens lens, const CellSet& wanted)
        : sight_(sight), lens_(std::move(lens)), wanted_(wanted), rest_(wanted.chunks()) {}

    std::vector<Cell> choose(const CellSet& places) {
        // A place can only gain less as others are chosen, so few need be looked at again.
        std::priority_queue<std::tuple<std::size_t, bool, Cell>> queue;
        places.forEach(
            [&](Cell cell) { queue.emplace(gainAt(cell), wallOf(sight_, cell).has_value(), cell); });
        std::vector<Cell> chosen;
        while (!queue.empty()) {
            const auto [earlier, isOnWall, cell] = queue.top();
            queue.pop();
            const std::size_t gain = gainAt(cell);
            if (gain == 0) continue;
            if (gain < earlier) {
                queue.emplace(gain, isOnWall, cell);
                continue;
            }
            chosen.push_back(cell);
            sight_.forEachSeen({.cell = cell, .lens = lens_},
                               [&](Cell chunk, const CellMask& seen) { rest_[chunk] &= ~seen; });
            count(cell, 1);
        }
        std::erase_if(chosen, [&](Cell cell) {
            const bool isNeedless = count(cell, -1);
            if (!isNeedless) count(cell, 1);
            return isNeedless;
        });
        return chosen;
    }

    static std::optional<Face> wallOf(const Sight& sight, Cell cell) {
        for (const Face face : sideFaces) {
            if (sight.isOpaque(neighbour(cell, face))) return face;
        }
        return std::nullopt;
    }

private:
    std::size_t gainAt(Cell cell) {
        std::size_t gain = 0;
        sight_.forEachSeen({.cell = cell, .lens = lens_},
                           [&](Cell chunk, const CellMask& seen) { gain += (rest_[chunk] & seen).count(); });
        return gain;
    }

    /// Adds to the count of each wanted cell that is seen from there. True if none is then 0.
    bool count(Cell from, int change) {
        bool areAllSeen = true;
        sight_.forEachSeen({.cell = from, .lens = lens_}, [&](Cell chunk, const CellMask& seen) {
            auto& counts = counts_[chunk];
            forEachIn(seen & wanted_.inChunk(chunk),
                      [&](int i) { areAllSeen = (counts[i] += change) > 0 && areAllSeen; });
        });
        return areAllSeen;
    }

    const Sight& sight_;
    Lens lens_;
    const CellSet& wanted_;
    std::map<Cell, CellMask> rest_;
    std::map<Cell, std::array<int, chunkCells>> counts_;
};

}  // namespace

void Coverage::update(const Sight& sight, Cell chunk) {
    Counts counts{};
    sight.forEachViewOf(chunk, {}, [&](const CellMask& cells) {
        forEachIn(cells, [&](int i) { counts[i] += counts[i] < 255 ? 1 : 0; });
    });
    if (counts != inChunk(chunk)) counts_.edit(chunk) = counts;
}

std::vector<AreaCoverage> coverageByArea(const Level& level, const Coverage& coverage) {
    Roles roles(level);
    std::map<std::string, AreaCoverage> byName;
    std::vector<AreaCoverage*> ofIndex(level.areas.valueCount());
    const Extent chunks = chunksOf(level.size);
    for (std::size_t number = 0; number < chunks.count(); ++number) {
        const Cell chunk = chunks.cellAt(number);
        const auto& areas = level.areas.chunk(chunk);
        const Coverage::Counts& counts = coverage.inChunk(chunk);
        roles.forEachTileIn(level, chunk, [&](int i, const Tile&, const Role& role) {
            if (role.kind->medium != Medium::Air) return;
            AreaCoverage*& area = ofIndex[areas[i]];
            if (!area) area = &byName[areaName(level.areas.value(areas[i]))];
            if (area->tiles == 0 || (counts[i] == 0 && area->seen == area->tiles))
                area->sample = cellInChunk(chunk, i);
            ++area->tiles;
            area->seen += counts[i] > 0 ? 1 : 0;
        });
    }
    std::vector<AreaCoverage> all;
    for (const auto& [name, area] : byName) all.emplace_back(area).area = name;
    std::ranges::stable_sort(all, {}, [](const AreaCoverage& area) {
        return static_cast<double>(area.seen) / static_cast<double>(area.tiles);
    });
    return all;
}

std::vector<Object> suggestCameras(const Level& level, const Sight& sight, const CellSet& cells) {
    Roles roles(level);
    CellSet floors;
    CellSet wanted;
    for (const auto& [chunk, mask] : cells.chunks()) {
        const Passages passages = roles.survey(level, chunk);
        CellMask open;
        forEachIn(mask, [&](int i) {
            open[i] = passages[i].medium == Medium::Air && passages[i].closed != everyFace;
        });
        floors.insert(chunk, open);
        wanted.insert(chunk, open & ~sight.seenIn(chunk));
    }
    const Thing plain{.type = "camera"};
    const auto* range = roles.ofObject(plain).fields.get<std::int64_t>("range");
    const Lens lens{.range = range ? static_cast<int>(*range) : Lens().range};
    const FieldInfo& facing = *findField(described<Placement>().fields(), "facing");
    std::vector<Object> cameras;
    for (const Cell cell : Cover(sight, lens, wanted).choose(floors)) {
        Object& camera = cameras.emplace_back(Object{.id = newObjectId(), .cell = cell, .thing = plain});
        const Face side = Cover::wallOf(sight, cell).value_or(Face::South);
        if (side != Face::South) camera.thing.fields.set("facing", toValue(side, facing));
    }
    return cameras;
}

}  // namespace simcore
