#pragma once

#include "editor/state/editor.h"

namespace bulkhead {

// Commands on the selected tiles and objects. Each is one undo step, and the selection follows.

void deleteSelection(Editor& editor);
/// About its middle.
void turnSelection(Editor& editor, Turn turn);
/// It stops at the edge of the level.
void nudgeSelection(Editor& editor, Cell step);
/// Copies of objects lie on the originals, ready to be dragged away. A copy of tiles goes into the brush.
void duplicateSelection(Editor& editor);

/// For a gesture: shows `original` moved by `step` from where it was when that began.
void previewMove(Editor& editor, const Selection& original, Cell step);

/// What is selected on the current deck, if anything is.
std::optional<Level> selectedStamp(Editor& editor);

}  // namespace bulkhead
