#pragma once

#include "simcore/audio/clips.h"

namespace simcore {

/// Adds up the clips that are playing. It allocates nothing, and belongs to one thread at a time.
class Mixer {
public:
    static constexpr int voiceCount = 16;

    /// False, and nothing is played, if every voice is in use.
    bool play(std::shared_ptr<const Clip> clip);
    /// Each voice fades over this long, and is then free.
    void fadeOut(double seconds);
    /// Fills `samples` with the next frames, left and right in turn. They never pass -1 or 1.
    void render(std::span<float> samples);

    int voicesInUse() const;

private:
    struct Voice {
        std::shared_ptr<const Clip> clip;
        std::size_t frame = 0;
        float gain = 0;
        /// For each frame.
        float gainStep = 0;
    };

    std::array<Voice, voiceCount> voices_;
};

}  // namespace simcore
