#pragma once

#include <map>

#include "simcore/contacts/surroundings.h"
#include "simcore/level/roles.h"
#include "simcore/world/frame.h"

namespace simcore {

/// A station and its air, as bodies meet them.
class StationSurroundings : public Surroundings {
public:
    /// Both must outlive it, and keep their catalogue.
    StationSurroundings(const Frame& frame, Roles& roles);

    const Names& materialNames() const { return names_; }
    const AudioMaterial& soundOf(std::uint16_t material) const { return sounds_.at(material); }
    /// Call when a chunk of the level has changed.
    void forget(Cell chunk);

    /// Whether it lies on a floor, or floats in space.
    bool holdsUp(const Assembly& assembly);
    /// Whether the wind is about strong enough to move it.
    bool stirs(const Assembly& assembly) const;

    std::span<const Obstacle> obstaclesIn(Cell chunk) override;
    const Surface& surfaceOf(std::uint16_t material) const override { return surfaces_[material]; }
    btVector3 forceOn(const Body& body) override;
    bool isLost(const Body& body) const override;

private:
    /// For each cell of a chunk, its material plus one, or 0.
    using Plan = std::array<std::uint16_t, chunkCells>;

    std::uint16_t numberOf(std::string_view material) const;
    bool hasFloor(Cell cell, const TileKind& kind) const;
    bool isWeightless(Cell cell);
    btVector3 windOn(const Body& body) const;
    void addBarriers(Cell chunk, std::vector<Obstacle>& obstacles);

    const Frame& frame_;
    Roles& roles_;
    Names names_;
    std::vector<Surface> surfaces_;
    std::vector<AudioMaterial> sounds_;
    std::map<Cell, std::vector<Obstacle>> obstacles_;
};

}  // namespace simcore
