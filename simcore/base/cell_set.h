#pragma once

#include <bitset>
#include <map>

#include "simcore/base/cell.h"

namespace simcore {

using CellMask = std::bitset<chunkCells>;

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

    bool contains(Cell cell) const { return inChunk(chunkOf(cell))[indexInChunk(cell)]; }
    bool empty() const { return chunks_.empty(); }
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
        for (const auto& [chunk, cells] : chunks_) {
            for (int i = 0; i < chunkCells; ++i) {
                if (cells[i]) visit(cellInChunk(chunk, i));
            }
        }
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::map<Cell, CellMask> chunks_;
};

}  // namespace simcore
