#pragma once

#include "simcore/audio/clips.h"

namespace simcore {

/// The outline of a recording, which can be drawn at any zoom without going through its samples.
class Waveform {
public:
    /// Each from 0 to 1.
    struct Level {
        float peak = 0;
        float mean = 0;
    };

    explicit Waveform(const Recording& recording);
    /// Between two times, in seconds.
    Level between(double from, double to) const;

private:
    static constexpr std::size_t finestFrames = 32;
    static constexpr std::size_t coarsening = 8;

    int rate_;
    /// The finest first.
    std::vector<std::vector<Level>> layers_;
};

}  // namespace simcore
