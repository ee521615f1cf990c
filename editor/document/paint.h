#pragma once

#include "editor/document/stamp.h"

namespace bulkhead {

/// What the drawing tools put down: an entry of the palette, or something taken from the map.
struct Paint {
    enum class Kind : std::uint8_t { Tile, Object, Gas, Area, Trait, Stamp };

    Kind kind = Kind::Tile;
    /// Its type names the mixture, the trait or the stamp for those kinds.
    Thing thing{.type = "wall"};
    std::shared_ptr<const Level> stamp{};

    static Paint of(Level stamp, std::string name = {});

    /// `cells` must be in the level.
    void apply(Level& level, const Reach& reach, const CellSet& cells, const Stamping& stamping = {}) const;
    /// Takes away what this kind of paint puts down; for objects, the top one.
    void erase(Level& level, const Reach& reach, const CellSet& cells) const;
    /// Whether it belongs to a room more than to a kind of tile.
    bool fillsRooms() const { return kind == Kind::Gas || kind == Kind::Area || kind == Kind::Trait; }
    /// Why it cannot be painted now; empty if it can.
    QString obstacle(const Level& level, const Reach& reach) const;
    /// Null for an area, a stamp or a foreign type.
    const CatalogueEntry* entry(const Level& level) const;
    QString label(const Level& level) const;
    Paint turned(Turn turn, Roles& roles) const;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// Gives the top object of each cell the trait, or takes it from all of them.
void setObjectTrait(Level& level, const Reach& reach, const CellSet& cells, const std::string& trait,
                    bool has);
/// A stamp with each of these tiles or objects in a row, for random mode to choose from.
Paint paintOfSeveral(const Level& level, std::span<const Paint> paints);

}  // namespace bulkhead
