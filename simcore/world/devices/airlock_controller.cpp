#include "simcore/atmos/room.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

/// Shuts both doors, pumps the chamber out to the side that its air came from, fills it from the other
/// side, and opens that door. With no outer vent, the inner one does the emptying both ways.
struct AirlockController {
    enum class Side : std::uint8_t { Inside, Outside };
    enum class Phase : std::uint8_t { Idle, Emptying, Filling, NotLinked };

    ObjectId innerDoor = ObjectId::None;
    ObjectId outerDoor = ObjectId::None;
    ObjectId innerVent = ObjectId::None;
    ObjectId outerVent = ObjectId::None;
    double emptyBelow = 1;

    Phase phase = Phase::Idle;
    Side goal = Side::Inside;
    double chamber = 0;
    Side holds = Side::Inside;
    int ticksInPhase = 0;

    void cycle(DeviceContext& context) {
        const bool isOutside = phase == Phase::Idle ? isOpen(context, outerDoor) : goal == Side::Outside;
        start(context, isOutside ? Side::Inside : Side::Outside);
    }
    void cycleIn(DeviceContext& context) { start(context, Side::Inside); }
    void cycleOut(DeviceContext& context) { start(context, Side::Outside); }

    void airTick(DeviceContext& context) {
        if (!isLinked(context)) {
            phase = Phase::NotLinked;
            return;
        }
        if (phase == Phase::NotLinked) phase = Phase::Idle;
        if (phase == Phase::Idle) {
            chamber = context.air.pressureAt(context.find(innerVent)->cell);
            return;
        }

        const std::vector<Cell> cells = roomAround(context.air, context.find(innerVent)->cell, widestChamber);
        const double before = std::exchange(chamber, readCells(context.air, cells).pressure);
        context.did(1);
        // A vent that has run dry or reached a limit must not lock anyone in.
        const bool hasStalled =
            ++ticksInPhase > 2 &&
            (phase == Phase::Emptying ? before - chamber : chamber - before) <= 1e-6 * before;
        const ObjectId filler = goal == Side::Inside ? innerVent : outerVent;
        const double beyond = pressureBeyondDoor(context, cells);
        const bool isFull = filler == ObjectId::None || chamber >= 0.99 * beyond;
        if (phase == Phase::Emptying && (holds == goal || chamber < emptyBelow || hasStalled)) {
            enter(Phase::Filling);
            holds = goal;
            runOnly(context, isFull ? ObjectId::None : filler, "outward");
            if (!isFull) context.call(filler, "set_room_limit", {{"room_limit", beyond}});
        } else if (phase == Phase::Filling && (isFull || hasStalled)) {
            enter(Phase::Idle);
            runOnly(context, ObjectId::None, "");
            context.call(goal == Side::Inside ? innerDoor : outerDoor, "open");
        }
    }

    static Description<AirlockController> describe() {
        return Description<AirlockController>()
            .field(&AirlockController::innerDoor,
                   {.name = "inner_door", .label = "Inner door", .help = "The door to the station."})
            .field(&AirlockController::outerDoor,
                   {.name = "outer_door", .label = "Outer door", .help = "The door to the outside."})
            .field(&AirlockController::innerVent,
                   {.name = "inner_vent",
                    .label = "Inner vent",
                    .help = "A vent in the chamber, on a pipe that stores the station's air."})
            .field(&AirlockController::outerVent,
                   {.name = "outer_vent",
                    .label = "Outer vent",
                    .help = "A vent in the chamber for the outside's air. Not needed in space."})
            .field(&AirlockController::emptyBelow,
                   pressureField("empty_below", "Empty below",
                                 "The chamber's pressure at which it stops pumping out."))
            .field(&AirlockController::phase, {.name = "phase",
                                               .label = "Phase",
                                               .choices = {"idle", "emptying", "filling", "not linked"},
                                               .isReading = true})
            .field(&AirlockController::goal,
                   {.name = "goal", .label = "Opens to", .choices = {"inside", "outside"}, .isReading = true})
            .field(&AirlockController::chamber,
                   {.name = "chamber", .label = "Chamber", .unit = "kPa", .isReading = true})
            .field(&AirlockController::holds, {.name = "holds",
                                               .label = "Holds air from",
                                               .choices = {"inside", "outside"},
                                               .isReading = true})
            .field(&AirlockController::ticksInPhase,
                   {.name = "ticks_in_phase", .label = "In this phase", .unit = "ticks", .isReading = true});
    }

