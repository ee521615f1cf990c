#pragma once

#include "editor/state/editor.h"

// Commands on the selected objects. Each is one undo step, and the selection follows.
namespace bulkhead {

void deleteObjects(Editor& editor);
void turnObjects(Editor& editor);
/// Does nothing if one would leave the level.
void nudgeObjects(Editor& editor, Cell step);
/// The copies lie on the originals, ready to be dragged away. Links among them follow the copies.
void duplicateObjects(Editor& editor);

/// For a gesture: shows `original`'s objects moved by `step` from where they were when it began.
void previewMove(Editor& editor, const Selection& original, Cell step);

}  // namespace bulkhead
