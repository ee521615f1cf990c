#pragma once

#include <QMenu>
#include <QToolBar>

#include "editor/state/editor.h"

namespace bulkhead {

/// Play, step, stop, speed and the clock, in a menu and on a tool bar. Returns the play action.
QAction* addTransport(Editor& editor, QMenu* menu, QToolBar* bar);

}  // namespace bulkhead
