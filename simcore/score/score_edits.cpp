#include "simcore/score/score_edits.h"

namespace simcore {

namespace {

bool isWholeBars(const TempoMap& map, Tick from, Tick to) {
    return from == map.startOf(map.barAt(from)) && to == map.startOf(map.barAt(to));
}

template <class Visit>
void forEachTrack(const Score& score, const Region& region, Visit&& visit) {
    for (int track = region.track; region.hasTrack(track) && track < std::ssize(score.tracks); ++track)
        visit(track);
}

void pasteInto(ScoreDraft& draft, const Score& score, const Excerpt& excerpt, const Region& region) {
    const int first = draft.map().barAt(region.from);
    const int bars = excerpt.measures.empty() ? 0 : static_cast<int>(excerpt.measures.front().size());
    const bool fitsBars = bars > 0 && region.from == draft.map().startOf(first) &&
                          region.to == draft.map().startOf(first + bars);
    forEachTrack(score, region, [&](int track) {
        if (fitsBars) {
            for (int bar = 0; bar < bars; ++bar)
                draft.put(track, first + bar, excerpt.measures[track - region.track][bar]);
            return;
        }
        Cues cues = excerpt.cues[track - region.track];
        for (Cue& cue : cues) cue.tick += region.from;
        draft.replace(track, region.from, region.to, cues);
    });
}

template <class Item, class Key, class Same>
void setChange(std::vector<Item>& items, const Item& item, Key Item::* key, Same same) {
    std::erase_if(items, [&](const Item& other) { return other.*key == item.*key; });
    const auto place = std::ranges::lower_bound(items, item.*key, {}, key);
    if (place == items.begin() || !same(*std::prev(place))) items.insert(place, item);
}

/// Moves those from `from` on.
template <class Item, class Key>
void shiftFrom(std::vector<Item>& items, Key Item::* key, Key from, Key by) {
    for (Item& item : items) item.*key += item.*key >= from ? by : 0;
}

}  // namespace

Cues cuesOf(const Score& score, const TempoMap& map, int track, Tick from, Tick to) {
    Cues cues;
    const Track& own = *score.tracks.at(track);
    for (int bar = map.barAt(from); bar < std::ssize(own.measures) && map.startOf(bar) < to; ++bar) {
        const Tick start = map.startOf(bar);
        for (const Cue& cue : own.at(bar)->cues) {
            if (start + cue.tick >= from && start + cue.tick < to && cue.tick < map.lengthOf(bar))
                cues.emplace_back(cue).tick += start;
        }
    }
    return cues;
}

Excerpt excerptOf(const Score& score, const Region& region) {
    const TempoMap map(score);
    Excerpt excerpt{.length = region.length(), .cues = {}, .measures = {}};
    forEachTrack(score, region, [&](int track) {
        for (Cue& cue : excerpt.cues.emplace_back(cuesOf(score, map, track, region.from, region.to)))
            cue.tick -= region.from;
        if (!isWholeBars(map, region.from, region.to)) return;
        excerpt.measures.emplace_back();
        for (int bar = map.barAt(region.from); bar < map.barAt(region.to); ++bar)
            excerpt.measures.back().push_back(score.tracks[track]->at(bar));
    });
    return excerpt;
}

void erase(Score& score, const Region& region) {
    ScoreDraft draft(score);
    forEachTrack(score, region, [&](int track) {
        if (!isWholeBars(draft.map(), region.from, region.to)) {
            draft.replace(track, region.from, region.to, {});
            return;
        }
        for (int bar = draft.map().barAt(region.from); bar < draft.map().barAt(region.to); ++bar)
            draft.put(track, bar, {});
    });
}

Region paste(Score& score, const Excerpt& excerpt, int track, Tick at) {
    const Region region{track, static_cast<int>(excerpt.cues.size()), at, at + excerpt.length};
    ScoreDraft draft(score);
    pasteInto(draft, score, excerpt, region);
    return region;
}

Region move(Score& score, const Region& region, int track, Tick at) {
    const Excerpt excerpt = excerptOf(score, region);
    const Region target{track, region.tracks, at, at + region.length()};
    const TempoMap map(score);
    if (!excerpt.measures.empty() && isWholeBars(map, target.from, target.to)) {
        erase(score, region);
        return paste(score, excerpt, track, at);
    }
    // Whole bars that leave the bar lines must not take the cues out of their measures' other uses.
    if (!excerpt.measures.empty()) makeUnique(score, region);
    ScoreDraft draft(score);
    forEachTrack(score, region, [&](int each) { draft.replace(each, region.from, region.to, {}); });
    pasteInto(draft, score, {excerpt.length, excerpt.cues, {}}, target);
    return target;
}

Region movePast(Score& score, const Region& region, int track, Tick at) {
    Region passed{track, region.tracks, at, at + region.length()};
    Region left = region;
    if (track > region.track)
        passed = {region.track + region.tracks, track - region.track, region.from, region.to};
    if (track < region.track)
        std::tie(passed.tracks, left.track) = std::pair(region.track - track, track + region.tracks);
    if (at > region.from) passed.from = std::max(at, region.to);
    if (at < region.from) {
        passed.to = std::min(passed.to, region.from);
        left.from = region.to - passed.length();
    }
    const Excerpt displaced = excerptOf(score, passed);
    const Region moved = move(score, region, track, at);
    if (!std::ranges::all_of(displaced.cues, &Cues::empty)) paste(score, displaced, left.track, left.from);
    return moved;
}

void repeat(Score& score, const Region& region, Tick every, Tick until) {
    const Excerpt excerpt = excerptOf(score, region);
    ScoreDraft draft(score);
    for (Tick at = region.from + every; at < until; at += every)
        pasteInto(draft, score, excerpt,
                  {region.track, region.tracks, at, std::min(at + excerpt.length, until)});
}

void fillParameter(Score& score, const Region& region, const std::string& parameter,
                   const std::function<bool(int track, const Cue&)>& has,
                   const std::function<Value(std::size_t index, std::size_t count)>& valueOf) {
    // Each bar gets other values, and those outside the region keep theirs.
    const Score before = score;
    const TempoMap map(score);
    makeUnique(score, region);
    ScoreDraft draft(score);
    forEachTrack(score, region, [&](int track) {
        Cues cues = cuesOf(before, map, track, region.from, region.to);
        const auto count = static_cast<std::size_t>(
            std::ranges::count_if(cues, [&](const Cue& cue) { return has(track, cue); }));
        std::size_t index = 0;
        for (Cue& cue : cues) {
            if (has(track, cue)) cue.arguments.set(parameter, valueOf(index++, count));
        }
        draft.replace(track, region.from, region.to, cues);
    });
}

void quantise(Score& score, const Region& region, Tick grid) {
    const Score before = score;
    const TempoMap map(score);
    const auto snapped = [&](Tick tick) {
        return tick >= region.from && tick < region.to ? map.gridNearest(tick, grid) : tick;
    };
    forEachTrack(score, region, [&](int track) {
        const Tick from = map.startOf(map.barAt(region.from));
        Tick to = map.startOf(map.barAt(region.to - 1) + 1);
        for (const Cue& cue : cuesOf(before, map, track, region.from, region.to)) {
            if (map.barAt(snapped(cue.tick)) == map.barAt(cue.tick)) continue;
            makeUnique(score, {track, 1, cue.tick, snapped(cue.tick) + 1});
            to = std::max(to, snapped(cue.tick) + 1);
        }
        Cues cues = cuesOf(score, map, track, from, to);
        for (Cue& cue : cues) cue.tick = snapped(cue.tick);
        std::ranges::stable_sort(cues, {}, &Cue::tick);
        ScoreDraft(score).replace(track, from, to, cues);
    });
}

void makeUnique(Score& score, const Region& region) {
    std::unordered_map<const Measure*, int> uses;
    for (const Cow<Track>& track : score.tracks) {
        for (const Cow<Measure>& measure : track->measures) ++uses[&*measure];
    }
    ScoreDraft draft(score);
    forEachTrack(score, region, [&](int track) {
        for (int bar = draft.map().barAt(region.to - 1); bar >= draft.map().barAt(region.from); --bar) {
            const Cow<Measure> measure = score.tracks[track]->at(bar);
            if (measure && uses[&*measure]-- > 1)
                draft.put(track, bar, Cow(Measure{draft.freshName(measure->name), measure->cues}));
        }
    });
}

void changeCues(Score& score, const std::function<bool(int track, const Cue&)>& test,
                const std::function<void(Cue&)>& change) {
    const Score before = score;
    ScoreDraft draft(score);
    std::unordered_set<const Cue*> done;
    for (int track = 0; track < std::ssize(before.tracks); ++track) {
        const Track& own = *before.tracks[track];
        for (int bar = 0; bar < std::ssize(own.measures); ++bar) {
            for (const Cue& cue : own.at(bar)->cues) {
                if (test(track, cue) && done.insert(&cue).second)
                    change(draft.edit(track, bar).cues[&cue - own.at(bar)->cues.data()]);
            }
        }
        for (const auto& [pitch, cue] : own.mapping) {
            if (test(track, cue)) change(score.tracks[track].edit().mapping[pitch]);
        }
    }
}

void insertBars(Score& score, int bar, int count) {
    const TempoMap map(score);
    const Tick from = map.startOf(bar);
    const Tick length = count * map.lengthOf(bar);
    for (Cow<Track>& track : score.tracks) {
        if (bar >= std::ssize(track->measures)) continue;
        std::vector<Cow<Measure>>& measures = track.edit().measures;
        measures.insert(measures.begin() + bar, count, {});
    }
    // The new bars are like the one that they go before.
    shiftFrom(score.meters, &Meter::bar, bar + 1, count);
    shiftFrom(score.tempos, &Tempo::tick, from + 1, length);
    shiftFrom(score.markers, &Marker::tick, from, length);
}

void deleteBars(Score& score, int bar, int count) {
    const TempoMap map(score);
    const Tick from = map.startOf(bar);
    const Tick to = map.startOf(bar + count);
    for (Cow<Track>& track : score.tracks) {
        if (bar >= std::ssize(track->measures)) continue;
        std::vector<Cow<Measure>>& measures = track.edit().measures;
        measures.erase(measures.begin() + bar,
                       measures.begin() + std::min<std::ptrdiff_t>(bar + count, std::ssize(measures)));
        while (!measures.empty() && !measures.back()) measures.pop_back();
    }
    std::erase_if(score.meters,
                  [&](const Meter& meter) { return meter.bar >= bar && meter.bar <= bar + count; });
    std::erase_if(score.tempos, [&](const Tempo& tempo) { return tempo.tick >= from && tempo.tick <= to; });
    std::erase_if(score.markers,
                  [&](const Marker& marker) { return marker.tick >= from && marker.tick < to; });
    shiftFrom(score.meters, &Meter::bar, bar, -count);
    shiftFrom(score.tempos, &Tempo::tick, from, from - to);
    shiftFrom(score.markers, &Marker::tick, from, from - to);
    setMeter(score, {bar, map.meterOf(bar + count).beats, map.meterOf(bar + count).unit});
    setTempo(score, {from, map.tempoAt(to).bpm});
}

void setStart(Track& track, int bar) {
    if (track.measures.empty()) return;
    track.measures.erase(track.measures.begin(), track.measures.begin() + track.start());
    track.measures.insert(track.measures.begin(), bar, {});
}

void setTempo(Score& score, Tempo tempo) {
    setChange(score.tempos, tempo, &Tempo::tick, [&](const Tempo& last) { return last.bpm == tempo.bpm; });
}

void setMeter(Score& score, Meter meter) {
    setChange(score.meters, meter, &Meter::bar,
              [&](const Meter& last) { return last.beats == meter.beats && last.unit == meter.unit; });
}

void setMarker(Score& score, const Marker& marker) {
    setChange(score.markers, marker, &Marker::tick, [](const Marker&) { return false; });
    if (marker.name.empty()) std::erase(score.markers, marker);
}

}  // namespace simcore
