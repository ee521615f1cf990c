#pragma once

#include <cmath>
#include <numbers>

#include "simcore/audio/clips.h"
#include "simcore/scenario/run.h"
#include "tests/support/levels.h"

// Renders sound, and measures it.
namespace simcore {

inline Scenario scenarioOf(const Level& level, double seconds, std::vector<TimedAction> events = {}) {
    Scenario scenario;
    scenario.source.level = level;
    scenario.duration = seconds;
    scenario.events = std::move(events);
    return scenario;
}

struct Take {
    /// The left channel.
    std::vector<float> sound;
    std::vector<Event> events;

    explicit Take(const Scenario& scenario) {
        require(runScenario(scenario, {.onEvent = [&](const Event& event) { events.push_back(event); },
                                       .onSound =
                                           [&](std::span<const float> samples) {
                                               for (std::size_t i = 0; i < samples.size(); i += 2)
                                                   sound.push_back(samples[i]);
                                           }}));
    }

    std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }
    std::span<const float> between(double from, double to) const {
        return std::span(sound).subspan(static_cast<std::size_t>(from * sampleRate),
                                        static_cast<std::size_t>((to - from) * sampleRate));
    }
};

inline double loudnessOf(std::span<const float> sound) {
    double energy = 0;
    for (const float sample : sound) energy += sample * sample;
    return std::sqrt(energy / static_cast<double>(sound.size()));
}

/// The root mean square of its frequencies, in Hz.
inline double brightnessOf(std::span<const float> sound) {
    std::vector<float> slopes(sound.size() - 1);
    std::transform(sound.begin() + 1, sound.end(), sound.begin(), slopes.begin(), std::minus());
    return loudnessOf(slopes) / loudnessOf(sound) * sampleRate / (2 * std::numbers::pi);
}

/// Finds the frames at which sound begins after 10 ms of silence.
struct OnsetFinder {
    float threshold = 1e-4F;
    std::vector<std::int64_t> onsets{};
    std::int64_t frame = 0;
    std::int64_t lastSound = -sampleRate;

    void hear(std::span<const float> stereo) {
        for (std::size_t i = 0; i < stereo.size(); i += 2, ++frame) {
            if (std::abs(stereo[i]) < threshold) continue;
            if (frame - std::exchange(lastSound, frame) > sampleRate / 100) onsets.push_back(frame);
        }
    }
};

/// The bytes of a mono 16-bit file.
inline std::string waveFile(std::span<const float> sound, std::uint32_t rate) {
    std::string bytes;
    const auto add = [&](std::uint32_t number, int size) {
        bytes.append(reinterpret_cast<const char*>(&number), size);
    };
    bytes += "RIFF";
    add(36 + 2 * sound.size(), 4);
    bytes += "WAVEfmt ";
    for (const std::uint32_t word : {16U, 0x10001U, rate, 2 * rate, 0x100002U}) add(word, 4);
    bytes += "data";
    add(2 * sound.size(), 4);
    for (const float sample : sound) add(static_cast<std::uint16_t>(std::lround(sample * 32000)), 2);
    return bytes;
}

/// A bass drum on each beat and a hiss between, over a steady chord.
inline std::vector<float> drumLoop(double bpm, double offset, double seconds, int rate) {
    std::minstd_rand random(3);
    std::vector<float> sound(static_cast<std::size_t>(seconds * rate));
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const double time = static_cast<double>(i) / rate - offset;
        if (time < 0) continue;
        const double sinceBeat = std::fmod(time, 60 / bpm);
        const double sinceHalf = std::fmod(time, 30 / bpm);
        const double hiss = static_cast<double>(random() % 2001) / 1000 - 1;
        sound[i] = static_cast<float>(0.6 * std::sin(sinceBeat * 400) * std::exp(-sinceBeat * 25) +
                                      0.12 * hiss * std::exp(-sinceHalf * 70) +
                                      0.05 * (std::sin(time * 1382) + std::sin(time * 2073)));
    }
    return sound;
}

}  // namespace simcore
