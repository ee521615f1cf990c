#pragma once

#include "simcore/audio/mixer.h"
#include "simcore/audio/sound_store.h"

namespace simcore {

/// Plays a soundtrack at `sampleRate`, from any time, and at any speed with the same pitch.
class SoundtrackPlayer {
public:
    SoundtrackPlayer();
    ~SoundtrackPlayer();

    /// With null it falls silent.
    void start(std::shared_ptr<const Soundtrack> soundtrack, double time, double speed);
    const std::shared_ptr<const Soundtrack>& soundtrack() const { return soundtrack_; }
    void render(std::span<float> samples);

private:
    class Chain;

    std::shared_ptr<const Soundtrack> soundtrack_;
    std::unique_ptr<Chain> chain_;
    std::array<float, 2> last_{};
    bool hasJumped_ = false;
    Declicker jumps_;
};

}  // namespace simcore
