#include "simcore/world/station_actions.h"
#include "simcore/world/world.h"

namespace simcore {
namespace {

Fields checkedArguments(const ActionInfo& info, const Action& action, Extent size) {
    auto arguments = checkFields(info.parameters, action.arguments);
    if (!arguments) fail(arguments.error());
    for (const auto& [name, value] : *arguments) {
        const Cell* cell = std::get_if<Cell>(&value);
        if (cell && !size.contains(*cell)) fail(Message(R"("{0}" is outside the level.)", name));
    }
    return std::move(*arguments);
}

}  // namespace

Result<> World::apply(const Action& action, std::optional<double> time) {
    return attempt("", [&] {
        if (std::holds_alternative<std::monostate>(action.target)) {
            applyToStation(action, time.value_or(secondsAt(now())));
        } else {
            applyToDevices(action, time.value_or(secondsAt(now())));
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
    StationContext context{changed, roles_, state_.air, state_.added, action, newId};
    StationActions station;
    method->call(station, context, arguments);
    follow(std::move(changed));

    const Cell* at = arguments.get<Cell>("at");
    events_.push_back({.time = time, .name = action.name, .at = at ? std::optional(*at) : std::nullopt});
}

bool World::isTarget(const Action& action, ObjectId id, const WorldState::Device& device) const {
    if (const auto* wanted = std::get_if<ObjectId>(&action.target)) return id == *wanted;
    if (const auto* cell = std::get_if<Cell>(&action.target)) return device.cell == *cell;
    return givenName(level().objects.find(id, device.cell)->thing) == std::get<std::string>(action.target);
}

void World::applyToDevices(const Action& action, double time) {
    struct Call {
        ObjectId id;
        WorldState::Device* device;
        std::size_t action;
        Fields arguments;
    };
    std::vector<Call> calls;
    for (auto& [id, device] : state_.devices) {
        if (!isTarget(action, id, device)) continue;
        const auto& actions = device.type->actions;
        const auto info = std::ranges::find(actions, action.name, &ActionInfo::name);
        if (info == actions.end()) continue;
        calls.push_back({id, &device, static_cast<std::size_t>(info - actions.begin()),
                         checkedArguments(*info, action, level().size)});
    }
    if (calls.empty()) fail(Message(R"(Nothing there has the action "{0}".)", action.name));

    Level changed = level();
    for (const Call& call : calls) {
        WorldState::Device& device = *call.device;
        DeviceContext context{state_.air, device.cell};
        device.type->call(device.instance, call.action, context, call.arguments);

        // The level shows a device's state to air and to views.
        const Object& object = *level().objects.find(call.id, device.cell);
        const Fields shown = roles_.of(object).fields();
        Thing thing = object.thing;
        for (const auto& [name, value] : device.type->values(device.instance)) {
            if (*shown.find(name) != value) thing.fields.set(name, value);
        }
        changed.objects.replace(call.id, device.cell, std::move(thing));
        events_.push_back({.time = time, .name = action.name, .at = device.cell});
    }
    follow(std::move(changed));
}

}  // namespace simcore
