#include "simcore/score/schedule.h"

namespace simcore {

Schedule::Schedule(Cow<Score> score) : score_(std::move(score)), map_(*score_) {
    const std::vector<bool> playing = score_->playingTracks();
    // Plain numbers sort much faster than entries do: the tick is above, and the place in `gathered` below.
    constexpr unsigned placeBits = 32;
    std::vector<std::uint64_t> keys;
    std::vector<std::pair<const Cue*, int>> gathered;
    entries_.reserve(score_->cueCount());
    for (int bar = 0, bars = score_->bars(); bar < bars; ++bar) {
        const Tick start = map_.startOf(bar);
        const Tick length = map_.lengthOf(bar);
        keys.clear();
        gathered.clear();
        for (int track = 0; track < std::ssize(playing); ++track) {
            if (!playing[track]) continue;
            for (const Cue& cue : score_->tracks[track]->at(bar)->cues) {
                if (cue.action.empty() || cue.tick >= length) continue;
                keys.push_back(static_cast<std::uint64_t>(cue.tick) << placeBits | gathered.size());
                gathered.emplace_back(&cue, track);
            }
        }
        std::ranges::sort(keys);
        for (const std::uint64_t key : keys) {
            const auto [cue, track] = gathered[static_cast<std::uint32_t>(key)];
            const Tick tick = start + static_cast<Tick>(key >> placeBits);
            const bool isTogether = !entries_.empty() && entries_.back().tick == tick;
            entries_.push_back({isTogether ? entries_.back().time : map_.secondsAt(tick), tick, cue, track});
        }
    }
}

double Schedule::firstDifferenceFrom(const Schedule& other) const {
    const auto [own, others] =
        std::ranges::mismatch(entries_, other.entries_, [&](const Entry& a, const Entry& b) {
            return a.time == b.time && (a.cue == b.cue || *a.cue == *b.cue) &&
                   score().tracks[a.track]->target == other.score().tracks[b.track]->target;
        });
    constexpr double never = std::numeric_limits<double>::infinity();
    return std::min(own == entries_.end() ? never : own->time,
                    others == other.entries_.end() ? never : others->time);
}

}  // namespace simcore
