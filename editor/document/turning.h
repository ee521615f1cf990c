#pragma once

#include "editor/document/thing_edits.h"

namespace bulkhead {

enum class Turn : std::uint8_t { Right, Left, FlipAcross, FlipDown };

/// Turns a rectangle of cells, whose north-west corner stays at 0, 0.
class Turning {
public:
    Turning(Turn turn, Extent size) : turn_(turn), size_(size) {}

    Extent size() const;
    bool isFlip() const { return turn_ == Turn::FlipAcross || turn_ == Turn::FlipDown; }
    Cell of(Cell cell) const;
    Face of(Face face) const;
    /// The cell that `of` takes to this one.
    Cell sourceOf(Cell cell) const;

    /// Turns the object where it stands: its facing, its pipes, and the cells that it covers.
    void turnObject(Thing& thing, Roles& roles) const;
    /// Also moves it. An object that has no front keeps its facing.
    void carry(Object& object, Roles& roles) const;
    /// Turns what an SS13 atom's path and variables say of its direction. False if they say nothing.
    bool turnAtom(Thing& atom) const;
    /// The same, and a Tiled tile's picture.
    void turnTile(Thing& tile) const;

private:
    Vec2 of(Vec2 vector) const;
    void turnPicture(Thing& object) const;

    Turn turn_;
    Extent size_;
};

}  // namespace bulkhead
