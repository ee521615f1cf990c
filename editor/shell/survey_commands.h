#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// Covers the selected tiles, or else the room of the selected tile, with few cameras.
void addSuggestedCameras(Editor& editor, QWidget* window);

}  // namespace bulkhead
