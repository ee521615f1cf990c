#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// The decks from the top down: choose, name, add, remove and reorder them.
QWidget* makeDecksPanel(Editor& editor);
/// The layers from the top down, and the types that are hidden.
QWidget* makeLayersPanel(Editor& editor);
QWidget* makeHistoryPanel(Editor& editor);

class MapView;
QWidget* makeMinimap(Editor& editor, MapView& view);

}  // namespace bulkhead
