#pragma once

#include <memory>

#include "simcore/level/catalogue.h"

namespace simcore {

inline constexpr int sampleRate = 48000;
/// A longer file is refused as a clip.
inline constexpr int longestClipSeconds = 600;

/// Stereo sound at `sampleRate`.
struct Clip {
    /// Left and right in turn, from -1 to 1.
    std::vector<float> samples;

    std::size_t frames() const { return samples.size() / 2; }
};

/// Without the `builtInClip` before each.
Names builtInClips();
/// Synthesises a built-in clip, or decodes a file.
Result<Clip> loadClip(const std::string& name);
/// Why `loadClip` would fail, as far as a file's header tells.
std::optional<Error> clipProblem(const std::string& name);

}  // namespace simcore
