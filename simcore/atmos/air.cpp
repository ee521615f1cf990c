#include "simcore/atmos/air.h"

#include <algorithm>
#include <cmath>

#include "simcore/atmos/mixing.h"

namespace simcore {
namespace {

bool isAir(Passage passage) {
    return passage.medium == Medium::Air;
}

/// The sum, in floats that are rounded towards `held`, so that no source is asked for more than it offered.
Mixture movedAtMost(Mixture held, const Mixture& amount) {
    const auto add = [](double& value, double change) {
        const auto sum = static_cast<float>(value + change);
        value =
            std::abs(sum - value) > std::abs(change) ? std::nextafter(sum, static_cast<float>(value)) : sum;
    };
    for (int gas = 0; gas < gasCount; ++gas) add(held.moles[gas], amount.moles[gas]);
    add(held.energy, amount.energy);
    return held;
}

/// The passages of a chunk and of two cells all round it, in one array that is quick to step through.
class Surroundings {
public:
    Surroundings(const Air& air, Cell chunk, const Apertures& apertures) {
        const Cell first = cellInChunk(chunk, 0);
        const Passages& own = air.passages(chunk);
        for (int cell = 0; cell < chunkCells; ++cell) passages_[indexOf(cell)] = own[cell];
        // Another deck matters only where a face to it is open.
        const auto fill = [&](int z, int margin) {
            for (int y = -margin; y < chunkSide + margin; ++y) {
                for (int x = -margin; x < chunkSide + margin; ++x) {
                    const bool isOwn = z == 0 && chunkOf({x, y, 0}) == Cell();
                    if (!isOwn) passages_[indexOf({x, y, z})] = air.passageAt(first + Cell{x, y, z});
                }
            }
        };
        fill(0, reach);
        for (const Face face : {Face::Up, Face::Down}) {
            const int z = neighbour({}, face).z;
            fill(z, 1);
            for (int cell = 0; cell < chunkCells; ++cell) {
                if (!isOpen(indexOf(cell), face)) continue;
                fill(2 * z, 0);
                break;
            }
        }
        for (const auto& [cell, open] : apertures) {
            const Cell near = cell - first;
            if (!Extent{side, side, 2 * reach + 1}.contains(near + Cell{reach, reach, reach})) continue;
            Passage& passage = passages_[indexOf(near)];
            if (!isAir(passage)) continue;
            apertures_[indexOf(near)] = open;
            passage.closed = 0;
            for (const Face face : allFaces)
                passage.closed |= open[static_cast<std::size_t>(face)] > 1e-9 ? 0 : bit(face);
        }
    }

    static constexpr int indexOf(Cell cell) {
        return ((cell.z + reach) * side + cell.y + reach) * side + cell.x + reach;
    }
    static constexpr int indexOf(int cell) { return indexOf(cellInChunk({}, cell)); }
    static constexpr int next(int index, Face face) {
        return index + indexOf(neighbour({}, face)) - indexOf(Cell());
    }

    Passage at(int index) const { return passages_[index]; }
    bool isOpen(int index, Face face) const {
        return !(at(index).closed & bit(face)) && !(at(next(index, face)).closed & bit(opposite(face)));
    }
    /// The part of the tick for which an open face is open.
    double aperture(int index, Face face) const {
        if (apertures_.empty()) return 1;
        const auto of = [&](int cell, Face own) {
            return apertures_.contains(cell) ? apertures_.at(cell)[static_cast<std::size_t>(own)] : 1;
        };
        return std::min(of(index, face), of(next(index, face), opposite(face)));
    }
    /// 0 for the outside, so that a face to it carries what the cell inside allows.
    int openFaces(int index) {
        if (counts_[index] == 0 && isAir(at(index))) {
            counts_[index] = std::ranges::count_if(allFaces, [&](Face face) { return isOpen(index, face); });
        }
        return counts_[index];
    }

private:
    static constexpr int reach = 2;
    static constexpr int side = chunkSide + 2 * reach;
    static constexpr int count = side * side * (2 * reach + 1);

