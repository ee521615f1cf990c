#include "simcore/audio/synth.h"

#include <complex>
#include <numeric>

namespace simcore {

void Tape::strike(double start, double pan, double level, std::span<const Partial> partials) {
    for (const Partial& partial : partials) {
        const std::complex step = std::polar(std::pow(1e-3, 1 / (partial.seconds * sampleRate)),
                                             fullTurn * partial.hertz / sampleRate);
        std::complex<double> phasor = level * partial.level;
        add(start, partial.seconds, pan,
            [&](double time) { return (phasor *= step).imag() * std::min(1.0, time * 1000); });
    }
}

/// A feedback delay network: eight lines of unrelated lengths, mixed by a reflection.
void Tape::reverberate(double decay, double wet) {
    constexpr std::array<std::size_t, 8> lengths{1433, 1759, 2161, 2593, 3079, 3571, 4099, 4729};
    constexpr float damping = 0.35F;
    std::array<std::vector<float>, lengths.size()> lines;
    std::array<float, lengths.size()> gains{};
    std::array<float, lengths.size()> outputs{};
    std::array<std::size_t, lengths.size()> heads{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
        lines[i].resize(lengths[i]);
        gains[i] = static_cast<float>(std::pow(1e-3, static_cast<double>(lengths[i]) / (decay * sampleRate)));
    }
    for (std::size_t at = 0; at < samples_.size(); at += 2) {
        for (std::size_t i = 0; i < lines.size(); ++i)
            outputs[i] += (1 - damping) * (lines[i][heads[i]] * gains[i] - outputs[i]);
        const float shared = std::reduce(outputs.begin(), outputs.end()) * 2 / lines.size();
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines[i][heads[i]] = samples_[at + i % 2] + outputs[i] - shared;
            if (++heads[i] == lengths[i]) heads[i] = 0;
        }
        for (const std::size_t side : {0, 1}) {
            const float echo = outputs[side] - outputs[side + 2] + outputs[side + 4] - outputs[side + 6];
            samples_[at + side] = static_cast<float>(samples_[at + side] * (1 - wet) + echo * wet / 3);
        }
    }
}

Clip Tape::finish(double fade, double rootMeanSquare) {
    double energy = 0;
    float peak = 0;
    for (std::size_t at = 0; at < samples_.size(); ++at) {
        samples_[at] *=
            static_cast<float>(swell(static_cast<double>(at) / 2 / sampleRate, seconds(), fade, 2 * fade));
        energy += samples_[at] * samples_[at];
        peak = std::max(peak, std::abs(samples_[at]));
    }
    const double gain =
        std::min(rootMeanSquare / std::sqrt(energy / static_cast<double>(samples_.size())), 0.8 / peak);
    for (float& sample : samples_) sample *= static_cast<float>(gain);
    return {std::move(samples_)};
}

void Tape::lay(double start, double level, const Clip& clip) {
    const auto first = 2 * static_cast<std::size_t>(std::llround(start * sampleRate));
    for (std::size_t at = 0; at < clip.samples.size() && first + at < samples_.size(); ++at)
        samples_[first + at] += static_cast<float>(level) * clip.samples[at];
}

Clip Tape::finishAtPeak(double peak) {
    const auto [lowest, highest] = std::ranges::minmax(samples_);
    const auto gain = static_cast<float>(peak / std::max(-lowest, highest));
    for (float& sample : samples_) sample *= gain;
    return {std::move(samples_)};
}

Clip Tape::finishLoop(double overlap, double peak) {
    const auto count = 2 * static_cast<std::size_t>(overlap * sampleRate);
    const std::size_t kept = samples_.size() - count;
    for (std::size_t at = 0; at < count; ++at) {
        const double angle = fullTurn / 4 * static_cast<double>(at) / static_cast<double>(count);
        samples_[at] =
            static_cast<float>(samples_[at] * std::sin(angle) + samples_[kept + at] * std::cos(angle));
    }
    // A loop's last frame is its first again.
    samples_.resize(kept + 2);
    return finishAtPeak(peak);
}

}  // namespace simcore
