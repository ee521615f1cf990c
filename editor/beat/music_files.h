#pragma once

#include <QWidget>

#include "editor/state/editor.h"

namespace bulkhead {

bool isMusicFile(const QString& path);
/// Imports a MIDI file, or makes any other the soundtrack. A score with no actions yet also takes its tempo.
void addMusic(Editor& editor, QWidget* window, const QString& path);
/// Sets the tempo and the first beat from the soundtrack.
void detectTempo(Editor& editor, QWidget* window);

}  // namespace bulkhead
