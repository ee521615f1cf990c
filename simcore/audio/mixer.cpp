#include "simcore/audio/mixer.h"

#include <cmath>
#include <cstring>

namespace simcore {

namespace {

// A clip that starts or ends away from zero would click without a ramp.
constexpr float rampFrames = sampleRate / 200.0F;
constexpr double loopFadeSeconds = 0.04;

using Stereo = float __attribute__((vector_size(8)));

Stereo stereoAt(const float* left) {
    return Stereo{left[0], left[1]};
}

std::array<float, 2> gainsOf(const Sound& sound) {
    return {sound.volume * std::min(1.0F, 1 - sound.pan), sound.volume * std::min(1.0F, 1 + sound.pan)};
}

}  // namespace

void Declicker::addTo(std::span<float> samples) {
    constexpr float decay = 1 - 4 / rampFrames;
    for (std::size_t at = 0; at < samples.size() && std::abs(left_) + std::abs(right_) > 1e-6F; at += 2) {
        samples[at] += left_ *= decay;
        samples[at + 1] += right_ *= decay;
    }
}

bool Mixer::play(const Sound& sound, std::size_t delay, WhenFull whenFull) {
    if (sound.clip->frames() < 2) return true;
    for (Voice& other : voices_) {
        if (sound.isAmbience && other.sound.isAmbience) other.fadeOver(0.6);
    }
    auto* voice = std::ranges::find_if(voices_, [](const Voice& each) { return !each.sound.clip; });
    if (voice == voices_.end() && whenFull == WhenFull::Ignore) {
        ++dropped_;
        return false;
    }
    if (voice == voices_.end()) {
        // What plays once has mostly died away towards its end.
        voice = std::ranges::min_element(voices_, {}, [](const Voice& each) {
            const double left =
                each.sound.loop != 0 ? 1 : 1 - each.position / static_cast<double>(each.sound.clip->frames());
            return each.sound.volume * left * left;
        });
        cuts_.add(voice->last[0], voice->last[1]);
    }
    constexpr float quiet = 0.01F;
    const bool startsQuietly =
        sound.loop == 0 && std::abs(sound.clip->samples[0]) + std::abs(sound.clip->samples[1]) < quiet;
    *voice = {.sound = sound,
              .delay = delay,
              .gains = gainsOf(sound),
              .fade = startsQuietly ? 1.0F : 0.0F,
              .fadeStep = 1 / rampFrames};
    // Loops of one clip would otherwise move in step, and sound as one.
    voice->position = static_cast<double>(sound.loop % (sound.clip->frames() - 1));
    return true;
}

void Mixer::sustain(std::span<const Sound> loops, WhenFull whenFull) {
    for (Voice& voice : voices_) {
        if (voice.sound.loop != 0 && !std::ranges::contains(loops, voice.sound.loop, &Sound::loop))
            voice.fadeOver(loopFadeSeconds);
    }
    const auto wereRefused = std::exchange(refused_, {});
    std::size_t refusals = 0;
    for (const Sound& loop : loops) {
        auto* const voice =
            std::ranges::find(voices_, loop.loop, [](const Voice& each) { return each.sound.loop; });
        if (voice != voices_.end() && voice->sound.clip == loop.clip) {
            voice->sound = loop;
            voice->fadeStep = 1 / rampFrames;
            continue;
        }
        const bool isKnown = std::ranges::contains(wereRefused, loop.loop);
        if (play(loop, 0, isKnown ? WhenFull::Ignore : whenFull)) continue;
        if (refusals < refused_.size()) refused_[refusals++] = loop.loop;
        if (isKnown) --dropped_;
    }
}

void Mixer::fadeOut(double seconds) {
    for (Voice& voice : voices_) voice.fadeOver(seconds);
}

void Mixer::Voice::fadeOver(double seconds) {
    fadeStep = std::min(fadeStep, -1 / std::max(rampFrames, static_cast<float>(seconds * sampleRate)));
}

void Mixer::Voice::addTo(std::span<float> samples) {
    const std::size_t waited = std::min(delay, samples.size() / 2);
    delay -= waited;
    const float* const source = sound.clip->samples.data();
    const auto end = static_cast<double>(sound.clip->frames() - 1);
    const auto lastPair = static_cast<std::int64_t>(end) - 1;
    const auto [wantedLeft, wantedRight] = gainsOf(sound);
    const double pitch = sound.pitch;
    const bool loops = sound.loop != 0;
    // Gains move in straight lines over short runs, which keeps the inner loop small.
    constexpr std::size_t run = 32;
    for (std::size_t at = 2 * waited; at < samples.size() && position < end;) {
        const std::size_t count = std::min(
            {run, (samples.size() - at) / 2, static_cast<std::size_t>(std::ceil((end - position) / pitch))});
        const auto frames = static_cast<float>(count);
        const auto levelAt = [&](double place) {
            return loops ? fade
                         : fade *
                               std::clamp(static_cast<float>((end - place) / pitch) / rampFrames, 0.0F, 1.0F);
        };
        const float left = gains[0] * levelAt(position);
        const float right = gains[1] * levelAt(position);
        fade = std::clamp(fade + fadeStep * frames, 0.0F, 1.0F);
        gains[0] += (wantedLeft - gains[0]) * frames / (2 * rampFrames);
        gains[1] += (wantedRight - gains[1]) * frames / (2 * rampFrames);
        const float level = levelAt(position + pitch * frames);
        const float leftStep = (gains[0] * level - left) / frames;
        const float rightStep = (gains[1] * level - right) / frames;
        // The place is counted in whole 2^32nds of a frame, which spares two conversions for each.
        constexpr double unit = 0x1p32;
        auto place = static_cast<std::int64_t>(position * unit);
        const auto step = static_cast<std::int64_t>(pitch * unit);
        Stereo gain{left, right};
        Stereo out{};
        for (std::size_t i = 0; i < count; ++i, at += 2, place += step) {
            const float* const pair = source + 2 * std::min(place >> 32, lastPair);
            const auto between = static_cast<float>(place & 0xffffffff) * static_cast<float>(1 / unit);
            gain += Stereo{leftStep, rightStep};
            out = gain * (stereoAt(pair) + between * (stereoAt(pair + 2) - stereoAt(pair)));
            const Stereo sum = stereoAt(&samples[at]) + out;
            std::memcpy(&samples[at], &sum, sizeof sum);
        }
        last = {out[0], out[1]};
        position += pitch * frames;
        if (loops) position = position < end ? position : std::fmod(position, end);
    }
}

void Mixer::Voice::endIfDone() {
    if (position >= static_cast<double>(sound.clip->frames() - 1) || (fade == 0 && fadeStep < 0)) *this = {};
}

void Mixer::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    mixInto(samples);
}

