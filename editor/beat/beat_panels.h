#pragma once

#include <QMenu>

#include "editor/state/editor.h"

namespace bulkhead {

// Both use the commands of the window, which must be there already.

/// The arrangement, under its bar of tools.
QWidget* makeScorePanel(Editor& editor, QWidget& window);
/// The measure grid, under the measure's name and uses.
QWidget* makeMeasurePanel(Editor& editor, QWidget& window);

}  // namespace bulkhead
