#include "simcore/base/cell_set.h"

#include <algorithm>
#include <climits>

namespace simcore {

CellSet CellSet::rectangle(Cell northWest, Cell southEast) {
    CellSet cells;
    for (int y = northWest.y; y <= southEast.y; ++y)
        cells.insertRow({northWest.x, y, northWest.z}, southEast.x - northWest.x + 1);
    return cells;
}

void CellSet::insertRow(Cell first, int count) {
    while (count > 0) {
        const int part = std::min(count, chunkSide - (first.x & (chunkSide - 1)));
        chunks_[chunkOf(first)] |= CellMask((1U << part) - 1) << indexInChunk(first);
        first.x += part;
        count -= part;
    }
}

CellSet& CellSet::operator|=(const CellSet& other) {
    for (const auto& [chunk, cells] : other.chunks_) insert(chunk, cells);
    return *this;
}

CellSet& CellSet::operator&=(const CellSet& other) {
    for (auto& [chunk, cells] : chunks_) cells &= other.inChunk(chunk);
    std::erase_if(chunks_, [](const auto& entry) { return entry.second.none(); });
    return *this;
}

CellSet& CellSet::operator-=(const CellSet& other) {
    for (auto& [chunk, cells] : chunks_) cells &= ~other.inChunk(chunk);
    std::erase_if(chunks_, [](const auto& entry) { return entry.second.none(); });
    return *this;
}

std::pair<Cell, Cell> CellSet::bounds() const {
    Cell low{INT_MAX, INT_MAX, INT_MAX};
    Cell high{INT_MIN, INT_MIN, INT_MIN};
    forEach([&](Cell cell) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y), std::min(low.z, cell.z)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y), std::max(high.z, cell.z)};
    });
    return {low, high};
}

CellSet CellSet::moved(Cell step) const {
    CellSet result;
    forEach([&](Cell cell) { result.insert(cell + step); });
    return result;
}

}  // namespace simcore
