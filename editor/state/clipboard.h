#pragma once

#include "editor/state/editor.h"

namespace bulkhead {

// The system's clipboard holds a stamp as a .bulkhead file, so it passes between windows too.

void copySelection(Editor& editor);
void cutSelection(Editor& editor);
/// Puts it in the brush.
void paste(Editor& editor);
/// On the current deck, at the cells that it was copied from.
void pasteInPlace(Editor& editor);

}  // namespace bulkhead
