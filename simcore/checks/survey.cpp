#include "simcore/checks/survey.h"

namespace simcore {

const Survey& Surveyor::follow(const Level& level) {
    const Follower::Step step = follower_.follow(level);
    Roles& roles = follower_.roles();
    if (step.startsAnew) {
        survey_ = {};
        survey_.sight = Sight(level.size);
    }
    survey_.level = level;

    const Sight earlier = survey_.sight;
    for (const Cell chunk : step.chunks) survey_.sight.update(level, roles, chunk);
    Sight::Difference difference = survey_.sight.differenceFrom(earlier);
    difference.blocking.merge(difference.cameras);
    for (const Cell chunk : chunksAround(difference.blocking, survey_.sight.reach(), level.size, true))
        survey_.coverage.update(survey_.sight, chunk);

    // Of the rules, only that for the level's own configs asks the tracker.
    std::set<Cell> withOtherTraits;
    for (const Cell chunk : step.chunks) {
        if ((parts_.winners || !level.catalogue->ambience.empty()) &&
            survey_.tracker.update(level, roles, chunk))
            withOtherTraits.insert(chunk);
    }
    if (parts_.winners) {
        std::set<Cell> stale =
            chunksAround(withOtherTraits, static_cast<int>(level.settings.ambienceRadius), level.size);
        stale.insert(step.chunks.begin(), step.chunks.end());
        const Ambience ambience(level, roles, survey_.tracker);
        for (const Cell chunk : stale) {
            if (const Ambience::Winners winners = ambience.winnersIn(chunk);
                winners != *survey_.winners.at(chunk))
                survey_.winners.edit(chunk) = winners;
        }
    }
    if (parts_.findings) findFaults(step);
    return survey_;
}

void Surveyor::findFaults(const Follower::Step& step) {
    const Level& level = survey_.level;
    if (step.startsAnew) {
        terrain_ = Terrain(level);
        notes_.clear();
    }
    const Site site{level, follower_.roles(), terrain_, survey_.sight, survey_.coverage, survey_.tracker};
    for (const Cell chunk : step.chunks) terrain_.update(level, site.roles, chunk);
    for (const Cell chunk : chunksAround(step.chunks, 1, level.size, true)) {
        ChunkNotes& notes = notes_[chunk];
        notes.contacts = contactsIn(site, chunk);
        notes.ofPipes = checkPipes(site, chunk);
        if (step.chunks.contains(chunk)) checkObjects(site, chunk, notes);
        if (notes.contacts.empty() && notes.ofPipes.empty() && notes.ofObjects.empty() && notes.links.empty())
            notes_.erase(chunk);
    }

    Findings& findings = survey_.findings = {};
    for (const auto& [chunk, notes] : notes_) {
        for (const Findings* some : {&notes.ofPipes, &notes.ofObjects})
            findings.insert(findings.end(), some->begin(), some->end());
    }
    for (const auto rule : {checkAir, checkLinks, checkCameras, checkConfigs, checkTilesets})
        rule(site, notes_, findings);
    repertoire_.follow(level);
    checkScore(level, repertoire_, findings);
    for (Finding& finding : findings) finding.isAccepted = isAcceptedIn(level, finding);
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tie(finding.isAccepted, finding.severity, finding.code, finding.at);
    });
}

}  // namespace simcore
