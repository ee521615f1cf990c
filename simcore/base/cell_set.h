#pragma once

#include <bit>
#include <bitset>
#include <map>

#include "simcore/base/cell.h"

namespace simcore {

using CellMask = std::bitset<chunkCells>;

/// Calls `visit(index)` for each cell of the mask, in reading order.
template <class Visit>
void forEachIn(const CellMask& cells, Visit&& visit) {
    const auto words = std::bit_cast<std::array<std::uint64_t, chunkCells / 64>>(cells);
    for (int word = 0; word < chunkCells / 64; ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
            visit(word * 64 + std::countr_zero(bits));
    }
}

/// The cells that pass `test(index)`, which is called for each in reading order.
template <class Test>
CellMask maskWhere(Test&& test) {
    // Setting a `bitset`'s bits one by one takes a branch for each.
    std::array<std::uint64_t, chunkCells / 64> words{};
    for (int word = 0; word < chunkCells / 64; ++word) {
        std::uint64_t bits = 0;
        for (int i = 0; i < 64; ++i) bits |= std::uint64_t{test(word * 64 + i)} << i;
        words[word] = bits;
    }
    return std::bit_cast<CellMask>(words);
}

/// The same bits as a `CellMask`, a row at a time, with the westernmost cell lowest.
using RowBits = std::array<std::uint16_t, chunkSide>;

inline CellMask maskOf(const RowBits& rows) {
    return std::bit_cast<CellMask>(rows);
}

/// The lowest and the highest coordinates of some cells of a chunk. Not for an empty mask.
std::pair<Cell, Cell> boundsOf(Cell chunk, const CellMask& cells);

/// `chunkCells` for an empty mask.
inline int firstIn(const CellMask& cells) {
    int first = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, chunkCells / 64>>(cells)) {
        first += std::countr_zero(word);
        if (word != 0) break;
    }
    return first;
}

/// Any cells, at a bit each.
class CellSet {
public:
    /// False if it was there already.
    bool insert(Cell cell) {
        auto bit = chunks_[chunkOf(cell)][indexInChunk(cell)];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }
    void insert(Cell chunk, const CellMask& cells) {
        if (cells.any()) chunks_[chunk] |= cells;
    }

    /// The cells from one corner to the other, on the first one's deck.
    static CellSet rectangle(Cell northWest, Cell southEast);
    /// From `first` eastward.
    void insertRow(Cell first, int count);

    CellSet& operator|=(const CellSet& other);
    CellSet& operator&=(const CellSet& other);
    CellSet& operator-=(const CellSet& other);
    /// The lowest and the highest coordinates. Not for an empty set.
    std::pair<Cell, Cell> bounds() const;
    CellSet moved(Cell step) const;

    bool contains(Cell cell) const { return inChunk(chunkOf(cell))[indexInChunk(cell)]; }
    bool empty() const { return chunks_.empty(); }
    /// Not for an empty set.
    Cell first() const { return cellInChunk(chunks_.begin()->first, firstIn(chunks_.begin()->second)); }
    std::size_t size() const {
        std::size_t count = 0;
        for (const auto& [chunk, cells] : chunks_) count += cells.count();
        return count;
    }

    CellMask inChunk(Cell chunk) const {
        const auto found = chunks_.find(chunk);
        return found == chunks_.end() ? CellMask() : found->second;
    }
    /// Only those that have a cell.
    const std::map<Cell, CellMask>& chunks() const { return chunks_; }

    template <class Visit>
    void forEach(Visit&& visit) const {
        for (const auto& entry : chunks_)
            forEachIn(entry.second, [&](int i) { visit(cellInChunk(entry.first, i)); });
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::map<Cell, CellMask> chunks_;
};

}  // namespace simcore
