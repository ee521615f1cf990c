#pragma once

#include <cmath>
#include <numbers>
#include <random>

#include "simcore/audio/clips.h"

namespace simcore {

// The parts that built-in sounds are made from.

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// The frequency of a MIDI note.
inline double pitchOf(double note) {
    return 440 * std::exp2((note - 69) / 12);
}

/// Rises from 0 to 1 over `attack` seconds, and falls back over the last `release` of `length`.
inline double swell(double time, double length, double attack, double release) {
    const double level = std::clamp(std::min(time / attack, (length - time) / release), 0.0, 1.0);
    return level * level * (3 - 2 * level);
}

class Noise {
public:
    explicit Noise(unsigned seed) : random_(seed) {}
    /// From -1 to 1.
    double operator()() { return static_cast<double>(random_()) * (2.0 / std::minstd_rand::max()) - 1; }
    double between(double low, double high) { return std::lerp(low, high, ((*this)() + 1) / 2); }

private:
    std::minstd_rand random_;
};

/// A state-variable filter, which may be retuned while it runs.
class Resonator {
public:
    Resonator(double hertz, double quality) : damping_(1 / quality) { tune(hertz); }

    void tune(double hertz) {
        gain_ = std::tan(std::numbers::pi * hertz / sampleRate);
        scale_ = 1 / (1 + gain_ * (gain_ + damping_));
    }
    /// With a gain of 1 at its frequency.
    double band(double input) { return run(input).first * damping_; }
    double low(double input) { return run(input).second; }

private:
    std::pair<double, double> run(double input) {
        const double band = scale_ * (first_ + gain_ * (input - second_));
        const double low = second_ + gain_ * band;
        first_ = 2 * band - first_;
        second_ = 2 * low - second_;
        return {band, low};
    }

    double damping_;
    double gain_ = 0;
    double scale_ = 0;
    double first_ = 0;
    double second_ = 0;
};

/// One mode of a struck thing.
struct Partial {
    double hertz = 0;
    double level = 1;
    /// To fall by 60 dB.
    double seconds = 1;
};

/// A stereo recording that sounds are laid onto.
class Tape {
public:
    explicit Tape(double seconds) : samples_(2 * static_cast<std::size_t>(seconds * sampleRate)) {}

    double seconds() const { return static_cast<double>(samples_.size()) / 2 / sampleRate; }

    /// Adds `sound(time)` for each sample in turn, with the time counted from `start`. `pan` runs from -1 on
    /// the left to 1.
    template <class Sound>
    void add(double start, double length, double pan, Sound&& sound) {
        const double left = std::cos((pan + 1) * fullTurn / 8);
        const double right = std::sin((pan + 1) * fullTurn / 8);
        const auto first = static_cast<std::size_t>(start * sampleRate);
        const std::size_t end =
            std::min(samples_.size() / 2, first + static_cast<std::size_t>(length * sampleRate));
        for (std::size_t frame = first; frame < end; ++frame) {
            const double sample = sound(static_cast<double>(frame - first) / sampleRate);
            samples_[2 * frame] += static_cast<float>(sample * left);
            samples_[2 * frame + 1] += static_cast<float>(sample * right);
        }
    }

    /// Lays a copy of a clip on it.
    void lay(double start, double level, const Clip& clip);
    void strike(double start, double pan, double level, std::span<const Partial> partials);
    /// Puts what is on the tape into a hall whose echoes fall by 60 dB in `decay` seconds.
    void reverberate(double decay, double wet);
    /// Fades it in and out, and brings it to that mean level.
    Clip finish(double fade, double rootMeanSquare);
    /// Brings its loudest sample to that level, and leaves its ends as they are.
    Clip finishAtPeak(double peak);
    /// The same, with its last `overlap` seconds faded into its start, so that it can loop.
    Clip finishLoop(double overlap, double peak);

private:
    std::vector<float> samples_;
};

}  // namespace simcore
