#include "simcore/level/repertoire.h"
#include "simcore/world/station_actions.h"
#include "simcore/world/world.h"

namespace simcore {
namespace {

Fields checkedArguments(const ActionInfo& info, const Action& action, Extent size) {
    auto arguments = checkArguments(info, action.arguments, size);
    if (!arguments) fail(arguments.error());
    return std::move(*arguments);
}

}  // namespace

Result<> World::apply(const Action& action, std::optional<double> exactTime) {
    const double time = exactTime.value_or(secondsAt(now()));
    return attempt("", [&] {
        if (applyGameAction(action, time)) return;
        if (std::holds_alternative<std::monostate>(action.target)) {
            applyToStation(action, time);
        } else {
            Requests requests;
            applyToDevices(action, time, requests);
            carryOut(std::move(requests), time);
        }
        ++state_.actionsApplied;
    });
}

void World::applyToStation(const Action& action, double time) {
    const auto* method = StationActions::find(action.name);
    if (!method) fail(Message(R"(The station has no action "{0}".)", action.name));
    const Fields arguments = checkedArguments(method->info, action, level().size);
    Level changed = level();
    const auto newId = static_cast<ObjectId>(Hasher().add(state_.seed).add(state_.actionsApplied).value());
    StationContext context{changed,        roles_, state_.air, state_.fire, state_.ledger,
                           state_.bullets, action, newId,      listener()};
    StationActions station;
    method->call(station, context, arguments);
    follow(std::move(changed), time);
    if (context.changesAir) ++version_;

    const Cell* at = arguments.get<Cell>("at");
    events_.push_back({.time = time, .name = action.name, .at = at ? std::optional(*at) : std::nullopt});
    if (context.sound) {
        context.sound->time = time;
        events_.push_back(*context.sound);
    }
    if (context.checksAmbience) checkAmbience(time);
    if (context.callsOn) {
        Requests requests;
        applyToDevices(*context.callsOn, time, requests);
        carryOut(std::move(requests), time);
    }
}

std::vector<Device*> World::targetsOf(const Action& action) {
    std::vector<Device*> targets;
    const auto add = [&](ObjectId id) {
        if (const auto found = state_.devices.find(id); found != state_.devices.end())
            targets.push_back(&found->second);
    };
    if (const auto* id = std::get_if<ObjectId>(&action.target)) add(*id);
    if (const auto* cell = std::get_if<Cell>(&action.target)) {
        for (const Object& object : level().objects.at(*cell)) add(object.id);
    }
    if (const auto* name = std::get_if<std::string>(&action.target)) {
        level().objects.forEach([&](const Object& object) {
            if (givenName(object.thing) == *name) add(object.id);
        });
    }
    return targets;
}

void World::applyToDevices(const Action& action, double time, Requests& requests) {
    struct Call {
        Device* device;
        std::size_t action;
        Fields arguments;
    };
    std::vector<Call> calls;
    for (Device* device : targetsOf(action)) {
        const auto& actions = device->type->actions;
        const auto info = std::ranges::find(actions, action.name, &ActionInfo::name);
        if (info == actions.end()) continue;
        calls.push_back({device, static_cast<std::size_t>(info - actions.begin()),
                         checkedArguments(*info, action, level().size)});
    }
    if (calls.empty()) fail(Message(R"(Nothing there has the action "{0}".)", action.name));

    for (const Call& call : calls) {
        // It first does the part of this tick's work that came before the action.
        const bool ticked = call.device->ticks();
        if (ticked) runDevice(*call.device, time, requests, now() % stepsPerAirTick);
        DeviceContext context = contextOf(*call.device, time, requests);
        call.device->type->call(call.device->instance, call.action, context, call.arguments);
        context.changed();
        if (call.device->ticks() != ticked) roster_.reset();
        events_.push_back({.time = time, .name = action.name, .at = call.device->cell});
    }
}

void World::carryOut(Requests requests, double time) {
    // Devices may call on others, but what those ask for in turn is dropped, so that this ends.
    std::vector<Action> ofStation;
    for (const Action& action : std::exchange(requests.actions, {})) {
        if (std::holds_alternative<std::monostate>(action.target)) {
            ofStation.push_back(action);
        } else {
            std::ignore = attempt("", [&] { applyToDevices(action, time, requests); });
        }
    }
    events_.insert(events_.end(), requests.events.begin(), requests.events.end());
    if (!requests.changed.empty() || !requests.destroyed.empty() || !requests.moves.empty()) {
        Level changed = level();
        for (const ObjectId id : requests.changed) showInLevel(state_.devices.at(id), changed);
        for (const ObjectId id : requests.destroyed) changed.objects.remove(id, state_.devices.at(id).cell);
        for (const auto& [id, cell] : requests.moves)
            changed.objects.move(id, state_.devices.at(id).cell, cell);
        follow(std::move(changed), time);
    }
    // Last, as these may remove the devices that asked.
    for (const Action& action : ofStation) std::ignore = apply(action, time);
}

/// The level is how air, pipes and views learn of a device's state.
void World::showInLevel(const Device& device, Level& level) {
    const Object& object = *level.objects.find(device.id, device.cell);
    const Fields shown = roles_.of(object).fields();
    const Fields values = device.type->values(device.instance);
    Thing thing = object.thing;
    for (const FieldInfo& field : device.type->fields) {
        if (*shown.find(field.name) != *values.find(field.name))
            thing.fields.set(field.name, *values.find(field.name));
    }
    if (thing != object.thing) level.objects.replace(device.id, device.cell, std::move(thing));
}

}  // namespace simcore
