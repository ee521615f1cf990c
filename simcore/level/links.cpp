#include "simcore/level/links.h"

#include "simcore/score/score_edits.h"

namespace simcore {

std::set<ObjectId> linkedObjects(const Level& level) {
    std::set<ObjectId> linked;
    const auto noteLinks = [&](const Fields& fields) {
        for (const auto& [name, value] : fields) {
            if (const auto* id = std::get_if<ObjectId>(&value)) linked.insert(*id);
        }
    };
    level.objects.forEach([&](const Object& object) { noteLinks(object.thing.fields); });
    for (const Cow<Track>& track : level.score->tracks) linked.insert(track->target);
    for (const Cow<Measure>* measure : level.score->measures()) {
        for (const Cue& cue : (*measure)->cues) noteLinks(cue.arguments);
    }
    return linked;
}

void relink(Fields& fields, const Relinking& change) {
    for (const auto& [name, value] : Fields(fields)) {
        if (const auto* link = std::get_if<ObjectId>(&value)) fields.set(name, change(*link));
    }
}

void relink(Score& score, const Relinking& change) {
    for (Cow<Track>& track : score.tracks) {
        if (const ObjectId target = change(track->target); target != track->target)
            track.edit().target = target;
    }
    const auto isLink = [](const Fields::Entry& entry) {
        return std::holds_alternative<ObjectId>(entry.second);
    };
    changeCues(
        score, [&](int, const Cue& cue) { return std::ranges::any_of(cue.arguments, isLink); },
        [&](Cue& cue) { relink(cue.arguments, change); });
}

}  // namespace simcore
