#include "simcore/atmos/room.h"

#include "simcore/base/cell_set.h"
#include "simcore/base/disjoint_sets.h"

namespace simcore {

namespace {

using Labels = std::array<std::uint32_t, chunkCells>;

/// A chunk's cells. Only those that hold air have a label.
struct Labelled {
    const Passages& passages;
    const Labels& labels;
};

}  // namespace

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
    // One scan gives each cell a label, and notes which labels meet. 0 is no label.
    DisjointSets met(1);
    std::vector<Cell> filled;
    const Extent chunks = chunksOf(air.size());
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        if (air.block(chunks.cellAt(i))) filled.push_back(chunks.cellAt(i));
    }
    for (const Cell chunk : filled) {
        Labels& labels = numbers_.edit(chunk);
        const auto beside = [&](Face face) {
            const Cell other = neighbour(chunk, face);
            return air.block(other) ? Labelled{air.passages(other), *numbers_.at(other)}
                                    : Labelled{air.passages(chunk), *Cow<Labels>()};
        };
        const Labelled self{air.passages(chunk), labels};
        const Labelled west = beside(Face::West);
        const Labelled north = beside(Face::North);
        const Labelled below = beside(Face::Down);
        for (int index = 0; index < chunkCells; ++index) {
            const Passage here = self.passages[index];
            if (here.medium != Medium::Air) continue;
            int own = 0;
            const auto meet = [&](Face face, const Labelled& other, int place) {
                const auto label = static_cast<int>(other.labels[place]);
                if (label != 0 && label != own && isOpenBetween(here, face, other.passages[place]))
                    own = own == 0 ? label : met.join(own, label);
            };
            const int x = index % chunkSide;
            meet(Face::West, x > 0 ? self : west, x > 0 ? index - 1 : index + chunkSide - 1);
            meet(Face::North, index >= chunkSide ? self : north,
                 (index + chunkCells - chunkSide) % chunkCells);
            meet(Face::Down, below, index);
            labels[index] = own != 0 ? own : met.add();
        }
    }
    std::uint32_t count = 0;
    std::vector<std::uint32_t> numbers(met.size());
    for (int label = 1; label < met.size(); ++label)
        numbers[label] = met.setOf(label) == label ? ++count : numbers[met.setOf(label)];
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
