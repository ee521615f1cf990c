#include "simcore/audio/waveform.h"

#include <cmath>

namespace simcore {

namespace {

Waveform::Level merged(std::span<const Waveform::Level> levels) {
    Waveform::Level all;
    for (const Waveform::Level& level : levels)
        all = {std::max(all.peak, level.peak), all.mean + level.mean / static_cast<float>(levels.size())};
    return all;
}

}  // namespace

Waveform::Waveform(const Recording& recording) : rate_(recording.rate), layers_(1) {
    constexpr std::size_t run = 2 * finestFrames;
    for (std::size_t first = 0; first + run <= recording.samples.size(); first += run) {
        int peak = 0;
        int sum = 0;
        for (std::size_t i = 0; i < run; ++i) {
            const int size = std::abs(recording.samples[first + i]);
            peak = std::max(peak, size);
            sum += size;
        }
        layers_[0].push_back({static_cast<float>(peak) / Recording::fullScale,
                              static_cast<float>(sum) / (Recording::fullScale * run)});
    }
    while (layers_.back().size() > coarsening) {
        const std::span<const Level> finer = layers_.back();
        std::vector<Level> layer;
        for (std::size_t first = 0; first < finer.size(); first += coarsening)
            layer.push_back(merged(finer.subspan(first, std::min(coarsening, finer.size() - first))));
        layers_.push_back(std::move(layer));
    }
}

Waveform::Level Waveform::between(double from, double to) const {
    if (to <= 0) return {};
    double perSecond = static_cast<double>(rate_) / finestFrames;
    auto layer = layers_.begin();
    for (; layer + 1 != layers_.end() && (to - from) * perSecond > 2 * coarsening; ++layer)
        perSecond /= coarsening;
    const auto indexAt = [&](double seconds) {
        return static_cast<std::size_t>(
            std::clamp(seconds * perSecond, 0.0, static_cast<double>(layer->size())));
    };
    const std::size_t first = indexAt(from);
    return merged(
        std::span(*layer).subspan(first, std::min(std::max(indexAt(to), first + 1), layer->size()) - first));
}

}  // namespace simcore
