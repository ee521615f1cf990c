#pragma once

#include <unordered_map>
#include <unordered_set>

#include "simcore/score/tempo_map.h"

namespace simcore {

/// Changes the measures of a score so that every use of each follows. The score is whole again once the
/// draft has gone. Tracks and meters must stay as they are until then.
class ScoreDraft {
public:
    explicit ScoreDraft(Score& score) : score_(score), map_(score) {}
    ~ScoreDraft();
    ScoreDraft(const ScoreDraft&) = delete;
    ScoreDraft& operator=(const ScoreDraft&) = delete;

    const TempoMap& map() const { return map_; }

    /// The measure in that bar. A rest gets a new one.
    Measure& edit(int track, int bar);
    /// Puts a measure, or with null a rest, in a bar. It is shared with the score's own of that name if the
    /// two are alike, and gets another name if not.
    void put(int track, int bar, const Cow<Measure>& measure);
    /// Puts `cues`, whose ticks count from the score's start, in place of those from `from` up to `to`.
    void replace(int track, Tick from, Tick to, const Cues& cues);
    /// `stem` and a number that no measure has with it.
    std::string freshName(std::string stem);

private:
    Cow<Measure>& slot(int track, int bar);
    TextMap<Cow<Measure>>& byName();

    Score& score_;
    TempoMap map_;
    struct Change {
        Cow<Measure> old;
        Cow<Measure> changed;
        int uses = 0;
    };
    std::unordered_map<const Measure*, Change> changes_;
    std::optional<TextMap<Cow<Measure>>> byName_;
    TextMap<int> lastNumbers_;
    /// What `put` made of each measure that it was given.
    std::unordered_map<const Measure*, Cow<Measure>> adopted_;
};

}  // namespace simcore
