#pragma once

#include "editor/state/editor.h"

namespace bulkhead {

// Each acts on the current deck, and is one undo step.

bool canAddDeck(const Level& level);
/// An empty one above it, which becomes the current one.
void addDeck(Editor& editor);
/// Not the only one.
void removeDeck(Editor& editor);
/// Swaps it with the one that is `step` above, if there is one.
void moveDeck(Editor& editor, int step);

}  // namespace bulkhead
