#include "editor/playback/sound_stream.h"

namespace bulkhead {

std::int64_t SoundStream::written() const {
    const std::scoped_lock lock(mutex_);
    return written_;
}

std::int64_t SoundStream::heard() {
    const std::scoped_lock lock(mutex_);
    return advance();
}

std::int64_t SoundStream::advance() {
    const std::int64_t limit = followsDevice() ? taken() : written_;
    const std::int64_t due =
        anchor_ +
        std::llround(std::chrono::duration<double>(Clock::now() - anchoredAt_).count() * sampleRate);
    if (due >= limit) anchorAt(limit);
    heard_ = std::max(heard_, std::min(due, limit));
    if (!followsDevice() && heard_ > taken())
        samples_.erase(samples_.begin(), samples_.begin() + 2 * (heard_ - taken()));
    return heard_;
}

void SoundStream::anchorAt(std::int64_t position) {
    anchor_ = position;
    anchoredAt_ = Clock::now();
}

bool SoundStream::wantsMore() {
    // Beside what a device holds, two steps and a half.
    constexpr std::int64_t lead = sampleRate / 24;
    const std::scoped_lock lock(mutex_);
    advance();
    return written_ - (followsDevice() ? taken() : heard_) < (isSkipping_ ? lead / 3 : lead);
}

void SoundStream::write(std::span<const float> samples) {
    const std::scoped_lock lock(mutex_);
    advance();
    isSkipping_ = false;
    samples_.insert(samples_.end(), samples.begin(), samples.end());
    written_ += std::ssize(samples) / 2;
}

void SoundStream::skip(std::int64_t frames) {
    const std::scoped_lock lock(mutex_);
    advance();
    isSkipping_ = true;
    samples_.clear();
    written_ += frames;
}

void SoundStream::drop() {
    const std::scoped_lock lock(mutex_);
    samples_.clear();
    anchorAt(heard_ = written_);
    hasGap_ = true;
}

void SoundStream::expectDevice() {
    const std::scoped_lock lock(mutex_);
    expectedUntil_ = Clock::now() + std::chrono::milliseconds(300);
}

void SoundStream::setHasDevice(bool hasDevice) {
    const std::scoped_lock lock(mutex_);
    advance();
    hasDevice_ = hasDevice;
    expectedUntil_ = {};
}

std::size_t SoundStream::queued() const {
    const std::scoped_lock lock(mutex_);
    return samples_.size() / 2;
}

void SoundStream::take(std::span<float> samples) {
    if (samples.empty()) return;
    const std::scoped_lock lock(mutex_);
    const auto end = samples_.begin() + std::min(std::ssize(samples), std::ssize(samples_));
    const std::span<float> sound(samples.begin(), std::copy(samples_.begin(), end, samples.begin()));
    const std::span<float> silence = samples.subspan(sound.size());
    samples_.erase(samples_.begin(), end);
    std::ranges::fill(silence, 0.0F);
    for (const std::span<float> part : {sound, silence}) {
        if (part.empty()) continue;
        const bool isSilence = part.size() == silence.size() && part.data() == silence.data();
        if (std::exchange(hasGap_, isSilence) || isSilence) {
            gaps_ = {};
            gaps_.add(last_[0] - part[0], last_[1] - part[1]);
        }
        gaps_.addTo(part);
        last_ = {part[part.size() - 2], part.back()};
    }
}

void SoundStream::sync(std::int64_t unplayed) {
    const std::scoped_lock lock(mutex_);
    // While nothing is queued, what the device holds is silence, and the clock runs out by itself.
    if (followsDevice() && !hasGap_) anchorAt(taken() - unplayed);
}

}  // namespace bulkhead
