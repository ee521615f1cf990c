#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "simcore/atmos/apertures.h"
#include "simcore/atmos/block.h"
#include "simcore/base/cow.h"
#include "simcore/base/hash.h"
#include "simcore/base/passage.h"

namespace simcore {

/// The gas of a level's cells, and the faces between them. It is a value: a copy shares all blocks
/// and may go to another thread. `AirSolver` moves it on in time.
class Air {
public:
    Air() : Air({}, MixingRule::Interpolated, {}) {}
    /// All outside, until `setPassages`.
    Air(Extent size, MixingRule rule, const Mixture& outside);

    Extent size() const { return size_; }
    MixingRule rule() const { return rule_; }
    Mixture outside() const { return outside_->at(0); }

    Passage passageAt(Cell cell) const;
    bool holdsAir(Cell cell) const { return passageAt(cell).medium == Medium::Air; }
    bool isOpen(Cell cell, Face face) const;

    /// A solid cell has nothing.
    Mixture at(Cell cell) const;
    /// The same as `at(cell).pressure()` to float precision, and quicker.
    double pressureAt(Cell cell) const;
    /// Null for a chunk without air of its own.
    const AirBlock* block(Cell chunk) const;
    const Passages& passages(Cell chunk) const { return *slots_[slotOf(chunk)].passages; }
    /// In all cells that hold air.
    Mixture total() const;
    /// All that has gone to the outside, less what has come in.
    const Mixture& lostToOutside() const { return lost_; }

    /// Changes what a chunk's cells are. One that starts to hold air starts empty. Returns the gas of
    /// those that stop, less that of cells that became outside, which counts as lost to it.
    /// Call `commitPassages` after the last of these.
    Mixture setPassages(Cell chunk, const Passages& passages);
    void commitPassages();
    /// Lets faces carry only a part of their share, whether they are open now or not, until the next call.
    void setApertures(Apertures apertures);
    /// Differs between two airs whose passages differ.
    std::uint64_t layoutStamp() const { return layoutStamp_; }

    /// Returns by how much the cell really changed, once rounded. Only for a cell that holds air.
    Mixture set(Cell cell, const Mixture& mixture);
    /// Adds to any cell, or takes if `amount` is negative, and returns what really moved, which is never
    /// more. The outside never runs out; nothing moves in or out of a solid cell.
    Mixture add(Cell cell, const Mixture& amount);
    /// For gas that goes overboard without passing through a cell.
    void loseToOutside(const Mixture& amount) { lost_ += amount; }

    /// Calls `visit(chunk, block)` for each block whose next pass could change something.
    template <class Visit>
    void forEachAwake(Visit&& visit) const {
        forEachAwakeSlot([&](std::size_t slot) { visit(chunkIn(slot), *slots_[slot].gas); });
    }
    bool isAtRest() const { return std::ranges::none_of(awake_, std::identity()); }
    bool isAwake(Cell chunk) const;
    int awakeBlocks() const;
    int storedBlocks() const;
    void wakeAll();

    void hashInto(Hasher& hasher) const;

private:
    friend class AirSolver;

    struct Faces {
        Conductance all;
        /// Only the faces to the outside, for the ledger. Null if there are none.
        Cow<Conductance> toOutside;
    };
    struct Slot {
        Cow<Passages> passages;
        Cow<AirBlock> gas;
        Cow<Faces> faces;
        /// The open sides that have a block beyond them.
        FaceSet sidesToBlocks = 0;
    };

    // Decks vary fastest, so that the blocks above and below one are still in the cache when it is mixed.
    std::size_t slotOf(Cell chunk) const {
        return (static_cast<std::size_t>(chunk.y) * chunks_.width + chunk.x) * chunks_.decks + chunk.z;
    }
    Cell chunkIn(std::size_t slot) const {
        const auto index = static_cast<int>(slot);
        return {index / chunks_.decks % chunks_.width, index / chunks_.decks / chunks_.width,
                index % chunks_.decks};
    }
    std::size_t slotBeside(std::size_t slot, Face face) const { return slot + slotOf(neighbour({}, face)); }
    template <class Visit>
    void forEachAwakeSlot(Visit&& visit) const {
        for (std::size_t word = 0; word < awake_.size(); ++word) {
            for (std::uint64_t bits = awake_[word]; bits != 0; bits &= bits - 1) {
                const std::size_t slot = word * 64 + std::countr_zero(bits);
                if (slots_[slot].gas) visit(slot);
            }
        }
    }
    /// For a change of the cells from `low` to `high`.
    void markStale(Cell low, Cell high);
    void rebuildFaces(Cell chunk);
    void wake(std::size_t slot) { awake_[slot / 64] |= std::uint64_t{1} << slot % 64; }
    /// Wakes a block, and those that it shares an open face with.
    void wakeAround(std::size_t slot);

    Extent size_;
    Extent chunks_;
    MixingRule rule_;
    Cow<AirBlock> outside_;
    std::vector<Slot> slots_;
    /// A bit for each slot whose next pass could change something.
    std::vector<std::uint64_t> awake_;
    std::vector<Cell> staleFaces_;
    Apertures apertures_;
    std::uint64_t layoutStamp_ = 0;
    Mixture lost_;
};

}  // namespace simcore
