#pragma once

#include <functional>

#include "simcore/score/score_draft.h"

namespace simcore {

/// Some neighbouring tracks, from one tick up to another.
struct Region {
    int track = 0;
    int tracks = 1;
    Tick from = 0;
    Tick to = ticksPerSlot;

    Tick length() const { return to - from; }
    bool hasTrack(int index) const { return index >= track && index < track + tracks; }
    friend bool operator==(const Region&, const Region&) = default;
};

/// What was in a region.
struct Excerpt {
    Tick length = 0;
    /// For each track, with ticks from the region's start.
    std::vector<Cues> cues;
    /// For each track, if the region was whole bars.
    std::vector<std::vector<Cow<Measure>>> measures;
};

/// With ticks from the score's start.
Cues cuesOf(const Score& score, const TempoMap& map, int track, Tick from, Tick to);
Excerpt excerptOf(const Score& score, const Region& region);

// Whole bars are handled as uses of their measures. Parts of bars change the measures, in every use.

void erase(Score& score, const Region& region);
/// In place of what is there. Returns where it went.
Region paste(Score& score, const Excerpt& excerpt, int track, Tick at);
Region move(Score& score, const Region& region, int track, Tick at);
/// Along its tracks or across them. What it passes over takes the place that it leaves.
Region movePast(Score& score, const Region& region, int track, Tick at);
/// Pastes a region again at each multiple of `every` after its start that is before `until`.
void repeat(Score& score, const Region& region, Tick every, Tick until);

// These change the measures of whole bars too.

/// Sets a parameter of the cues that `has` picks, in order of time. `valueOf` gets a cue's number and their
/// count.
void fillParameter(Score& score, const Region& region, const std::string& parameter,
                   const std::function<bool(int track, const Cue&)>& has,
                   const std::function<Value(std::size_t index, std::size_t count)>& valueOf);
/// Two bars between which a cue moves become unique.
void quantise(Score& score, const Region& region, Tick grid);
/// Gives each bar of the region a copy of its measure, if that is used elsewhere too.
void makeUnique(Score& score, const Region& region);
/// Calls `change` once on each cue that passes `test` on some track, and on those of the tracks' mappings.
void changeCues(Score& score, const std::function<bool(int track, const Cue&)>& test,
                const std::function<void(Cue&)>& change);

/// In all tracks. Later tempos, meters and markers move with their bars.
void insertBars(Score& score, int bar, int count);
void deleteBars(Score& score, int bar, int count);
/// Moves all of a track's measures.
void setStart(Track& track, int bar);

/// Each replaces the one at its place. One that changes nothing is dropped.
void setTempo(Score& score, Tempo tempo);
void setMeter(Score& score, Meter meter);
/// One with no name removes it.
void setMarker(Score& score, const Marker& marker);

}  // namespace simcore
