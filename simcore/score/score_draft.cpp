#include "simcore/score/score_draft.h"

namespace simcore {

ScoreDraft::~ScoreDraft() {
    const auto changeOf = [&](const Cow<Measure>& measure) {
        const auto found = measure ? changes_.find(&*measure) : changes_.end();
        return found == changes_.end() ? nullptr : &found->second;
    };
    for (const Cow<Track>& track : score_.tracks) {
        for (const Cow<Measure>& measure : track->measures) {
            if (Change* change = changeOf(measure)) ++change->uses;
        }
    }
    for (Cow<Track>& track : score_.tracks) {
        for (int bar = 0; bar < std::ssize(track->measures); ++bar) {
            const Change* change = changeOf(track->at(bar));
            if (!change || *change->changed == *change->old) continue;
            // An emptied measure stays only while it links several bars.
            const bool goes = change->changed->cues.empty() && change->uses == 1;
            track.edit().measures[bar] = goes ? Cow<Measure>() : change->changed;
        }
        while (!track->measures.empty() && !track->measures.back()) track.edit().measures.pop_back();
    }
}

Cow<Measure>& ScoreDraft::slot(int track, int bar) {
    std::vector<Cow<Measure>>& measures = score_.tracks.at(track).edit().measures;
    if (bar >= std::ssize(measures)) measures.resize(bar + 1);
    return measures[bar];
}

TextMap<Cow<Measure>>& ScoreDraft::byName() {
    if (!byName_) {
        byName_.emplace();
        for (const Cow<Measure>* measure : score_.measures()) byName_->emplace((*measure)->name, *measure);
    }
    return *byName_;
}

std::string ScoreDraft::freshName(std::string stem) {
    if (const std::size_t last = stem.find_last_not_of("0123456789");
        last != std::string::npos && stem[last] == ' ')
        stem.resize(last);
    std::string name;
    do {
        name = fmt::format("{} {}", stem.empty() ? "Measure" : stem, ++lastNumbers_[stem]);
    } while (byName().contains(name));
    return name;
}

Measure& ScoreDraft::edit(int track, int bar) {
    if (!score_.tracks.at(track)->at(bar))
        put(track, bar, Cow(Measure{freshName(score_.tracks[track]->name), {}}));
    const Cow<Measure>& measure = score_.tracks[track]->at(bar);
    return changes_.try_emplace(&*measure, Change{measure, measure}).first->second.changed.edit();
}

void ScoreDraft::put(int track, int bar, const Cow<Measure>& measure) {
    Cow<Measure> own;
    if (measure) {
        const auto [entry, isNew] = adopted_.try_emplace(&*measure);
        if (isNew) {
            Cow<Measure> named = measure;
            if (const auto taken = byName().find(measure->name);
                taken != byName().end() && taken->second != measure)
                named.edit().name = freshName(measure->name);
            entry->second = byName().try_emplace(named->name, named).first->second;
            // Held, so that no other measure gets its address.
            changes_.try_emplace(&*measure, Change{measure, measure});
        }
        own = entry->second;
        std::erase_if(score_.spares, [&](const Cow<Measure>& spare) { return spare.shares(own); });
    }
    if (!own.shares(score_.tracks.at(track)->at(bar))) slot(track, bar) = own;
}

void ScoreDraft::replace(int track, Tick from, Tick to, const Cues& cues) {
    const int last = std::min(map_.barAt(to - 1),
                              std::max(score_.bars(), cues.empty() ? 0 : map_.barAt(cues.back().tick)));
    for (int bar = map_.barAt(from); bar <= std::min(last, maxBars); ++bar) {
        const Tick start = map_.startOf(bar);
        const Tick low = std::max(from, start);
        const Tick high = std::min(to, start + map_.lengthOf(bar));
        const auto first = std::ranges::lower_bound(cues, low, {}, &Cue::tick);
        const auto end = std::ranges::lower_bound(cues, high, {}, &Cue::tick);
        if (first == end && !score_.tracks.at(track)->at(bar)) continue;
        Cues& own = edit(track, bar).cues;
        auto place = own.erase(std::ranges::lower_bound(own, low - start, {}, &Cue::tick),
                               std::ranges::lower_bound(own, high - start, {}, &Cue::tick));
        place = own.insert(place, first, end);
        std::for_each(place, place + (end - first), [&](Cue& cue) { cue.tick -= start; });
    }
}

}  // namespace simcore
