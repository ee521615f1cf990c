#pragma once

#include "editor/state/editor.h"

namespace bulkhead {

// What can be done with the selected part of the score. Each is one undo step.

void copyCues(Editor& editor);
void deleteCues(Editor& editor);
/// At the start of the selection, which then is what was pasted.
void pasteCues(Editor& editor);
/// Just after the selection.
void duplicateCues(Editor& editor);
enum class Moving : std::uint8_t { Replaces, Copies, Swaps };
void moveCues(Editor& editor, int track, Tick at, Moving moving);
void selectAllCues(Editor& editor);

/// The bars that the selection touches, whole.
Region selectedBars(Editor& editor);
/// Null if the score has no tracks.
const Track* currentTrack(Editor& editor);
const Repertoire::Target& targetOf(Editor& editor, int track);

/// `old` as a cue of another action. It keeps the values that fit, and gets one for each that is required.
Cue recast(Editor& editor, int track, const Cue& old, const ActionInfo& action);
/// Gives each slot of the selection that action, in place of its first. With null it empties them.
void fillSlots(Editor& editor, const ActionInfo* action);
/// Adds the selected action, or else the track's last, in the slot nearest what is being heard.
void tapCue(Editor& editor);

/// Below the current track, and selects it.
void addTrackFor(Editor& editor, ObjectId target);
/// Puts a new object of that type on the map, near the middle of the view. It gets a new track, or else the
/// current one.
void addPattern(Editor& editor, const std::string& type, bool withNewTrack);
/// What users call an object of the level, or with None the station.
QString targetName(Editor& editor, ObjectId target);

}  // namespace bulkhead
