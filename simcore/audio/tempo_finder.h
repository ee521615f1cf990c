#pragma once

#include "simcore/audio/clips.h"

namespace simcore {

struct Pulse {
    double bpm = 0;
    /// The time of the first beat, in seconds.
    double offset = 0;
};

/// The one steady tempo, from 60 to 200 BPM, that fits a whole recording best, or why there is none.
std::expected<Pulse, Message> findPulse(const Recording& recording);

}  // namespace simcore
