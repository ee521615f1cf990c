#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// Says where the level's catalogue is kept, and moves it into or out of a file that levels share.
QWidget* makeSharedCatalogueBar(Editor& editor);

}  // namespace bulkhead
