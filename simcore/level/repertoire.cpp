#include "simcore/level/repertoire.h"

#include "simcore/level/changes.h"
#include "simcore/level/roles.h"

namespace simcore {

void Repertoire::follow(const Level& level) {
    const Changes changes = changesBetween(level_, level);
    level_ = level;
    constexpr std::size_t mostKept = 50'000;
    const auto isKnown = [&](const Cow<Track>& track) { return targets_.contains(track->target); };
    if (!changes.structure && changes.cells.empty() && std::ranges::all_of(level.score->tracks, isKnown) &&
        verdicts_.size() < mostKept)
        return;
    verdicts_.clear();
    targets_ = {{ObjectId::None, {}}};
    for (const Cow<Track>& track : level.score->tracks)
        targets_[track->target].isGone = track->target != ObjectId::None;
    if (targets_.size() > 1) {
        Roles roles(level);
        level.objects.forEach([&](const Object& object) {
            const auto found = targets_.find(object.id);
            if (found != targets_.end() && found->second.isGone)
                found->second = {object, roles.of(object).role.type, false, {}};
        });
    }
    for (auto& [id, target] : targets_) {
        if (target.isGone) continue;
        if (!target.type) target.actions = level.catalogue->builtIn()->stationActions;
        if (const Behaviour* code =
                target.type ? level.catalogue->behaviour(target.type->behaviour) : nullptr)
            target.actions = code->actions;
        for (const std::string& name : level.catalogue->names(&Catalogue::actions)) {
            const GameAction& declared = *level.catalogue->find(&Catalogue::actions, name);
            if (declared.suits(target.type) && !target.find(name)) target.actions.push_back(declared.info());
        }
    }
}

bool Repertoire::canPlay(ObjectId target, const Cow<Measure>& measure) {
    const auto [entry, isNew] = verdicts_.try_emplace({&*measure, target}, measure, true);
    if (isNew)
        entry->second.second = std::ranges::none_of(measure->cues, [&](const Cue& cue) {
            return of(target).problemOf(cue, level_.size).has_value();
        });
    return entry->second.second;
}

const ActionInfo* Repertoire::Target::find(std::string_view action) const {
    const auto found = std::ranges::find(actions, action, &ActionInfo::name);
    return found == actions.end() ? nullptr : &*found;
}

std::optional<Message> Repertoire::Target::problemOf(const Cue& cue, Extent size) const {
    if (cue.action.empty()) return std::nullopt;
    if (isGone) return Message("The track's object is no longer in the level.");
    const ActionInfo* info = find(cue.action);
    if (!info) return Message(R"(The track's target has no action "{0}".)", cue.action);
    const auto checked = checkArguments(*info, cue.arguments, size);
    return checked ? std::nullopt : std::optional(checked.error());
}

std::expected<Fields, Message> checkArguments(const ActionInfo& info, const Fields& arguments, Extent size) {
    for (const auto& [name, value] : arguments) {
        const Cell* cell = std::get_if<Cell>(&value);
        if (cell && !size.contains(*cell))
            return std::unexpected(Message(R"("{0}" is outside the level.)", name));
    }
    return checkFields(info.parameters, arguments);
}

}  // namespace simcore