void Mixer::mixInto(std::span<float> samples) {
    for (Voice& voice : voices_) {
        if (!voice.sound.clip) continue;
        voice.addTo(samples);
        voice.endIfDone();
    }
    cuts_.addTo(samples);
    // A limiter: the gain drops at once for a peak, and comes back over a tenth of a second.
    constexpr float ceiling = 0.95F;
    constexpr float release = 1 - 10.0F / sampleRate;
    for (std::size_t at = 0; at < samples.size(); at += 2) {
        peak_ = std::max({ceiling, peak_ * release, std::abs(samples[at]), std::abs(samples[at + 1])});
        if (peak_ == ceiling) continue;
        samples[at] *= ceiling / peak_;
        samples[at + 1] *= ceiling / peak_;
    }
}

void Mixer::skip(std::size_t frames) {
    for (Voice& voice : voices_) {
        if (!voice.sound.clip) continue;
        const std::size_t waited = std::min(voice.delay, frames);
        voice.delay -= waited;
        voice.fade =
            std::clamp(voice.fade + voice.fadeStep * static_cast<float>(frames - waited), 0.0F, 1.0F);
        if (voice.sound.loop == 0) voice.position += voice.sound.pitch * static_cast<double>(frames - waited);
        voice.endIfDone();
    }
}

int Mixer::voicesInUse() const {
    return static_cast<int>(
        std::ranges::count_if(voices_, [](const Voice& voice) { return voice.sound.clip != nullptr; }));
}

}  // namespace simcore
