#pragma once

#include <QMenu>

#include "editor/state/editor.h"

namespace bulkhead {

/// The theme and the language.
void addPreferences(Editor& editor, QMenu* menu);

}  // namespace bulkhead
