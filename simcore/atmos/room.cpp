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
