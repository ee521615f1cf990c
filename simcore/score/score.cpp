#include "simcore/score/score.h"

#include <bit>
#include <set>
#include <unordered_set>

namespace simcore {

namespace {

FieldInfo tickField() {
    return {.name = "tick", .help = "13,440 to a quarter note.", .min = 0, .max = 1e12, .required = true};
}

}  // namespace

Description<TrackInfo> TrackInfo::describe() {
    return Description<TrackInfo>()
        .field(&TrackInfo::name, {.name = "name", .label = "Name"})
        .field(
            &TrackInfo::group,
            {.name = "group", .label = "Group", .help = "Tracks of one group are muted and folded together."})
        .field(&TrackInfo::target,
               {.name = "target", .help = "The object that it drives. With none, the station."})
        .field(&TrackInfo::isMuted, {.name = "muted"})
        .field(&TrackInfo::isSolo, {.name = "solo"})
        .field(&TrackInfo::part, {.name = "midi_part", .help = "A later import finds the track by this."});
}

Description<Tempo> Tempo::describe() {
    return Description<Tempo>()
        .field(&Tempo::tick, tickField())
        .field(&Tempo::bpm, {.name = "bpm",
                             .label = "Tempo",
                             .help = "Quarter notes a minute.",
                             .unit = "BPM",
                             .min = 1,
                             .max = 1e8,
                             .required = true});
}

Description<Meter> Meter::describe() {
    return Description<Meter>()
        .field(&Meter::bar, {.name = "bar", .min = 1, .max = maxBars, .required = true})
        .field(&Meter::beats,
               {.name = "beats", .label = "Beats a bar", .min = 1, .max = 255, .required = true})
        .field(&Meter::unit, {.name = "unit",
                              .label = "Beat",
                              .help = "4 for a quarter note, 8 for an eighth.",
                              .min = 1,
                              .max = 128,
                              .required = true});
}

std::optional<Message> Meter::problem() const {
    if (std::has_single_bit(static_cast<unsigned>(unit))) return std::nullopt;
    return Message("A meter's lower number must be 1, 2, 4, 8, 16, 32, 64 or 128, not {0}.", unit);
}

Description<Marker> Marker::describe() {
    return Description<Marker>()
        .field(&Marker::tick, tickField())
        .field(&Marker::name, {.name = "name", .label = "Name"});
}

Description<ScoreInfo> ScoreInfo::describe() {
    return Description<ScoreInfo>()
        .field(&ScoreInfo::soundtrack,
               {.name = "soundtrack", .help = "A sound file, by its path from the level."})
        .field(&ScoreInfo::offset, {.name = "offset",
                                    .label = "First beat",
                                    .help = "The time of the first beat.",
                                    .unit = "s",
                                    .min = 0,
                                    .max = 1e4})
        .field(&ScoreInfo::mutedGroups, {.name = "muted_groups"})
        .field(&ScoreInfo::soloGroups, {.name = "solo_groups"});
}

const Cow<Measure>& Track::at(int bar) const {
    static const Cow<Measure> rest;
    return bar >= 0 && bar < std::ssize(measures) ? measures[bar] : rest;
}

int Track::start() const {
    const auto first = std::ranges::find_if(
        measures, [](const Cow<Measure>& measure) { return static_cast<bool>(measure); });
    return first == measures.end() ? 0 : static_cast<int>(first - measures.begin());
}

int Score::bars() const {
    std::size_t count = 0;
    for (const Cow<Track>& track : tracks) count = std::max(count, track->measures.size());
    return static_cast<int>(count);
}

std::vector<bool> Score::playingTracks() const {
    const auto isSolo = [&](const Cow<Track>& track) {
        return track->isSolo || std::ranges::contains(soloGroups, track->group);
    };
    const bool hasSolo = std::ranges::any_of(tracks, isSolo);
    std::vector<bool> playing;
    for (const Cow<Track>& track : tracks)
        playing.push_back(!track->isMuted && !std::ranges::contains(mutedGroups, track->group) &&
                          (!hasSolo || isSolo(track)));
    return playing;
}

std::vector<const Cow<Measure>*> Score::measures() const {
    std::vector<const Cow<Measure>*> all;
    std::unordered_set<const Measure*> seen;
    const auto add = [&](const std::vector<Cow<Measure>>& some) {
        for (const Cow<Measure>& measure : some) {
            if (measure && seen.insert(&*measure).second) all.push_back(&measure);
        }
    };
    for (const Cow<Track>& track : tracks) add(track->measures);
    add(spares);
    return all;
}

Names Score::clips() const {
    std::set<std::string> all;
    for (const Cow<Track>& track : tracks) {
        // Only the station plays sounds.
        if (track->target != ObjectId::None) continue;
        for (const Cow<Measure>& measure : track->measures) {
            for (const Cue& cue : measure->cues) {
                if (const auto* clip =
                        cue.action == "play_sound" ? cue.arguments.get<std::string>(clipParameter) : nullptr)
                    all.insert(*clip);
            }
        }
    }
    return {all.begin(), all.end()};
}

std::size_t Score::cueCount() const {
    std::size_t count = 0;
    for (const Cow<Track>& track : tracks) {
        for (const Cow<Measure>& measure : track->measures) count += measure->cues.size();
    }
    return count;
}

std::optional<Message> Score::sizeProblem() const {
    if (cueCount() <= maxCues && bars() <= maxBars && std::ssize(tracks) <= maxTracks &&
        meters.back().bar < maxBars)
        return std::nullopt;
    return Message("A score can have at most {0} tracks, {1} bars and {2} actions.", maxTracks, maxBars,
                   maxCues);
}

}  // namespace simcore
