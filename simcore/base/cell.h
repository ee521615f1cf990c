#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace simcore {

/// A 2 m cube of the grid. All three axes start at 0; y runs south and z runs up.
/// What users see goes through `Coordinates`.
struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    /// Reading order: by deck, then row, then column.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        if (a.z != b.z) return a.z <=> b.z;
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
};

struct Vec2 {
    double x = 0;
    double y = 0;
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Extent {
    int width = 0;
    int height = 0;
    int decks = 0;

    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.z >= 0 && cell.x < width && cell.y < height &&
               cell.z < decks;
    }
    constexpr Cell nearest(Cell cell) const {
        return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1),
                std::clamp(cell.z, 0, decks - 1)};
    }
    constexpr std::size_t count() const { return static_cast<std::size_t>(width) * height * decks; }
    constexpr std::size_t indexOf(Cell cell) const {
        return (static_cast<std::size_t>(cell.z) * height + cell.y) * width + cell.x;
    }
    constexpr Cell cellAt(std::size_t index) const {
        return {static_cast<int>(index % width), static_cast<int>(index / width % height),
                static_cast<int>(index / width / height)};
    }
    friend constexpr bool operator==(Extent, Extent) = default;
};

/// The first four run clockwise, so that a face's number is its count of quarter turns from north.
enum class Face : std::uint8_t { North, East, South, West, Up, Down };

inline constexpr std::array<Face, 6> allFaces{Face::North, Face::East, Face::South,
                                              Face::West,  Face::Up,   Face::Down};
/// Those that lead to cells of the same deck.
inline constexpr std::array<Face, 4> sideFaces{Face::North, Face::East, Face::South, Face::West};

using FaceSet = std::uint8_t;
inline constexpr FaceSet everyFace = 0b111111;

constexpr FaceSet bit(Face face) {
    return static_cast<FaceSet>(1U << static_cast<unsigned>(face));
}

constexpr Face opposite(Face face) {
    const auto number = static_cast<unsigned>(face);
    return static_cast<Face>(number < 4 ? number ^ 2U : number ^ 1U);
}

constexpr Cell neighbour(Cell cell, Face face) {
    static constexpr std::array<Cell, 6> steps{
        {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return cell + steps[static_cast<std::size_t>(face)];
}

// Levels, air and pictures are all stored in squares of this size, one deck high. A chunk's position
// is a `Cell` counted in chunks.
inline constexpr int chunkSide = 16;
inline constexpr int chunkCells = chunkSide * chunkSide;

constexpr Cell chunkOf(Cell cell) {
    return {cell.x >> 4, cell.y >> 4, cell.z};
}
constexpr int indexInChunk(Cell cell) {
    return (cell.y & 15) * chunkSide + (cell.x & 15);
}
constexpr Cell cellInChunk(Cell chunk, int index) {
    return {chunk.x * chunkSide + index % chunkSide, chunk.y * chunkSide + index / chunkSide, chunk.z};
}
constexpr Extent chunksOf(Extent size) {
    return {(size.width + chunkSide - 1) / chunkSide, (size.height + chunkSide - 1) / chunkSide, size.decks};
}

}  // namespace simcore
