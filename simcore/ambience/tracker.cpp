#include "simcore/ambience/tracker.h"

#include <cmath>

namespace simcore {

namespace {

/// In SS13, a closet takes in the loose items on its tile.
bool isShutAway(const Level& level, Roles& roles, const ObjectRole& placed) {
    const auto isCloset = [&](const Object& other) {
        return isUnder(other.thing.type, "/obj/structure") && roles.ofObject(other.thing).type->holdsItems;
    };
    return placed.role.type->mayStack && isUnder(placed.object.thing.type, "/obj/item") &&
           std::ranges::any_of(level.objects.at(placed.object.cell), isCloset);
}

/// The bits of a row from `first` to `last`, either of which may lie outside it.
std::uint16_t spanBits(int first, int last) {
    const unsigned upTo = (1U << std::clamp(last + 1, 0, chunkSide)) - 1;
    return upTo & ~((1U << std::clamp(first, 0, chunkSide)) - 1);
}

}  // namespace

Disc::Disc(double radius) : reach_(static_cast<int>(std::clamp<double>(radius, 0, largestRadius))) {
    int half = reach_;
    for (int rows = 0; rows <= reach_; ++rows) {
        while (half > 0 && half * half + rows * rows > radius * radius) --half;
        halfWidths_[rows] = half;
    }
}

CellMask Disc::over(Cell chunk, Cell centre) const {
    const Cell at = centre - cellInChunk(chunk, 0);
    RowBits rows{};
    for (int y = std::max(0, at.y - reach_); y <= std::min(chunkSide - 1, at.y + reach_); ++y) {
        const int half = halfWidths_[std::abs(y - at.y)];
        rows[y] = spanBits(at.x - half, at.x + half);
    }
    return maskOf(rows);
}

Tracker::Tracker(const Level& level, Roles& roles) {
    const Extent chunks = chunksOf(level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) update(level, roles, chunks.cellAt(i));
}

Tracker::Key Tracker::keyIn(Cow<Keys>& keys, const std::string& name) {
    if (const Key known = keys->find(name); known != Key::None) return known;
    const auto key = static_cast<Key>(keys->byName.size());
    keys.edit().byName.emplace(name, key);
    return key;
}

bool Tracker::update(const Level& level, Roles& roles, Cell chunk) {
    Chunk fresh;
    const auto mark = [&](const Names& traits, int index, bool isStored) {
        for (const std::string& name : traits) {
            const Key trait = keyIn(traits_, name);
            auto plane = std::ranges::find_if(fresh.planes, [&](const Plane& each) {
                return each.trait == trait && each.isStored == isStored;
            });
            if (plane == fresh.planes.end()) plane = fresh.planes.insert(plane, {{}, trait, isStored});
            plane->cells[index] = true;
        }
    };
    const auto& painted = level.traits.chunk(chunk);
    roles.forEachTileIn(level, chunk, [&](int index, const Tile& tile, const Role& role) {
        if (role.traits.empty() && tile.top.traits.empty() && painted[index] == 0) return;
        if (!level.size.contains(cellInChunk(chunk, index))) return;
        for (const Names* traits : {&role.traits, &tile.top.traits, &level.traits.value(painted[index])})
            mark(*traits, index, false);
    });
    for (const Object& object : level.objects.inChunk(chunk)) {
        const auto add = [&](const Role& role, bool isStored) {
            fresh.entries.push_back({object.id, object.cell, keyIn(types_, role.type->name), isStored});
            mark(role.traits, indexInChunk(object.cell), isStored);
        };
        const ObjectRole placed = roles.of(object);
        const bool isInside = isShutAway(level, roles, placed);
        add(placed.role, isInside);
        mark(object.thing.traits, indexInChunk(object.cell), isInside);
        if (!placed.role.type->holdsItems) continue;
        for (const std::string& item : placed.field<Names>("items"))
            add(roles.ofObject({.type = item}), true);
    }
    std::ranges::stable_sort(fresh.entries, {}, &Entry::type);
    const bool differs = fresh.planes != chunks_.at(chunk)->planes;
    if (chunks_.at(chunk) || differs || !fresh.entries.empty()) chunks_.edit(chunk) = std::move(fresh);
    return differs;
}

Tracker::Traits Tracker::noTraits() const {
    Traits traits;
    traits.found_.resize(traits_->byName.size());
    return traits;
}

void Tracker::traitsNear(Cell centre, const Disc& disc, Stored stored, Traits& traits) const {
    traits.found_.assign(traits_->byName.size(), 0);
    forEachChunkUnder(centre, disc, [&](Cell chunk) {
        const std::vector<Plane>& planes = chunks_.at(chunk)->planes;
        if (planes.empty()) return;
        // Whether a plane is hit cannot be predicted, so this has no branches.
        using Words = std::array<std::uint64_t, 4>;
        const auto near = std::bit_cast<Words>(disc.over(chunk, centre));
        char* const found = traits.found_.data();
        for (const Plane& plane : planes) {
            const auto cells = std::bit_cast<Words>(plane.cells);
            const bool isHit = ((cells[0] & near[0]) | (cells[1] & near[1]) | (cells[2] & near[2]) |
                                (cells[3] & near[3])) != 0;
            found[static_cast<std::size_t>(plane.trait)] |=
                static_cast<char>(isHit > (plane.isStored && stored == Stored::LeftOut));
        }
    });
}

CellMask Tracker::cellsNear(Key trait, Cell chunk, const Disc& disc) const {
    RowBits near{};
    const int rings = (disc.reach() + chunkSide - 1) / chunkSide;
    const Extent box{2 * rings + 1, 2 * rings + 1, 1};
    for (std::size_t i = 0; i < box.count(); ++i) {
        const Cell step = box.cellAt(i) - Cell{rings, rings, 0};
        for (const Plane& plane : chunks_.at(chunk + step)->planes) {
            if (plane.trait != trait || plane.isStored) continue;
            const auto sources = std::bit_cast<RowBits>(plane.cells);
            for (int row = 0; row < chunkSide; ++row) {
                const int from = step.y * chunkSide + row;
                // A run of cells in a row spreads as one.
                for (unsigned bits = sources[row]; bits != 0; bits &= bits + (bits & -bits)) {
                    const int first = step.x * chunkSide + std::countr_zero(bits);
                    const int last = first + std::countr_one(bits >> std::countr_zero(bits)) - 1;
                    for (int y = std::max(0, from - disc.reach());
                         y <= std::min(chunkSide - 1, from + disc.reach()); ++y)
                        near[y] |=
                            spanBits(first - disc.halfWidth(y - from), last + disc.halfWidth(y - from));
                }
            }
        }
    }
    return maskOf(near);
}

}  // namespace simcore
