#pragma once

#include <memory>

#include "simcore/level/catalogue.h"

namespace simcore {

inline constexpr int sampleRate = 48000;
/// Longer files are refused.
inline constexpr int longestClipSeconds = 600;
inline constexpr int longestSoundtrackSeconds = 5400;

/// Stereo sound at `sampleRate`.
struct Clip {
    /// Left and right in turn, from -1 to 1.
    std::vector<float> samples;

    std::size_t frames() const { return samples.size() / 2; }
};

/// A long stereo sound, at its file's own rate and in 16 bits, so that it loads quickly and takes little
/// room.
struct Recording {
    static constexpr float fullScale = 32767;

    int rate = sampleRate;
    std::vector<std::int16_t> samples;

    std::size_t frames() const { return samples.size() / 2; }
    double seconds() const { return static_cast<double>(frames()) / rate; }
};

/// The sounds of places, and the short ones. Each is without the `builtInClip` before it.
Names builtInClips();
Names builtInEffects();

// Each of these synthesises a built-in sound, or decodes a file.
Result<Clip> loadClip(const std::string& name);
Result<Recording> loadRecording(const std::string& name);
/// Why loading would fail, as far as a file's header tells.
std::optional<Error> soundProblem(const std::string& name, int longestSeconds = longestClipSeconds);

}  // namespace simcore
