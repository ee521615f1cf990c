#include "simcore/atmos/air.h"

#include <algorithm>

#include "simcore/atmos/mixing.h"

namespace simcore {
namespace {

bool isAir(Passage passage) {
    return passage.medium == Medium::Air;
}

/// The passages of a chunk and of two cells all round it, in one array that is quick to step through.
class Surroundings {
public:
    Surroundings(const Air& air, Cell chunk) {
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
    if (cell.z >= size_.decks) return {Medium::Solid, everyFace};
    return size_.contains(cell) ? passages(chunkOf(cell))[indexInChunk(cell)] : Passage();
}

bool Air::isOpen(Cell cell, Face face) const {
    return !(passageAt(cell).closed & bit(face)) &&
           !(passageAt(neighbour(cell, face)).closed & bit(opposite(face)));
}

Mixture Air::at(Cell cell) const {
    switch (passageAt(cell).medium) {
        case Medium::Air: return block(chunkOf(cell))->at(indexInChunk(cell));
        case Medium::Outside: return outside();
        default: return {};
    }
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

    // A face's share depends on how many open faces its two cells have, so a change reaches two cells.
    const Cell first = chunkOf(cellInChunk(chunk, 0) + low - Cell{2, 2, 2});
    const Cell last = chunkOf(cellInChunk(chunk, 0) + high + Cell{2, 2, 2});
    const Extent box{last.x - first.x + 1, last.y - first.y + 1, last.z - first.z + 1};
    for (std::size_t i = 0; i < box.count(); ++i) {
        if (chunks_.contains(first + box.cellAt(i))) staleFaces_.push_back(first + box.cellAt(i));
    }
    return removed;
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
    Surroundings around(*this, chunk);
    for (int cell = 0; cell < chunkCells; ++cell) {
        const int here = Surroundings::indexOf(cell);
        if (!isAir(around.at(here))) continue;
        faces.all.live[cell] = -1;
        for (const Face face : allFaces) {
            if (!around.isOpen(here, face)) continue;
            const int there = Surroundings::next(here, face);
            const int share = shareOfFace(rule_, std::max(around.openFaces(here), around.openFaces(there)));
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
        case Medium::Air: return set(cell, at(cell) + amount);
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
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) count += isAwake(chunkIn(slot)) ? 1 : 0;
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
