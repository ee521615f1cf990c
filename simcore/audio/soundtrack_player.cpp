#include "simcore/audio/soundtrack_player.h"

#include <cmath>
#include <samplerate.h>
#include <soundtouch/SoundTouch.h>

namespace simcore {

/// Reads, resamples and stretches. A stage that has nothing to do is left out.
class SoundtrackPlayer::Chain {
public:
    Chain(const Recording& recording, double time, double speed)
        : recording_(recording), next_(std::llround(time * recording.rate)) {
        int error = 0;
        if (recording.rate != sampleRate)
            resampler_.reset(src_callback_new(supply, SRC_SINC_FASTEST, 2, &error, this));
        if (speed == 1) return;
        stretcher_.emplace();
        stretcher_->setSampleRate(sampleRate);
        stretcher_->setChannels(2);
        stretcher_->setTempo(speed);
        // Short pieces keep each beat near its true time.
        stretcher_->setSetting(SETTING_SEQUENCE_MS, 40);
        stretcher_->setSetting(SETTING_SEEKWINDOW_MS, 15);
    }

    void render(std::span<float> samples) {
        if (!stretcher_) {
            resample(samples);
            return;
        }
        const auto frames = static_cast<unsigned>(samples.size() / 2);
        for (Block block; stretcher_->numSamples() < frames;
             stretcher_->putSamples(block.data(), block.size() / 2))
            resample(block);
        stretcher_->receiveSamples(samples.data(), frames);
    }

private:
    using Block = std::array<float, 1024>;

    static long supply(void* self, float** data) {
        Chain& chain = *static_cast<Chain*>(self);
        chain.read(chain.supplied_);
        *data = chain.supplied_.data();
        return static_cast<long>(chain.supplied_.size() / 2);
    }

    void read(std::span<float> samples) {
        constexpr float level = 0.7F / Recording::fullScale;
        for (std::size_t i = 0, at = 2 * next_; i < samples.size(); ++i, ++at)
            samples[i] =
                at < recording_.samples.size() ? level * static_cast<float>(recording_.samples[at]) : 0;
        next_ += samples.size() / 2;
    }

    void resample(std::span<float> samples) {
        if (!resampler_) {
            read(samples);
            return;
        }
        src_callback_read(resampler_.get(), static_cast<double>(sampleRate) / recording_.rate,
                          static_cast<long>(samples.size() / 2), samples.data());
    }

    const Recording& recording_;
    std::size_t next_;
    Block supplied_{};
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> resampler_{nullptr, src_delete};
    std::optional<soundtouch::SoundTouch> stretcher_;
};

SoundtrackPlayer::SoundtrackPlayer() = default;
SoundtrackPlayer::~SoundtrackPlayer() = default;

void SoundtrackPlayer::start(std::shared_ptr<const Soundtrack> soundtrack, double time, double speed) {
    chain_ = soundtrack ? std::make_unique<Chain>(soundtrack->recording, time, speed) : nullptr;
    soundtrack_ = std::move(soundtrack);
    hasJumped_ = true;
}

void SoundtrackPlayer::render(std::span<float> samples) {
    if (samples.empty()) return;
    std::ranges::fill(samples, 0.0F);
    if (chain_) chain_->render(samples);
    if (std::exchange(hasJumped_, false)) {
        jumps_ = {};
        jumps_.add(last_[0] - samples[0], last_[1] - samples[1]);
    }
    jumps_.addTo(samples);
    last_ = {samples[samples.size() - 2], samples.back()};
}

}  // namespace simcore
