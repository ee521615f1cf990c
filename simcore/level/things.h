#pragma once

#include "simcore/level/level.h"

namespace simcore {

// Visits every thing of a level, wherever it is kept.

/// Where a thing is kept.
struct Holder {
    /// The traits that are painted on a cell count as one thing, which has no type.
    enum class Kind : std::uint8_t { Tile, Object, Area, PaintedTraits };

    Kind kind = Kind::Tile;
    /// For a tile or an object.
    int layer = 0;
};

/// Enough to find an object quickly.
struct ObjectRef {
    ObjectId id = ObjectId::None;
    Cell cell;

    friend auto operator<=>(const ObjectRef&, const ObjectRef&) = default;
};

struct FoundThings {
    /// All the cells that hold one type of tile or area, or painted traits.
    struct Group {
        Holder holder;
        Thing thing;
        CellSet cells;
    };

    std::vector<Group> groups;
    std::vector<ObjectRef> objects;

    /// Of cells and objects.
    std::size_t count() const;
};

using ThingTest = std::function<bool(const Thing&, Holder)>;

/// `test` is called once for each object, and once for each distinct tile, area and set of traits.
FoundThings findThings(const Level& level, const ThingTest& test);
/// Calls `change` on those that pass `test`. To remove a thing, it sets it to `Thing{}`.
void changeThings(Level& level, const ThingTest& test, const std::function<void(Thing&, Holder)>& change);

}  // namespace simcore
