#include "simcore/base/cell_set.h"

#include <algorithm>
#include <climits>

namespace simcore {

std::pair<Cell, Cell> boundsOf(Cell chunk, const CellMask& cells) {
    const auto rows = std::bit_cast<RowBits>(cells);
    std::uint16_t columns = 0;
    int lastRow = 0;
    for (int y = 0; y < chunkSide; ++y) {
        columns |= rows[y];
        if (rows[y] != 0) lastRow = y;
    }
    const Cell corner = cellInChunk(chunk, 0);
    return {corner + Cell{std::countr_zero(columns), firstIn(cells) / chunkSide, 0},
            corner + Cell{std::bit_width(columns) - 1, lastRow, 0}};
}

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
    for (const auto& [chunk, cells] : chunks_) {
        const auto [first, last] = boundsOf(chunk, cells);
        low = {std::min(low.x, first.x), std::min(low.y, first.y), std::min(low.z, first.z)};
        high = {std::max(high.x, last.x), std::max(high.y, last.y), std::max(high.z, last.z)};
    }
    return {low, high};
}

CellSet CellSet::moved(Cell step) const {
    CellSet result;
    forEach([&](Cell cell) { result.insert(cell + step); });
    return result;
}

}  // namespace simcore
