#pragma once

#include <chrono>
#include <deque>
#include <mutex>

#include "editor/document/text.h"
#include "simcore/audio/mixer.h"

namespace bulkhead {

/// Carries the mix from a world's thread to a sound device, and is the clock that all playback follows. With
/// no device it runs on the wall clock. It never runs past what has been written, so if the world lags, music
/// and playhead wait together. Positions count frames. Any thread may use it.
class SoundStream {
public:
    std::int64_t written() const;
    std::int64_t heard();

    // For the world.
    bool wantsMore();
    void write(std::span<const float> samples);
    /// Lets time pass with no sound, and with no wait for the device.
    void skip(std::int64_t frames);
    /// All that is queued counts as heard.
    void drop();

    // For the device.
    /// Holds the clock for a moment, so that the start is not lost while a device opens.
    void expectDevice();
    void setHasDevice(bool hasDevice);
    std::size_t queued() const;
    /// Fills `samples`, with silence if too little is queued.
    void take(std::span<float> samples);
    /// The device has this many frames yet to play.
    void sync(std::int64_t unplayed);

private:
    using Clock = std::chrono::steady_clock;

    bool followsDevice() const { return !isSkipping_ && (hasDevice_ || Clock::now() < expectedUntil_); }
    std::int64_t taken() const { return written_ - std::ssize(samples_) / 2; }
    std::int64_t advance();
    void anchorAt(std::int64_t position);

    mutable std::mutex mutex_;
    std::deque<float> samples_;
    std::int64_t written_ = 0;
    std::int64_t heard_ = 0;
    std::int64_t anchor_ = 0;
    Clock::time_point anchoredAt_;
    Clock::time_point expectedUntil_;
    bool hasDevice_ = false;
    bool isSkipping_ = false;

    bool hasGap_ = true;
    std::array<float, 2> last_{};
    Declicker gaps_;
};

}  // namespace bulkhead
