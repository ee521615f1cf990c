#pragma once

#include <map>
#include <optional>

#include "simcore/base/cow.h"
#include "simcore/reflect/description.h"

namespace simcore {

/// Musical time. A quarter note divides evenly by 128, 3, 5 and 7.
using Tick = std::int64_t;
inline constexpr Tick ticksPerQuarter = 13440;
inline constexpr Tick ticksPerWhole = 4 * ticksPerQuarter;
/// A 32nd note.
inline constexpr Tick ticksPerSlot = ticksPerWhole / 32;

inline constexpr int maxBars = 20'000;
inline constexpr int maxTracks = 1024;
inline constexpr std::size_t maxCues = 2'000'000;

/// A parameter of this name holds a clip, so files keep it as a relative path.
inline constexpr std::string_view clipParameter = "clip";

/// The MIDI note that a cue came from.
struct Note {
    int pitch = 60;
    int velocity = 100;
    Tick length = 0;
    friend bool operator==(const Note&, const Note&) = default;
};

/// An action at a place in a measure. It is kept as it is, whether or not its target still has that action.
struct Cue {
    Tick tick = 0;
    /// Empty for None.
    std::string action{};
    Fields arguments{};
    std::optional<Note> note{};
    friend bool operator==(const Cue&, const Cue&) = default;
};

/// In order of tick, and those on one tick in the order in which they fire.
using Cues = std::vector<Cue>;

/// All uses of a measure within a score share one stored value.
struct Measure {
    std::string name;
    Cues cues;
    friend bool operator==(const Measure&, const Measure&) = default;
};

struct TrackInfo {
    std::string name{};
    std::string group{};
    /// None stands for the station as a whole.
    ObjectId target = ObjectId::None;
    bool isMuted = false;
    bool isSolo = false;
    /// The part of a MIDI file that it was imported from.
    std::string part{};

    static Description<TrackInfo> describe();
    friend bool operator==(const TrackInfo&, const TrackInfo&) = default;
};

struct Track : TrackInfo {
    /// One for each bar, from the score's first to the track's last. Null is a rest.
    std::vector<Cow<Measure>> measures{};
    /// What each pitch of its part becomes.
    std::map<int, Cue> mapping{};

    const Cow<Measure>& at(int bar) const;
    /// Its first bar that is not a rest.
    int start() const;
    friend bool operator==(const Track&, const Track&) = default;
};

struct Tempo {
    Tick tick = 0;
    /// Quarter notes a minute.
    double bpm = 120;

    static Description<Tempo> describe();
    friend bool operator==(const Tempo&, const Tempo&) = default;
};

struct Meter {
    /// From 0 here, and from 1 for users and in files.
    int bar = 0;
    int beats = 4;
    int unit = 4;

    Tick beatLength() const { return ticksPerWhole / unit; }
    Tick barLength() const { return beats * beatLength(); }
    std::optional<Message> problem() const;
    static Description<Meter> describe();
    friend bool operator==(const Meter&, const Meter&) = default;
};

struct Marker {
    Tick tick = 0;
    std::string name{};

    static Description<Marker> describe();
    friend bool operator==(const Marker&, const Marker&) = default;
};

struct ScoreInfo {
    /// `builtin:NAME`, or a file's whole path. May be empty.
    std::string soundtrack;
    /// The time of the first beat, in the soundtrack and in the world alike.
    double offset = 0;
    Names mutedGroups;
    Names soloGroups;

    static Description<ScoreInfo> describe();
    friend bool operator==(const ScoreInfo&, const ScoreInfo&) = default;
};

/// Parallel tracks of actions, in musical time. A copy shares its tracks and measures.
struct Score : ScoreInfo {
    /// These three are in order of time. The first tempo and the first meter are at 0.
    std::vector<Tempo> tempos{Tempo()};
    std::vector<Meter> meters{Meter()};
    std::vector<Marker> markers;
    std::vector<Cow<Track>> tracks;
    /// Measures of a file that no track uses.
    std::vector<Cow<Measure>> spares;

    int bars() const;
    /// Each use of a measure counts.
    std::size_t cueCount() const;
    /// For each track, whether mute and solo let it play.
    std::vector<bool> playingTracks() const;
    /// Each once: those in use by track and bar, and then the spares.
    std::vector<const Cow<Measure>*> measures() const;
    /// Those that its cues play, sorted.
    Names clips() const;
    /// Why it is past a limit, if it is.
    std::optional<Message> sizeProblem() const;
    friend bool operator==(const Score&, const Score&) = default;
};

}  // namespace simcore
