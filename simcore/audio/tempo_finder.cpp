#include "simcore/audio/tempo_finder.h"

#include <complex>
#include <numeric>

#include "simcore/audio/synth.h"

namespace simcore {

namespace {

constexpr int slowestTempo = 60;
constexpr int fastestTempo = 200;

/// How much new sound begins at each moment.
struct Onsets {
    double perSecond = 0;
    std::vector<double> all;
    /// Of the bass alone, which tells beats from off-beats.
    std::vector<double> low;
    /// Rises in plain amplitude, in which a soft hiss counts for little.
    std::vector<double> force;
    /// The first that is not near silence.
    std::size_t firstSound = 0;
    /// The spread of the loudness, over its mean.
    double contrast = 0;
};

/// Rises in the loudness of six bands.
Onsets onsetsOf(const Recording& recording) {
    constexpr std::array bandHertz{70.0, 180.0, 500.0, 1400.0, 3500.0, 8000.0};
    constexpr std::size_t lag = 3;
    const std::size_t hop = recording.rate / 400;
    const std::size_t count = recording.frames() / hop;
    Onsets onsets{static_cast<double>(recording.rate) / static_cast<double>(hop), std::vector<double>(count),
                  std::vector<double>(count), std::vector<double>(count)};
    std::vector<Resonator> filters;
    for (const double hertz : bandHertz)
        filters.emplace_back(std::min(hertz / recording.rate, 0.45) * sampleRate, 1);
    std::vector<std::array<double, bandHertz.size()>> energies(count);
    for (std::size_t frame = 0; frame < count * hop; ++frame) {
        // A trace of noise keeps the filters out of denormal numbers, which are slow.
        const double mono =
            recording.samples[2 * frame] + recording.samples[2 * frame + 1] + (frame % 7 == 0 ? 1e-3 : 0);
        auto& energy = energies[frame / hop];
        for (std::size_t band = 0; band < bandHertz.size(); ++band) {
            const double part = filters[band].band(mono);
            energy[band] += part * part;
        }
    }
    std::vector<double> loudness(count);
    for (std::size_t band = 0; band < bandHertz.size(); ++band) {
        // The loudness holds for a cycle or two, so that a steady low note does not flutter.
        const double hold = std::exp(-1 / (onsets.perSecond * std::max(0.02, 4 / bandHertz[band])));
        std::vector<double> held(count + lag);
        for (std::size_t i = 0; i < count; ++i)
            held[i + lag] = std::max(std::sqrt(energies[i][band]), held[i + lag - 1] * hold);
        const double mean = std::reduce(held.begin(), held.end()) / static_cast<double>(count) + 20;
        for (std::size_t i = 0; i < count; ++i) {
            const double rise = std::max(0.0, std::log((held[i + lag] + mean) / (held[i] + mean)));
            onsets.all[i] += rise;
            onsets.low[i] += band < 2 ? rise : 0;
            onsets.force[i] += std::max(0.0, held[i + lag] - held[i]);
            loudness[i] += held[i + lag];
        }
    }
    const double total = std::reduce(loudness.begin(), loudness.end()) + 1;
    onsets.contrast = std::sqrt(
        std::max(0.0, static_cast<double>(count) *
                              std::inner_product(loudness.begin(), loudness.end(), loudness.begin(), 0.0) /
                              (total * total) -
                          1));
    const double audible = std::ranges::max(loudness) / 50;
    onsets.firstSound =
        std::ranges::find_if(loudness, [&](double level) { return level >= audible; }) - loudness.begin();
    return onsets;
}

/// By how alike the onsets are one, two and four beats apart, with a leaning to common tempos.
std::optional<double> roughTempo(const Onsets& onsets) {
    std::vector<double> wave = onsets.all;
    const double mean = std::reduce(wave.begin(), wave.end()) / static_cast<double>(wave.size());
    for (double& value : wave) value -= mean;
    std::vector<double> likeness(std::min(static_cast<std::size_t>(4.1 * onsets.perSecond), wave.size() / 2));
    for (std::size_t lag = 0; lag < likeness.size(); ++lag)
        likeness[lag] = std::transform_reduce(wave.begin() + static_cast<std::ptrdiff_t>(lag), wave.end(),
                                              wave.begin(), 0.0) /
                        static_cast<double>(wave.size() - lag);
    // A sound that only swells and fades is alike at every distance.
    const double everywhere =
        std::reduce(likeness.begin(), likeness.end()) / static_cast<double>(likeness.size());
    for (double& value : likeness) value -= everywhere;
    double best = 0;
    double bestScore = 0;
    for (int step = 10 * slowestTempo; step <= 10 * fastestTempo; ++step) {
        const double bpm = step / 10.0;
        double score = 0;
        for (const double beats : {0.5, 1.0, 2.0, 4.0}) {
            const double lag = beats * 60 / bpm * onsets.perSecond;
            const auto whole = static_cast<std::size_t>(lag);
            if (whole + 1 < likeness.size())
                score += std::min(beats, 1.0) *
                         std::lerp(likeness[whole], likeness[whole + 1], lag - static_cast<double>(whole));
        }
        score *= std::exp(-0.5 * std::pow(std::log2(bpm / 122) / 0.9, 2));
        if (score > bestScore) std::tie(best, bestScore) = std::pair(bpm, score);
    }
    constexpr double leastLikeness = 0.3;
    // A steady tone has only a faint flutter.
    constexpr double faintestBeat = 0.08;
    return onsets.contrast > faintestBeat && bestScore > leastLikeness * likeness[0] ? std::optional(best)
                                                                                     : std::nullopt;
}

constexpr std::size_t foldBins = 192;
using Fold = std::array<double, foldBins>;

/// The onsets of all beats, laid over one another.
Fold folded(const std::vector<double>& onsets, double period) {
    Fold bins{};
    const double step = foldBins / period;
    double place = 0;
    for (const double onset : onsets) {
        const auto bin = static_cast<std::size_t>(place);
        const double past = place - static_cast<double>(bin);
        bins[bin] += onset * (1 - past);
        bins[bin + 1 == foldBins ? 0 : bin + 1] += onset * past;
        place += step;
        place -= place >= foldBins ? foldBins : 0;
    }
    return bins;
}

/// Over a few bins, so that a tempo that fits the onsets' own spacing gains nothing by it.
Fold smoothed(const Fold& bins, std::size_t reach) {
    Fold smooth{};
    for (std::size_t bin = 0; bin < foldBins; ++bin) {
        for (std::size_t i = 0; i <= 2 * reach; ++i)
            smooth[bin] += bins[(bin + foldBins + i - reach) % foldBins] *
                           static_cast<double>(std::min(i, 2 * reach - i) + 1);
    }
    return smooth;
}

/// At the true tempo the beats fall on one another all through the track, and the fold is sharpest.
double sharpestTempo(const Onsets& onsets, double middle, double reach, double step) {
    double best = middle;
    double bestScore = 0;
    for (int i = 0; i * step <= 2 * reach; ++i) {
        const double bpm = middle - reach + i * step;
        const Fold bins = smoothed(folded(onsets.all, 60 / bpm * onsets.perSecond), 2);
        if (const double score = std::inner_product(bins.begin(), bins.end(), bins.begin(), 0.0);
            score > bestScore)
            std::tie(best, bestScore) = std::pair(bpm, score);
    }
    return best;
}

/// How hard the onsets halfway between the beats of that tempo are, beside those on them.
double offBeatShare(const Onsets& onsets, double bpm) {
    Fold bins = smoothed(folded(onsets.force, 60 / bpm * onsets.perSecond), 3);
    std::ranges::rotate(bins, std::ranges::max_element(bins));
    const double floor = std::ranges::min(bins);
    return (std::ranges::max(std::span(bins).subspan(foldBins / 2 - 2, 5)) - floor) / (bins[0] - floor);
}

/// Halved if every other beat is faint, and doubled if those between are as hard as the beats.
double feltTempo(const Onsets& onsets, double bpm) {
    if (bpm / 2 >= slowestTempo && offBeatShare(onsets, bpm / 2) < 0.3) return bpm / 2;
    return bpm * 2 <= fastestTempo && offBeatShare(onsets, bpm) > 0.55 ? bpm * 2 : bpm;
}

}  // namespace

std::expected<Pulse, Message> findPulse(const Recording& recording) {
    constexpr double shortest = 3;
    if (recording.seconds() < shortest)
        return std::unexpected(Message("A tempo cannot be found in less than {0} s of sound.", shortest));
    const Onsets onsets = onsetsOf(recording);
    const std::optional<double> rough = roughTempo(onsets);
    if (!rough) return std::unexpected(Message("No steady beat can be heard in it."));
    // A step moves the last beat by 10 ms.
    const double step = std::max(*rough * 0.01 / recording.seconds(), 0.001);
    const double bpm =
        feltTempo(onsets, sharpestTempo(onsets, sharpestTempo(onsets, *rough, 0.5, step), step, step / 16));

    const double period = 60 / bpm * onsets.perSecond;
    const Fold sharp = smoothed(folded(onsets.all, period), 1);
    const Fold bass = smoothed(folded(onsets.low, period), 8);
    Fold strength{};
    std::ranges::transform(sharp, bass, strength.begin(), [](double all, double low) { return all * low; });
    // An onset is seen about a hop after it begins.
    const double phase =
        static_cast<double>(std::ranges::max_element(strength) - strength.begin()) / foldBins * period - 0.8;
    const double early = 0.1 * period;
    const double first =
        phase + period * std::ceil((static_cast<double>(onsets.firstSound) - early - phase) / period);
    return Pulse{std::round(bpm * 1000) / 1000,
                 std::max(0.0, std::round(first / onsets.perSecond * 1000) / 1000)};
}

}  // namespace simcore
