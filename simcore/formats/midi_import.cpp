#include "simcore/formats/midi_import.h"

#include "simcore/level/repertoire.h"
#include "simcore/score/score_edits.h"

namespace simcore {

namespace {

/// `tick` counts from the score's start.
void voiceNote(Cue& cue, Tick tick, const Track& track, const Repertoire::Target& target,
               const TempoMap& map) {
    const Note& note = *cue.note;
    const auto mapped = track.mapping.find(note.pitch);
    cue.action = mapped == track.mapping.end() ? std::string(noteAction) : mapped->second.action;
    cue.arguments = mapped == track.mapping.end() ? Fields() : mapped->second.arguments;
    const ActionInfo* info = target.find(cue.action);
    if (!info) return;
    const double seconds = std::round((map.secondsAt(tick + note.length) - map.secondsAt(tick)) * 1e6) / 1e6;
    for (const auto& [name, value] : Fields{{"pitch", std::int64_t{note.pitch}},
                                            {"velocity", std::int64_t{note.velocity}},
                                            {"seconds", seconds}}) {
        const FieldInfo* parameter = findField(info->parameters, name);
        if (!parameter || cue.arguments.find(name)) continue;
        if (const auto fitting = parameter->check(value)) cue.arguments.set(name, *fitting);
    }
}

}  // namespace

int importSong(Level& level, const Song& song) {
    const Repertoire repertoire(level);
    Score& score = level.score.edit();
    score.tempos = song.timing.tempos;
    score.meters = song.timing.meters;
    if (!song.timing.markers.empty()) score.markers = song.timing.markers;
    const auto partOf = [](const Cow<Track>& track) { return track->part; };
    // A measure that another track uses too is that track's as well, and stays.
    for (int index = 0; index < std::ssize(score.tracks); ++index) {
        if (std::ranges::contains(song.parts, score.tracks[index]->part, &Song::Part::name))
            makeUnique(score, {index, 1, 0, TempoMap(score).startOf(score.bars())});
    }
    for (const Song::Part& part : song.parts) {
        if (!std::ranges::contains(score.tracks, part.name, partOf))
            score.tracks.emplace_back(Track{{.name = part.name, .group = "MIDI", .part = part.name}});
    }
    ScoreDraft draft(score);
    const TempoMap& map = draft.map();
    int unmatched = 0;
    for (int index = 0; index < std::ssize(score.tracks); ++index) {
        const Cow<Track> track = score.tracks[index];
        const auto part = std::ranges::find(song.parts, track->part, &Song::Part::name);
        unmatched += part == song.parts.end() && !track->part.empty() ? 1 : 0;
        if (part == song.parts.end()) continue;
        for (int bar = 0; bar < std::ssize(track->measures); ++bar) {
            if (track->at(bar))
                std::erase_if(draft.edit(index, bar).cues,
                              [](const Cue& cue) { return cue.note.has_value(); });
        }
        for (Cue cue : part->notes) {
            voiceNote(cue, cue.tick, *track, repertoire.of(track->target), map);
            const int bar = map.barAt(cue.tick);
            cue.tick -= map.startOf(bar);
            Cues& cues = draft.edit(index, bar).cues;
            cues.insert(std::ranges::upper_bound(cues, cue.tick, {}, &Cue::tick), std::move(cue));
        }
    }
    return unmatched;
}

void mapPitches(Level& level, int track, const std::map<int, Cue>& mapping) {
    const Repertoire repertoire(level);
    Score& score = level.score.edit();
    const std::map<int, Cue> old = std::exchange(score.tracks.at(track).edit().mapping, mapping);
    const Cow<Track> own = score.tracks[track];
    const auto isChanged = [&](int pitch) {
        return old.contains(pitch) != mapping.contains(pitch) ||
               (old.contains(pitch) && old.at(pitch) != mapping.at(pitch));
    };
    ScoreDraft draft(score);
    for (int bar = 0; bar < std::ssize(own->measures); ++bar) {
        if (!own->at(bar)) continue;
        for (Cue& cue : draft.edit(track, bar).cues) {
            if (cue.note && isChanged(cue.note->pitch))
                voiceNote(cue, draft.map().startOf(bar) + cue.tick, *own, repertoire.of(own->target),
                          draft.map());
        }
    }
}

}  // namespace simcore
