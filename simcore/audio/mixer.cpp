#include "simcore/audio/mixer.h"

#include <cmath>

namespace simcore {

namespace {

// A clip that starts or ends away from zero would click without a ramp.
constexpr float rampFrames = sampleRate / 200.0F;

/// Leaves quiet sound as it is, and bends loud sound in below 1.
float limited(float sample) {
    constexpr float knee = 0.8F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), sample);
}

}  // namespace

bool Mixer::play(std::shared_ptr<const Clip> clip) {
    auto* const free = std::ranges::find(voices_, nullptr, &Voice::clip);
    if (free == voices_.end()) return false;
    *free = {.clip = std::move(clip), .gainStep = 1 / rampFrames};
    return true;
}

void Mixer::fadeOut(double seconds) {
    for (Voice& voice : voices_)
        voice.gainStep =
            std::min(voice.gainStep, -1 / std::max(rampFrames, static_cast<float>(seconds * sampleRate)));
}

void Mixer::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    for (Voice& voice : voices_) {
        if (!voice.clip) continue;
        const std::size_t length = voice.clip->frames();
        for (std::size_t at = 0; at < samples.size() && voice.frame < length; at += 2, ++voice.frame) {
            voice.gain = std::clamp(voice.gain + voice.gainStep, 0.0F, 1.0F);
            const float gain =
                voice.gain * std::min(1.0F, static_cast<float>(length - voice.frame) / rampFrames);
            samples[at] += gain * voice.clip->samples[2 * voice.frame];
            samples[at + 1] += gain * voice.clip->samples[2 * voice.frame + 1];
        }
        if (voice.frame == length || (voice.gain == 0 && voice.gainStep < 0)) voice.clip.reset();
    }
    for (float& sample : samples) sample = limited(sample);
}

int Mixer::voicesInUse() const {
    return voiceCount - static_cast<int>(std::ranges::count(voices_, nullptr, &Voice::clip));
}

}  // namespace simcore
