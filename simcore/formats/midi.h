#pragma once

#include <filesystem>

#include "simcore/score/score.h"

namespace simcore {

/// What a score can use of a Standard MIDI File, in the score's own ticks.
struct Song {
    /// One channel of one track.
    struct Part {
        std::string name;
        /// In order of time. Each has its note, and no action yet.
        Cues notes;
    };

    /// Only its tempos, meters and markers.
    Score timing;
    std::vector<Part> parts;
};

/// Types 0, 1 and 2, whose tracks follow one another; timed in quarter notes or SMPTE; bare or in RIFF.
Result<Song> readMidi(std::string_view bytes, std::string_view file);
/// By extension.
bool isMidiFile(const std::filesystem::path& path);

}  // namespace simcore
