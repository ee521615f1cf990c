#pragma once

#include "editor/document/text.h"

namespace bulkhead {

/// What the drawing tools put down: an entry of the palette, or something picked from the map.
struct Paint {
    enum class Kind : std::uint8_t { Tile, Object, Gas };

    Kind kind = Kind::Tile;
    /// For gas, its type names a mixture.
    Thing thing{.type = "wall"};

    void apply(Level& level, Roles& roles, Cell cell) const;
    /// Takes away what this kind of paint puts down; for objects, the top one.
    void erase(Level& level, Roles& roles, Cell cell) const;
    QString label(const Level& level) const;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// The object that is drawn uppermost on a cell. Null if none is drawn there.
const Object* topObject(const Level& level, Roles& roles, Cell cell);

/// Sets a field, or takes it away if that leaves the same value.
void setField(Thing& thing, Roles& roles, const std::string& name, const Value& value);
/// A quarter turn clockwise.
void turn(Thing& thing, Roles& roles);

}  // namespace bulkhead
