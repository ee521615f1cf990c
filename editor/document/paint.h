#pragma once

#include "editor/document/text.h"

namespace bulkhead {

/// What the drawing tools put down: an entry of the palette.
struct Paint {
    enum class Kind : std::uint8_t { Tile, Object, Gas };

    Kind kind = Kind::Tile;
    std::string name = "wall";
    Face facing = Face::South;

    void apply(Level& level, Cell cell) const;
    /// Takes away what this kind of paint puts down; for objects, the top one.
    void erase(Level& level, Cell cell) const;
    QString label(const Level& level) const;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// The cells from `from` to `to`, each sharing a face with the last, so that a wall along them is airtight.
std::vector<Cell> cellsAlong(Cell from, Cell to);

}  // namespace bulkhead
