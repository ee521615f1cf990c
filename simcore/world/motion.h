#pragma once

#include "simcore/contacts/bodies.h"
#include "simcore/patterns/bullets.h"

namespace simcore {

/// How a device looks at one moment, beyond its sprite on the map.
struct Figure {
    enum class Kind : std::uint8_t { Enemy, Glow };

    Kind kind = Kind::Glow;
    /// In tiles from the level's north-west corner.
    Vec2 at;
    int deck = 0;
    std::uint32_t colour = 0xffffff;
    /// In degrees, clockwise from north.
    double heading = 0;
    /// In tiles.
    double radius = 1;
    /// From 0 to 1.
    double flare = 0;
};

/// What moves from one step to the next. Any thread may read it.
struct Motion {
    Bullets bullets;
    std::vector<Figure> figures;
    Bodies bodies;
};

}  // namespace simcore
