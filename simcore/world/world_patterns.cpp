#include <cmath>

#include "simcore/level/repertoire.h"
#include "simcore/world/station_actions.h"
#include "simcore/world/world.h"

namespace simcore {

void World::followScore() {
    if (!schedule_.isOf(level().score)) schedule_ = Schedule(level().score);
    const auto hasFired = [&](const Schedule::Entry& entry) {
        return entry.time < state_.scorePlayedTo || stepAt(entry.time) < now();
    };
    nextCue_ = std::ranges::partition_point(schedule_.entries(), hasFired) - schedule_.entries().begin();
}

void World::playScoreBefore(double time) {
    if (std::isfinite(time)) state_.scorePlayedTo = std::max(state_.scorePlayedTo, time);
    for (; nextCue_ < schedule_.entries().size() && playsScore_; ++nextCue_) {
        const Schedule::Entry& entry = schedule_.entries()[nextCue_];
        if (entry.time >= time || stepAt(entry.time) > now()) return;
        const Stopwatch watch(times_.patterns);
        Action action{.name = entry.cue->action, .arguments = entry.cue->arguments};
        if (const ObjectId target = schedule_.score().tracks[entry.track]->target; target != ObjectId::None)
            action.target = target;
        std::ignore = apply(action, entry.time);
    }
}

bool World::applyGameAction(const Action& action, double time) {
    const GameAction* declared = level().catalogue->find(&Catalogue::actions, action.name);
    if (!declared) return false;
    const Object* object = nullptr;
    if (const auto* id = std::get_if<ObjectId>(&action.target)) {
        object = level().objects.find(*id, lastSeen_[*id]);
        if (!object) object = level().objects.find(*id);
        if (!object) return false;
        lastSeen_[*id] = object->cell;
    }
    const ObjectType* type = object ? roles_.of(*object).role.type : nullptr;
    const Behaviour* code = type ? level().catalogue->behaviour(type->behaviour) : nullptr;
    const bool isOwn = type ? code && std::ranges::contains(code->actions, action.name, &ActionInfo::name)
                            : StationActions::find(action.name) != nullptr;
    if (isOwn || !declared->suits(type)) return false;
    const auto arguments = checkArguments(declared->info(), action.arguments, level().size);
    if (!arguments) fail(arguments.error());

    Event event{time, EventKind::Action, action.name, object ? std::optional(object->cell) : std::nullopt,
                declared->clip};
    if (const auto* pitch = arguments->get<std::int64_t>("pitch"))
        event.pitch = std::exp2((std::clamp<double>(*pitch, 0, 127) - 60) / 12);
    if (const auto* velocity = arguments->get<std::int64_t>("velocity"))
        event.volume = std::clamp<double>(*velocity, 0, 127) / 127;
    events_.push_back(std::move(event));
    return true;
}

void World::moveBullets() {
    const Stopwatch watch(times_.patterns);
    const auto isBarred = [&](Cell cell, Face face) {
        const Passage passage = air().passageAt(cell);
        if (!(passage.closed & bit(face))) return false;
        // A wide barrier is not among the objects of each cell that it covers.
        const auto letsPass = [&](const Object& object) { return !roles_.of(object).role.type->stopsBodies; };
        const auto stops = [&](const Object& object) {
            return !letsPass(object) && (roles_.of(object).closedFaces() & bit(face));
        };
        const std::span<const Object> objects = level().objects.at(cell);
        return passage.medium == Medium::Solid || std::ranges::none_of(objects, letsPass) ||
               std::ranges::any_of(objects, stops);
    };
    const auto stops = [&](Cell from, Face face) {
        const Cell to = neighbour(from, face);
        // An emitter may be set into a wall, and fire out of it.
        const Extent sky{level().size.width + 2 * Bullets::margin, level().size.height + 2 * Bullets::margin,
                         level().size.decks};
        return !sky.contains(to + Cell{Bullets::margin, Bullets::margin, 0}) ||
               isBarred(to, opposite(face)) ||
               (air().passageAt(from).closed != everyFace && isBarred(from, face));
    };
    const std::optional<Cell> target = listener() ? std::optional(listener()->cell) : std::nullopt;
    for (int hits = state_.bullets.step(stops, target); hits > 0; --hits)
        events_.push_back(
            {secondsAt(now() + 1), EventKind::Hit, "bullet", target, std::string(builtInClip) + "hit", 0.5});
}

Motion World::motion(double time) const {
    Motion motion{state_.bullets, {}, state_.bodies};
    for (const Device* device : roster().withFigures) {
        if (const std::optional<Figure> figure = device->type->figure(*device, time))
            motion.figures.push_back(*figure);
    }
    return motion;
}

}  // namespace simcore
