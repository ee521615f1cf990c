#pragma once

#include "simcore/level/level.h"

namespace simcore {

/// Deck `z` becomes what deck `sources[z]` was, or an empty deck for -1. Decks that are not named go.
void arrangeDecks(Level& level, std::span<const int> sources);

/// Gives the level another width and height, and moves its contents by `shift`. What falls outside goes.
void resize(Level& level, int width, int height, Cell shift);
/// The same for a size that is no smaller. New decks go on top.
void enlarge(Level& level, Extent size, Cell shift);

/// How many groups it is in.
int depthOf(const Level& level, const LayerInfo& layer);
/// Past the next layer of its own group, up for a `step` of 1 and down for -1. A group takes its layers
/// along.
void moveLayer(Level& level, int id, int step);

}  // namespace simcore