    static DeviceActions<AirlockController> actions() {
        return {{&AirlockController::cycle,
                 {.name = "cycle", .label = "Cycle", .help = "Cycles an airlock to its other side."}},
                {&AirlockController::cycleIn,
                 {.name = "cycle_in", .label = "Cycle in", .help = "Cycles an airlock to the station."}},
                {&AirlockController::cycleOut,
                 {.name = "cycle_out", .label = "Cycle out", .help = "Cycles an airlock to the outside."}}};
    }

private:
    static constexpr int widestChamber = 16;

    bool isLinked(const DeviceContext& context) const {
        const auto can = [&](ObjectId id, std::string_view action) {
            const Device* device = context.find(id);
            return device && std::ranges::contains(device->type->actions, action, &ActionInfo::name);
        };
        return innerDoor != outerDoor && can(innerDoor, "open") && can(outerDoor, "open") &&
               can(innerVent, "set_mode") && (outerVent == ObjectId::None || can(outerVent, "set_mode"));
    }

    void start(DeviceContext& context, Side side) {
        if (!isLinked(context))
            fail(Message("The airlock controller must be linked to two doors and a vent."));
        if (isOpen(context, innerDoor) != isOpen(context, outerDoor))
            holds = isOpen(context, innerDoor) ? Side::Inside : Side::Outside;
        goal = side;
        enter(Phase::Emptying);
        context.call(innerDoor, "close");
        context.call(outerDoor, "close");
        const ObjectId emptier =
            holds == Side::Outside && outerVent != ObjectId::None ? outerVent : innerVent;
        runOnly(context, holds == goal ? ObjectId::None : emptier, "inward");
    }

    void enter(Phase next) {
        phase = next;
        ticksInPhase = 0;
    }

    static bool isOpen(const DeviceContext& context, ObjectId door) {
        const Device* device = context.find(door);
        const Fields values = device ? device->type->values(device->instance) : Fields();
        return values.find("open") && *values.find("open") == Value(true);
    }

    void runOnly(const DeviceContext& context, ObjectId vent, const char* mode) const {
        for (const ObjectId other : {innerVent, outerVent}) {
            if (other != vent && other != ObjectId::None) context.call(other, "switch_off");
        }
        if (vent == ObjectId::None) return;
        context.call(vent, "set_mode", {{"mode", mode}});
        context.call(vent, "switch_on");
    }

    double pressureBeyondDoor(const DeviceContext& context, std::span<const Cell> cells) const {
        const Device& door = *context.find(goal == Side::Inside ? innerDoor : outerDoor);
        const bool isThin = door.objectType->barrier == Barrier::Face;
        double highest = 0;
        const auto consider = [&](Cell cell) {
            const bool isBeyond = context.air.passageAt(cell).closed != everyFace &&
                                  std::ranges::find(cells, cell) == cells.end();
            if (isBeyond) highest = std::max(highest, context.air.pressureAt(cell));
        };
        consider(door.cell);
        for (const Face face : sideFaces) {
            if (!isThin || face == door.facing) consider(neighbour(door.cell, face));
        }
        return highest;
    }
};

}  // namespace

void addAirlockController(Behaviours& behaviours) {
    behaviours.push_back(deviceType<AirlockController>("airlock_controller"));
}

}  // namespace simcore
