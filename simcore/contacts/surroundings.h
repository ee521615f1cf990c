#pragma once

#include "simcore/contacts/assembly.h"

namespace simcore {

/// A box of the station that never moves.
struct Obstacle {
    btVector3 low;
    btVector3 high;
    std::uint16_t material = 0;
    /// For a door or a window.
    ObjectId owner = ObjectId::None;
};

struct Surface {
    float friction = 0.5;
    float bounce = 0;
};

inline constexpr float gravity = 9.81F;
/// In m/s. Nothing is allowed to go faster, so that nothing passes through a wall.
inline constexpr float topSpeed = 60;

/// What bodies know of the world that they are in.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// The floors of a chunk lie just below it. The answer lasts until the level changes.
    virtual std::span<const Obstacle> obstaclesIn(Cell chunk) = 0;
    virtual const Surface& surfaceOf(std::uint16_t material) const = 0;
    /// The pull of gravity and the push of the wind, in newtons.
    virtual btVector3 forceOn(const Body& body) = 0;
    /// Whether it has gone for good.
    virtual bool isLost(const Body& body) const = 0;
};

}  // namespace simcore
