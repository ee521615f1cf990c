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
    // One scan gives each cell a label, and notes which labels meet. Each leads to a lower one, or to itself.
    std::vector<std::uint32_t> lower{0};
    const auto lowest = [&](std::uint32_t label) {
        while (lower[label] != label) label = lower[label] = lower[lower[label]];
        return label;
    };
    std::vector<Cell> filled;
    const Extent chunks = chunksOf(air.size());
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        if (air.block(chunks.cellAt(i))) filled.push_back(chunks.cellAt(i));
    }
    for (const Cell chunk : filled) {
        const Passages& passages = air.passages(chunk);
        auto& labels = numbers_.edit(chunk);
        for (int index = 0; index < chunkCells; ++index) {
            if (passages[index].medium != Medium::Air) continue;
            std::uint32_t own = 0;
            for (const Face face : {Face::West, Face::North, Face::Down}) {
                if (passages[index].closed & bit(face)) continue;
                const Cell other = neighbour(cellInChunk(chunk, index), face);
                if (!air.size().contains(other)) continue;
                const bool isNear = chunkOf(other) == chunk;
                const Passage there = isNear ? passages[indexInChunk(other)] : air.passageAt(other);
                if (there.medium != Medium::Air || (there.closed & bit(opposite(face)))) continue;
                const std::uint32_t met = lowest(isNear ? labels[indexInChunk(other)] : at(other));
                if (own != 0) lower[std::max(own, met)] = std::min(own, met);
                own = own == 0 ? met : std::min(own, met);
            }
            labels[index] = own != 0 ? own : lower.emplace_back(lower.size());
        }
    }
    std::uint32_t count = 0;
    std::vector<std::uint32_t> numbers(lower.size());
    for (std::uint32_t label = 1; label < lower.size(); ++label)
        numbers[label] = lower[label] == label ? ++count : numbers[lower[label]];
    for (const Cell chunk : filled) {
        for (std::uint32_t& label : numbers_.edit(chunk)) label = numbers[label];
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