    std::array<Passage, count> passages_;
    std::array<std::uint8_t, count> counts_{};
    std::map<int, std::array<double, 6>> apertures_;
};

}  // namespace

Air::Air(Extent size, MixingRule rule, const Mixture& outside)
    : size_(size),
      chunks_(chunksOf(size)),
      rule_(rule),
      slots_(chunks_.count()),
      awake_((slots_.size() + 63) / 64) {
    for (int cell = 0; cell < chunkCells; ++cell) outside_.edit().set(cell, outside);
}

Passage Air::passageAt(Cell cell) const {
    return size_.contains(cell) ? passages(chunkOf(cell))[indexInChunk(cell)] : passageBeyond(size_, cell);
}

bool Air::isOpen(Cell cell, Face face) const {
    return isOpenBetween(passageAt(cell), face, passageAt(neighbour(cell, face)));
}

Mixture Air::at(Cell cell) const {
    switch (passageAt(cell).medium) {
        case Medium::Air: return block(chunkOf(cell))->at(indexInChunk(cell));
        case Medium::Outside: return outside();
        default: return {};
    }
}

double Air::pressureAt(Cell cell) const {
    const AirBlock* gas = size_.contains(cell) ? block(chunkOf(cell)) : nullptr;
    if (!gas && passageAt(cell).medium == Medium::Solid) return 0;
    return (gas ? *gas : *outside_).pressureAt(indexInChunk(cell));
}

const AirBlock* Air::block(Cell chunk) const {
    if (!chunks_.contains(chunk)) return nullptr;
    const Cow<AirBlock>& gas = slots_[slotOf(chunk)].gas;
    return gas ? &*gas : nullptr;
}

Mixture Air::total() const {
    Mixture sum;
    for (const Slot& slot : slots_) {
        if (!slot.gas) continue;
        for (int cell = 0; cell < chunkCells; ++cell) {
            if (isAir((*slot.passages)[cell])) sum += slot.gas->at(cell);
        }
    }
    return sum;
}

Mixture Air::setPassages(Cell chunk, const Passages& passages) {
    Slot& slot = slots_[slotOf(chunk)];
    if (passages == *slot.passages) return {};
    const bool hasAir = std::ranges::any_of(passages, isAir);
    const bool hadAir = static_cast<bool>(slot.gas);
    Mixture removed;
    Cell low{chunkSide, chunkSide, 0};
    Cell high;
    for (int cell = 0; cell < chunkCells; ++cell) {
        const Passage before = (*slot.passages)[cell];
        const Passage after = passages[cell];
        if (before != after) {
            low = {std::min(low.x, cell % chunkSide), std::min(low.y, cell / chunkSide), 0};
            high = {std::max(high.x, cell % chunkSide), cell / chunkSide, 0};
        }
        if (before.medium == after.medium && hadAir) continue;
        if (isAir(before)) (after.medium == Medium::Outside ? lost_ : removed) += slot.gas->at(cell);
        if (hadAir || hasAir)
            slot.gas.edit().set(cell, after.medium == Medium::Outside ? outside() : Mixture());
    }
    slot.passages = Cow(passages);
    if (hasAir != hadAir) {
        // Its neighbours must learn that the block has come or gone.
        low = {};
        high = {chunkSide - 1, chunkSide - 1, 0};
    }
    if (!hasAir) slot.gas = {};

    markStale(cellInChunk(chunk, 0) + low, cellInChunk(chunk, 0) + high);
    layoutStamp_ = Hasher().add(layoutStamp_).add(chunk).add(passages).value();
    return removed;
}

void Air::markStale(Cell low, Cell high) {
    // A face's share depends on how many open faces its two cells have, so a change reaches two cells.
    const Cell first = chunkOf(low - Cell{2, 2, 2});
    const Cell last = chunkOf(high + Cell{2, 2, 2});
    const Extent box{last.x - first.x + 1, last.y - first.y + 1, last.z - first.z + 1};
    for (std::size_t i = 0; i < box.count(); ++i) {
        if (chunks_.contains(first + box.cellAt(i))) staleFaces_.push_back(first + box.cellAt(i));
    }
}

void Air::setApertures(Apertures apertures) {
    for (const Apertures* each : {&apertures_, &apertures}) {
        for (const auto& [cell, open] : *each) markStale(cell, cell);
    }
    apertures_ = std::move(apertures);
    commitPassages();
}

void Air::commitPassages() {
    std::sort(staleFaces_.begin(), staleFaces_.end());
    staleFaces_.erase(std::unique(staleFaces_.begin(), staleFaces_.end()), staleFaces_.end());
    for (const Cell chunk : std::exchange(staleFaces_, {})) rebuildFaces(chunk);
}

void Air::rebuildFaces(Cell chunk) {
    Slot& slot = slots_[slotOf(chunk)];
    slot.faces = {};
    slot.sidesToBlocks = 0;
    if (!slot.gas) return;
    Faces& faces = slot.faces.edit();
    Surroundings around(*this, chunk, apertures_);
    for (int cell = 0; cell < chunkCells; ++cell) {
        const int here = Surroundings::indexOf(cell);
        if (!isAir(around.at(here))) continue;
        faces.all.live[cell] = -1;
        for (const Face face : allFaces) {
            if (!around.isOpen(here, face)) continue;
            const int there = Surroundings::next(here, face);
            const int whole = shareOfFace(rule_, std::max(around.openFaces(here), around.openFaces(there)));
            const double aperture = around.aperture(here, face);
            const auto share =
                static_cast<std::uint8_t>(aperture < 1 ? std::lround(whole * aperture) : whole);
            faces.all.open(cell, face, share);
            if (!isAir(around.at(there))) faces.toOutside.edit().open(cell, face, share);
        }
    }
    for (const Face face : allFaces) {
        if (block(neighbour(chunk, face))) slot.sidesToBlocks |= faces.all.openSides & bit(face);
    }
    if (faces.toOutside) faces.toOutside.edit().live = faces.all.live;
    wake(slotOf(chunk));
}

Mixture Air::set(Cell cell, const Mixture& mixture) {
    const std::size_t slot = slotOf(chunkOf(cell));
    const Mixture before = at(cell);
    if (mixture == before) return {};
    AirBlock& gas = slots_[slot].gas.edit();
    gas.set(indexInChunk(cell), mixture);
    const Mixture after = gas.at(indexInChunk(cell));
    if (after != before) wakeAround(slot);
    return after - before;
}

Mixture Air::add(Cell cell, const Mixture& amount) {
    switch (passageAt(cell).medium) {
        case Medium::Air: return set(cell, movedAtMost(at(cell), amount));
        case Medium::Outside: loseToOutside(amount); return amount;
        default: return {};
    }
}

void Air::wakeAround(std::size_t slot) {
    wake(slot);
    const FaceSet sides = slots_[slot].sidesToBlocks;
    for (const Face face : allFaces) {
        if (sides & bit(face)) wake(slotBeside(slot, face));
    }
}

bool Air::isAwake(Cell chunk) const {
    const std::size_t slot = slotOf(chunk);
    return block(chunk) && (awake_[slot / 64] >> slot % 64 & 1U);
}

int Air::awakeBlocks() const {
    int count = 0;
    forEachAwakeSlot([&](std::size_t) { ++count; });
    return count;
}

int Air::storedBlocks() const {
    return static_cast<int>(
        std::ranges::count_if(slots_, [](const Slot& slot) { return static_cast<bool>(slot.gas); }));
}

void Air::wakeAll() {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) wake(slot);
}

void Air::hashInto(Hasher& hasher) const {
    hasher.add(rule_).add(outside()).add(lost_);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot].gas) hasher.add(slot).add(*slots_[slot].passages).add(slots_[slot].gas->fields);
    }
}

}  // namespace simcore
