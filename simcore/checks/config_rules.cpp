#include <filesystem>

#include "simcore/ambience/ambience.h"
#include "simcore/audio/clips.h"
#include "simcore/checks/rules.h"
#include "simcore/level/catalogue_edits.h"

namespace simcore {

namespace {

/// Why it could trigger in no level at all, if so.
std::optional<Message> contradictionIn(const AmbienceConfig& config, const Catalogue& catalogue) {
    if (config.traits.empty() && !config.onlyTileChecks)
        return Message(
            R"(The ambience "{0}" can never trigger: it has no trigger traits, and is not set to tile checks only.)",
            config.name);
    const auto canStandOn = [&](const std::string& name) {
        const TileKind* kind = catalogue.find(&Catalogue::tiles, name);
        return kind ? kind->medium != Medium::Solid && (kind->isUnderfloor || !config.needsUnderfloor)
                    : Thing{.type = name}.isForeign();
    };
    if (config.tiles.empty() || std::ranges::any_of(config.tiles, canStandOn)) return std::nullopt;
    return Message(
        config.needsUnderfloor
            ? R"(The ambience "{0}" can never trigger: none of its required tiles is bare underfloor.)"
            : R"(The ambience "{0}" can never trigger: nobody can stand on its required tiles.)",
        config.name);
}

bool triggersSomewhere(const Site& site, std::size_t number) {
    const Ambience ambience(site.level, site.roles, site.tracker);
    const Extent chunks = chunksOf(site.level.size);
    for (std::size_t i = 0; i < chunks.count(); ++i) {
        if (ambience.triggersIn(chunks.cellAt(i))[number].any()) return true;
    }
    return false;
}

void checkClips(const AmbienceConfig& config, Findings& findings) {
    if (config.clips.empty())
        findings.push_back({.code = "missing_clip",
                            .message = Message(R"(The ambience "{0}" has no clips.)", config.name),
                            .subject = config.name});
    for (const std::string& clip : config.clips) {
        const std::optional<Error> problem = soundProblem(clip);
        if (!problem) continue;
        const auto drop = [name = config.name, clip](Level& level) {
            changeEntry(level, CatalogueList::named("ambience"), name, [&](CatalogueEntry& entry) {
                std::erase(static_cast<AmbienceConfig&>(entry).clips, clip);
            });
        };
        findings.push_back({.code = "missing_clip",
                            .severity = Severity::Error,
                            .message = Message(R"(A clip of the ambience "{0}" cannot be played. {1})",
                                               config.name, *problem),
                            .subject = config.name + ' ' + std::filesystem::path(clip).filename().string(),
                            .fix = Finding::Fix{Message("Remove the clip"), drop}});
    }
}

}  // namespace

void checkConfigs(const Site& site, const LevelNotes& /*notes*/, Findings& findings) {
    const Catalogue& catalogue = *site.level.catalogue;
    const std::vector<const AmbienceConfig*> configs = Ambience::configsOf(catalogue);
    for (std::size_t number = 0; number < configs.size(); ++number) {
        const AmbienceConfig& config = *configs[number];
        const Home home = homeOf(catalogue, CatalogueList::named("ambience"), config.name);
        if (home == Home::BuiltIn || !config.isEnabled) continue;
        checkClips(config, findings);
        std::optional<Message> problem = contradictionIn(config, catalogue);
        // A shared config may be meant for other levels.
        if (!problem && home == Home::Level && !triggersSomewhere(site, number))
            problem = Message(R"(The ambience "{0}" triggers on no tile of this level.)", config.name);
        if (problem)
            findings.push_back({.code = "never_triggers", .message = *problem, .subject = config.name});
    }
}

}  // namespace simcore
