#include "simcore/atmos/room.h"

#include "simcore/base/cell_set.h"

namespace simcore {

std::vector<Cell> roomAround(const Air& air, Cell start, int steps) {
    std::vector<Cell> cells;
    CellSet seen;
    const auto enter = [&](Cell cell) {
        if (air.holdsAir(cell) && seen.insert(cell)) cells.push_back(cell);
    };
    enter(start);
    for (std::size_t next = 0; next < cells.size() && steps > 0; --steps) {
        for (const std::size_t ringEnd = cells.size(); next < ringEnd; ++next) {
            for (const Face face : allFaces) {
                if (air.isOpen(cells[next], face)) enter(neighbour(cells[next], face));
            }
        }
    }
    return cells;
}

Rooms::Rooms(const Air& air) {
    std::uint32_t count = 0;
    const Extent chunks = chunksOf(air.size());
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        for (int index = 0; index < chunkCells && air.block(chunks.cellAt(i)); ++index) {
            const Cell first = cellInChunk(chunks.cellAt(i), index);
            if (at(first) != 0 || !air.holdsAir(first)) continue;
            ++count;
            for (const Cell cell : roomAround(air, first))
                numbers_.edit(chunkOf(cell))[indexInChunk(cell)] = count;
        }
    }
}

Reading readCells(const Air& air, std::span<const Cell> cells) {
    Reading reading;
    for (const Cell cell : cells) {
        const Mixture mixture = air.at(cell);
        reading.pressure += mixture.pressure();
        reading.total += mixture;
    }
    if (!cells.empty()) reading.pressure /= static_cast<double>(cells.size());
    return reading;
}

}  // namespace simcore
