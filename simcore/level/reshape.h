#pragma once

#include "simcore/level/level.h"

namespace simcore {

/// Deck `z` becomes what deck `sources[z]` was, or an empty deck for -1. Decks that are not named go.
void arrangeDecks(Level& level, std::span<const int> sources);

/// Gives the level another width and height, and moves its contents by `shift`. What falls outside goes.
void resize(Level& level, int width, int height, Cell shift);

}  // namespace simcore
