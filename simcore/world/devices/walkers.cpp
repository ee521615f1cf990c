#include <queue>

#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {

namespace {

/// The doors that must open for a step, or nothing if the way is barred. Decks join at openings.
std::optional<std::vector<ObjectId>> doorsOnTheWay(const DeviceContext& context, Cell from, Face face) {
    const Cell to = neighbour(from, face);
    if (!context.level.size.contains(to) || context.air.passageAt(to).medium == Medium::Solid)
        return std::nullopt;
    std::vector<ObjectId> doors;
    if (context.air.isOpen(from, face)) return doors;
    const bool changesDeck = face == Face::Up || face == Face::Down;
    if (changesDeck &&
        context.roles.ofTile(context.level.tileAt(face == Face::Up ? to : from)).kind->sealedBelow)
        return std::nullopt;
    for (const auto& [cell, side] : {std::pair{from, face}, {to, opposite(face)}}) {
        if (!(context.air.passageAt(cell).closed & bit(side))) continue;
        for (const Object& object : context.roles.barriersAt(context.level, cell)) {
            const ObjectRole placed = context.roles.of(object);
            // Whoever stands in a door or window can always leave it.
            const bool isBehind = cell == from && placed.role.type->barrier == Barrier::Cell;
            if (!(placed.closedFaces() & bit(side)) || !placed.role.type->stopsBodies || isBehind) continue;
            if (placed.role.type->behaviour != "door") return std::nullopt;
            doors.push_back(object.id);
        }
    }
    return doors;
}

void takeStep(DeviceContext& context, Face face) {
    const auto doors = doorsOnTheWay(context, context.self.cell, face);
    if (!doors) return;
    for (const ObjectId door : *doors) context.call(door, "let_through");
    context.moveTo(neighbour(context.self.cell, face));
}

/// The first step of a shortest way over tiles that hold air, by A*.
std::optional<Face> wayTo(const DeviceContext& context, Cell goal) {
    constexpr int mostVisited = 50'000;
    const auto distance = [&](Cell cell) {
        return std::abs(cell.x - goal.x) + std::abs(cell.y - goal.y) + std::abs(cell.z - goal.z);
    };
    // The length of the whole way, what is left of it, where it has got to, and how it began.
    using Way = std::tuple<int, int, Cell, Face>;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways;
    ways.emplace(distance(context.self.cell), distance(context.self.cell), context.self.cell, Face::North);
    CellSet seen;
    for (int visited = 0; !ways.empty() && visited < mostVisited; ++visited) {
        const auto [length, left, cell, first] = ways.top();
        ways.pop();
        if (cell == goal) return first;
        if (!seen.insert(cell)) continue;
        for (const Face face : allFaces) {
            const Cell next = neighbour(cell, face);
            if (context.air.holdsAir(next) && !seen.contains(next) && doorsOnTheWay(context, cell, face))
                ways.emplace(length - left + 1 + distance(next), distance(next), next,
                             cell == context.self.cell ? face : first);
        }
    }
    return std::nullopt;
}

struct Waypoint {
    ObjectId next = ObjectId::None;
    double wait = 2;

    static Description<Waypoint> describe() {
        return Description<Waypoint>()
            .field(&Waypoint::next, {.name = "next",
                                     .label = "Next",
                                     .help = "The waypoint after it. With none, the route starts again."})
            .field(&Waypoint::wait, {.name = "wait",
                                     .label = "Wait",
                                     .help = "How long a walker stays here.",
                                     .unit = "s",
                                     .min = 0,
                                     .max = 1e5});
    }
    static DeviceActions<Waypoint> actions() { return {}; }
};

/// Follows its route, if it has one.
struct Walker {
    ObjectId route = ObjectId::None;
    double speed = 1;
    ObjectId goal = ObjectId::None;
    /// Until its next step.
    double pause = 0;

    void step(DeviceContext& context, Face direction) { takeStep(context, direction); }

    bool needsTicks() const { return route != ObjectId::None; }

    void airTick(DeviceContext& context) {
        constexpr double pauseWhenBarred = 10;
        if (!context.find(goal)) goal = route;
        const Device* target = context.find(goal);
        if (!target) return;
        context.did(1);
        pause -= secondsAt(stepsPerAirTick) * context.share;
        // A part of a tick is run before an action, which may move it too.
        if (pause > 0 || context.share < 1) return;
        if (target->cell == context.self.cell) {
            const auto* waypoint = std::any_cast<Waypoint>(&target->instance);
            goal = waypoint ? waypoint->next : ObjectId::None;
            pause = waypoint ? waypoint->wait : 0;
        } else if (const std::optional<Face> face = wayTo(context, target->cell)) {
            takeStep(context, *face);
            pause = std::max(pause, -secondsAt(stepsPerAirTick)) + 1 / speed;
        } else {
            pause = pauseWhenBarred;
        }
    }

    static Description<Walker> describe() {
        return Description<Walker>()
            .field(&Walker::route,
                   {.name = "route", .label = "Route", .help = "The first waypoint that it walks to."})
            .field(&Walker::speed,
                   {.name = "speed", .label = "Speed", .unit = "tiles/s", .min = 0.1, .max = 2})
            .field(&Walker::goal, {.name = "goal", .label = "Heading for", .isReading = true})
            .field(&Walker::pause,
                   {.name = "pause", .label = "Next step in", .unit = "s", .isReading = true});
    }
    static DeviceActions<Walker> actions() {
        return {{&Walker::step,
                 {.name = "step",
                  .label = "Step",
                  .help = "Takes a step, if the way is free. Doors open.",
                  .parameters = {directionField()}}}};
    }
};

}  // namespace

void addWalkers(Behaviours& behaviours) {
    behaviours.insert(behaviours.end(), {deviceType<Walker>("crew"), deviceType<Walker>("listener"),
                                         deviceType<Waypoint>("waypoint")});
}

}  // namespace simcore
