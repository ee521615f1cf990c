#pragma once

#include <QMenu>
#include <QToolBar>

#include "editor/state/editor.h"

namespace bulkhead {

/// Undo and redo, the clipboard, and the commands on what is selected.
void addEditCommands(Editor& editor, QMenu* menu, QToolBar* bar);
/// Those on the level as a whole: its decks and size.
void addLevelCommands(Editor& editor, QMenu* menu);

}  // namespace bulkhead
