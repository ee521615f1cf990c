#pragma once

#include <QWidget>

#include "editor/state/editor.h"
#include "editor/state/eye.h"

namespace bulkhead {

/// The decks from the top down: choose, name, add, remove and reorder them.
QWidget* makeDecksPanel(Editor& editor);
/// The layers from the top down, and the types that are hidden.
QWidget* makeLayersPanel(Editor& editor);
QWidget* makeHistoryPanel(Editor& editor);
/// A Tiled map's tiles: pick them to paint with, and say what they stand for.
QWidget* makeTilesetsPanel(Editor& editor);

class MapView;
QWidget* makeMinimap(Editor& editor, MapView& view);

/// What is wrong with the level. It keeps the count in the title of the dock that holds it.
QWidget* makeFindingsPanel(Editor& editor);
/// The odds of each config on the selected tile. `commands` get buttons.
QWidget* makeAmbiencePanel(Editor& editor, const QList<QAction*>& commands);
/// The eye's networks, the mobs that it can track, and coverage by area.
QWidget* makeCamerasPanel(Editor& editor, Eye& eye, QAction* openEye, QAction* suggest);

}  // namespace bulkhead
