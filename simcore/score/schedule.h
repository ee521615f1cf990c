#pragma once

#include <span>

#include "simcore/score/tempo_map.h"

namespace simcore {

/// Every action of a score that plays, in the order in which they fire: by time, track, and place in the
/// slot.
class Schedule {
public:
    struct Entry {
        double time = 0;
        Tick tick = 0;
        const Cue* cue = nullptr;
        int track = 0;
    };

    /// Leaves out None, tracks that are silenced, and cues past the end of their bar.
    explicit Schedule(Cow<Score> score = {});

    const Score& score() const { return *score_; }
    bool isOf(const Cow<Score>& score) const { return score_.shares(score); }
    const TempoMap& tempoMap() const { return map_; }
    std::span<const Entry> entries() const { return entries_; }

    /// The first time at which the two would do different things. Infinite if there is none.
    double firstDifferenceFrom(const Schedule& other) const;

private:
    Cow<Score> score_;
    TempoMap map_;
    std::vector<Entry> entries_;
};

}  // namespace simcore
