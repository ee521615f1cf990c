#pragma once

#include "editor/document/stamp.h"

namespace bulkhead {

/// Selected tiles that have been moved or turned. Until something else changes, they float: what they cover
/// comes back when they move on.
class Floating {
public:
    struct Piece {
        /// The level without them.
        Level under;
        Level stamp;
        Cell corner;
        CellSet tiles;
    };

    /// The piece that `level` shows with those tiles selected, which is lifted from it if none floats.
    Piece lift(const Level& level, const Reach& reach, const CellSet& tiles);
    /// The level with the piece laid on it. Nothing if it would lie on tiles that are hidden.
    static std::optional<Level> laid(const Piece& piece, const Reach& reach);
    /// Notes that this is how it came to rest.
    void keep(Piece piece, Level shown) { steps_.emplace_back(std::move(piece), std::move(shown)); }
    /// The tiles that were selected when the level was last like this, for undo to go back to.
    const CellSet* tilesIn(const Level& level) const;

private:
    const Piece* pieceIn(const Level& level) const;

    std::vector<std::pair<Piece, Level>> steps_;
};

}  // namespace bulkhead
