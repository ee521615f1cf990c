#pragma once

#include <QMenu>
#include <QToolBar>

#include "editor/state/editor.h"

namespace bulkhead {

/// Undo and redo, and the commands on objects and decks.
void addEditCommands(Editor& editor, QMenu* menu, QToolBar* bar);

}  // namespace bulkhead
