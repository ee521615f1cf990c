#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

// Each asks what it needs to know, and is then one undo step.

void askToRepeat(Editor& editor, QWidget* window);
void askToFill(Editor& editor, QWidget* window);
/// Turns every use of one action into another, in all tracks.
void askToRemap(Editor& editor, QWidget* window);
void askToMapPitches(Editor& editor, QWidget* window);
void askForTrackSettings(Editor& editor, QWidget* window);
// At the start of the selection.
void askForTempo(Editor& editor, QWidget* window);
void askForMeter(Editor& editor, QWidget* window);
void askForMarker(Editor& editor, QWidget* window);

}  // namespace bulkhead
