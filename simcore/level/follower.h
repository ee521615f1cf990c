#pragma once

#include <set>

#include "simcore/level/changes.h"
#include "simcore/level/roles.h"

namespace simcore {

/// For what is derived from a level a chunk at a time: keeps its roles, and says which chunks are out of
/// date.
class Follower {
public:
    struct Step {
        /// Nothing that was derived before still holds, and `chunks` has them all.
        bool startsAnew = false;
        std::set<Cell> chunks;
    };

    /// Costs in proportion to what changed since the last call.
    Step follow(const Level& level);

    const Level& level() const { return level_; }
    Roles& roles() { return *roles_; }

private:
    Level level_;
    std::optional<Roles> roles_;
};

/// The chunks of the level that are within `reach` cells of one of `chunks`, on their decks or on all.
std::set<Cell> chunksAround(const std::set<Cell>& chunks, int reach, Extent level, bool onAllDecks = false);

}  // namespace simcore
