#include "simcore/world/devices/part.h"
#include "simcore/world/world.h"

namespace simcore {

namespace {

/// From 0 to 1, and half at that speed.
double loudnessAt(double speed, double half) {
    return speed / (speed + half);
}

}  // namespace

void World::followParts(const std::set<ObjectId>& changed) {
    std::vector<const Device*> devices;
    for (const ObjectId id : changed) {
        if (const auto found = state_.devices.find(id); found != state_.devices.end())
            devices.push_back(&found->second);
    }
    std::ranges::sort(devices, {}, &Device::order);
    std::vector<Part> parts;
    for (const Device* device : devices) {
        const auto* loose = std::any_cast<LoosePart>(&device->instance);
        if (!loose || loose->isAnchored) continue;
        std::ranges::move(loose->partsOf(roles_.of(*level().objects.find(device->id, device->cell)),
                                         surroundings_->materialNames()),
                          std::back_inserter(parts));
    }
    state_.bodies.replace(changed, parts,
                          [&](const Assembly& assembly) { return surroundings_->holdsUp(assembly); });
}

void World::moveBodies() {
    const Stopwatch watch(times_.bodies);
    const double start = secondsAt(now());
    const Engine::Outcome& outcome =
        engine_.step(state_.bodies, *surroundings_, static_cast<float>(secondsAt(1)),
                     level().settings.hasContinuousContacts);
    for (const Happening& happening : outcome.happenings) events_.push_back(eventOf(happening, start));
    Requests requests;
    for (const auto& [id, impulse] : outcome.blows) {
        const auto found = state_.devices.find(id);
        if (found == state_.devices.end() || !found->second.type->struck) continue;
        DeviceContext context = contextOf(found->second, secondsAt(now() + 1), requests);
        found->second.type->struck(found->second.instance, context, impulse);
    }
    carryObjects(outcome.lost);
    carryOut(std::move(requests), secondsAt(now()));
}

Event World::eventOf(const Happening& happening, double start) {
    constexpr std::array kinds{EventKind::Impact, EventKind::Slide, EventKind::Roll, EventKind::Break};
    const AudioMaterial& sound = surroundings_->soundOf(happening.material);
    Event event{start + happening.seconds, kinds[static_cast<std::size_t>(happening.kind)],
                surroundings_->materialNames()[happening.material], nearestCell(happening.point)};
    event.pitch = sound.pitchFor(happening.mass);
    event.volume = sound.volume * loudnessAt(happening.speed, 4);
    if (event.kind == EventKind::Break) event.clip = std::string(builtInClip) + "crack";
    const Names& clips = sound.impactsAt(event.pitch);
    if (event.kind != EventKind::Impact || clips.empty()) return event;
    std::string& last = state_.lastImpacts[sound.name];
    std::size_t chosen =
        Hasher().add(state_.seed).add("impact").add(now()).add(events_.size()).value() % clips.size();
    if (clips[chosen] == last) chosen = (chosen + 1) % clips.size();
    event.clip = last = clips[chosen];
    return event;
}

Cell World::nearestCell(const btVector3& point) const {
    // A contact with the floor lies a little below it.
    return level().size.nearest(cellAround(point + btVector3(0, 0, 0.1F)));
}

/// Objects follow their bodies at each air tick, and their traits with them.
void World::carryObjects(std::span<const ObjectId> lost) {
    std::optional<Level> changed;
    const auto edited = [&]() -> ObjectMap& {
        return (changed ? *changed : changed.emplace(level())).objects;
    };
    const bool isDue = (now() + 1) % stepsPerAirTick == 0;
    for (const int index : state_.bodies.awake()) {
        const Cow<Assembly>& assembly = state_.bodies.all()[index];
        if (!assembly->hasMoved) continue;
        for (const Part& part : *assembly->parts) {
            if (!part.carriesOwner) continue;
            const Cell from = state_.devices.at(part.owner).cell;
            const Thing& thing = level().objects.find(part.owner, from)->thing;
            if (!thing.fields.find(looseField)) {
                Thing loose = thing;
                loose.fields.set(looseField, true);
                edited().replace(part.owner, from, std::move(loose));
            }
            if (const Cell to = nearestCell(assembly->poseOf(part).getOrigin()); isDue && to != from)
                edited().move(part.owner, from, to);
        }
    }
    for (const ObjectId id : lost) edited().remove(id, state_.devices.at(id).cell);
    if (changed) follow(std::move(*changed), secondsAt(now()), Cause::Bodies);
}

std::vector<Drone> World::drones() const {
    std::vector<Drone> drones;
    for (const Touch& touch : state_.bodies.touches()) {
        const AudioMaterial& sound = surroundings_->soundOf(touch.material);
        for (const auto& [speed, clip] : {std::pair{touch.slide, &sound.slide}, {touch.roll, &sound.roll}}) {
            if (speed == 0 || clip->empty()) continue;
            const std::uint64_t key =
                Hasher().add(touch.key.one).add(touch.key.other).add(touch.key.materials).add(*clip).value();
            drones.push_back({key, *clip, sound.volume * loudnessAt(speed, 3),
                              sound.pitchFor(touch.mass) * (0.75 + 0.6 * loudnessAt(speed, 4)),
                              nearestCell(touch.point)});
        }
    }
    if (!listener()) return drones;
    constexpr int earshot = 8;
    for (const Device* device : roster().ticking) {
        const Cell away = device->cell - listener()->cell;
        if (!device->type->drone || away.z != 0 || away.x * away.x + away.y * away.y > earshot * earshot)
            continue;
        std::optional<Drone> drone = device->type->drone(device->instance);
        if (!drone) continue;
        std::tie(drone->key, drone->at) = std::pair(Hasher().add(device->id).value(), device->cell);
        drone->volume *= 1 - std::hypot(away.x, away.y) / (earshot + 1);
        drones.push_back(std::move(*drone));
    }
    return drones;
}

}  // namespace simcore
