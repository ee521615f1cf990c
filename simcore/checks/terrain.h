#pragma once

#include "simcore/level/roles.h"

namespace simcore {

/// What the rules ask about each cell of a level, worked out once.
class Terrain {
public:
    struct Fitted {
        ObjectId id = ObjectId::None;
        Cell cell;
        const ObjectType* type = nullptr;
        Port port;
    };

    struct Chunk {
        Passages passages;
        /// What each cell starts with, as a number for `gas`. 0 is the outside's.
        std::array<std::uint32_t, chunkCells> gases{};
        /// The faces that would be closed if every door were shut.
        std::array<FaceSet, chunkCells> barred{};
        /// Where no camera is expected: on bare plating, in private, or off the main station.
        CellMask unwatched;
        /// In reading order of their cells.
        std::vector<Fitted> ports;
    };

    Terrain() = default;
    explicit Terrain(const Level& level);

    void update(const Level& level, Roles& roles, Cell chunk);

    const Chunk& chunk(Cell position) const { return *chunks_.at(position); }
    Passage passageAt(Cell cell) const;
    bool isOpen(Cell cell, Face face) const {
        return isOpenBetween(passageAt(cell), face, passageAt(neighbour(cell, face)));
    }
    std::uint32_t gasAt(Cell cell) const { return chunk(chunkOf(cell)).gases[indexInChunk(cell)]; }
    const GasSpec& gas(std::uint32_t number) const { return gases_[number]; }
    bool isUnwatched(Cell cell) const { return chunk(chunkOf(cell)).unwatched[indexInChunk(cell)]; }
    std::span<const Fitted> portsAt(Cell cell) const {
        return std::ranges::equal_range(chunk(chunkOf(cell)).ports, cell, {}, &Fitted::cell);
    }

private:
    std::uint32_t numberOf(const GasSpec& gas);

    Extent size_;
    ChunkTable<Chunk> chunks_;
    std::vector<GasSpec> gases_;
    std::unordered_map<std::uint64_t, std::uint32_t> numbers_;
};

}  // namespace simcore
