#pragma once

#include <span>

#include "simcore/audio/clips.h"

namespace simcore {

/// Hides a jump in a signal, by letting the difference die away over a few milliseconds.
class Declicker {
public:
    void add(float left, float right) {
        left_ += left;
        right_ += right;
    }
    void addTo(std::span<float> samples);

private:
    float left_ = 0;
    float right_ = 0;
};

struct Sound {
    std::shared_ptr<const Clip> clip;
    float volume = 1;
    /// From -1 on the left to 1.
    float pan = 0;
    /// 2 is an octave up.
    double pitch = 1;
    /// Names a loop. A sound with 0 plays once.
    std::uint64_t loop = 0;
    /// Such a sound fades out when the next of its kind starts.
    bool isAmbience = false;
};

/// Adds up what a fixed pool of voices plays. It allocates nothing, and belongs to one thread at a time.
class Mixer {
public:
    static constexpr int voiceCount = 64;
    enum class WhenFull : std::uint8_t { Ignore, TakeQuietest };

    /// It starts after `delay` frames. False, and the request is counted, if it got no voice.
    bool play(const Sound& sound, std::size_t delay = 0, WhenFull whenFull = WhenFull::Ignore);
    /// These loops start, or glide to their new volume, pan and pitch. All others fade out.
    void sustain(std::span<const Sound> loops, WhenFull whenFull = WhenFull::Ignore);
    /// Each voice fades over this long, and is then free.
    void fadeOut(double seconds);

    /// Fills `samples` with the next frames, left and right in turn. They never pass -1 or 1.
    void render(std::span<float> samples);
    /// The same, on top of what `samples` holds.
    void mixInto(std::span<float> samples);
    /// Moves on as `render` would, without the work.
    void skip(std::size_t frames);

    int voicesInUse() const;
    std::int64_t requestsDropped() const { return dropped_; }

private:
    struct Voice {
        Sound sound;
        std::size_t delay = 0;
        double position = 0;
        /// For the left and the right.
        std::array<float, 2> gains{};
        std::array<float, 2> last{};
        float fade = 0;
        /// For each frame.
        float fadeStep = 0;

        void fadeOver(double seconds);
        void addTo(std::span<float> samples);
        void endIfDone();
    };

    std::array<Voice, voiceCount> voices_;
    /// The loops that were last refused, so that each counts once.
    std::array<std::uint64_t, voiceCount> refused_{};
    std::int64_t dropped_ = 0;
    Declicker cuts_;
    float peak_ = 0;
};

}  // namespace simcore
