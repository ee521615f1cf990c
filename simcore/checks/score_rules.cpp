#include <set>

#include "simcore/audio/clips.h"
#include "simcore/checks/rules.h"
#include "simcore/level/repertoire.h"
#include "simcore/score/tempo_map.h"

namespace simcore {

namespace {

void checkSound(const std::string& sound, const std::optional<Error>& problem, Findings& findings) {
    if (!problem) return;
    findings.push_back({.code = "missing_clip",
                        .severity = Severity::Error,
                        .message = Message("A sound of the score cannot be played. {0}", *problem),
                        .subject = "score " + std::filesystem::path(sound).filename().string()});
}

/// One finding for each action of the track that cannot fire somewhere, at its first such use.
void checkTrack(const Level& level, Repertoire& repertoire, const TempoMap& map, const Track& track,
                Findings& findings) {
    std::set<std::string> reported;
    for (int bar = 0; bar < std::ssize(track.measures); ++bar) {
        const Cues& cues = track.at(bar)->cues;
        if (cues.empty() ||
            (cues.back().tick < map.lengthOf(bar) && repertoire.canPlay(track.target, track.at(bar))))
            continue;
        for (const Cue& cue : cues) {
            if (cue.action.empty() || reported.contains(cue.action)) continue;
            std::optional<Message> problem = repertoire.of(track.target).problemOf(cue, level.size);
            if (!problem && cue.tick >= map.lengthOf(bar))
                problem = Message("It lies past the end of its bar.");
            if (!problem) continue;
            reported.insert(cue.action);
            findings.push_back({.code = "broken_action",
                                .severity = Severity::Error,
                                .message = Message(R"("{0}" in bar {1} of the track "{2}" cannot fire. {3})",
                                                   cue.action, bar + 1, track.name, *problem),
                                .subject = track.name + ' ' + cue.action});
        }
    }
}

}  // namespace

void checkScore(const Level& level, Repertoire& repertoire, Findings& findings) {
    const Score& score = *level.score;
    if (!score.soundtrack.empty())
        checkSound(score.soundtrack, soundProblem(score.soundtrack, longestSoundtrackSeconds), findings);
    const TempoMap map(score);
    for (const Cow<Track>& track : score.tracks) {
        if (!repertoire.of(track->target).isGone) {
            checkTrack(level, repertoire, map, *track, findings);
            continue;
        }
        findings.push_back(
            {.code = "no_target",
             .message =
                 Message(R"(The track "{0}" drives an object that is no longer in the level.)", track->name),
             .subject = track->name});
    }
    for (const std::string& clip : score.clips()) checkSound(clip, soundProblem(clip), findings);
}

}  // namespace simcore
