#pragma once

#include "simcore/formats/midi.h"
#include "simcore/level/level.h"

namespace simcore {

/// Takes a song's tempos, meters and markers, and gives each of its parts a track. A track that came from a
/// part of that name gets the new notes in place of its old ones, and keeps all else. Returns how many such
/// tracks have no part in it, and so stay as they are.
int importSong(Level& level, const Song& song);

/// Has the notes of a track become the actions that `mapping` gives their pitches, now and at later imports.
/// A parameter named pitch, velocity or seconds that the mapping leaves out is filled in from each note.
void mapPitches(Level& level, int track, const std::map<int, Cue>& mapping);

/// What a note becomes if its pitch is not mapped.
inline constexpr std::string_view noteAction = "note";

}  // namespace simcore
