#pragma once

#include <QMenu>

#include "editor/state/editor.h"

namespace bulkhead {

/// Fills the Score menu. Its parts are the submenus named "new_track", "music", "track", "actions" and
/// "time".
void addScoreCommands(Editor& editor, QMenu* menu);
/// Playing from the selection, the loop, the metronome and the like.
void addListeningCommands(Editor& editor, QMenu* menu);

}  // namespace bulkhead
