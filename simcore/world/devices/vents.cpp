#include "simcore/atmos/room.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

enum class Exhaust : std::uint8_t { Pipe, Outside };

Vessel otherEnd(const DeviceContext& context, Exhaust exhaust) {
    return exhaust == Exhaust::Pipe ? context.port() : Vessel::outside(context.air);
}

FieldInfo exhaustField() {
    return {.name = "exhaust",
            .label = "Exhaust",
            .help = "Its other end: its pipe, or overboard.",
            .choices = {"pipe", "outside"}};
}

FieldInfo strengthField() {
    return {.name = "strength",
            .label = "Strength",
            .help = "Each tick it moves as much gas as gives one cell this pressure.",
            .unit = "kPa",
            .min = 0,
            .max = 1000};
}

FieldInfo pipeLimitField() {
    return pressureField("pipe_limit", "Pipe limit", "It fills its pipe no further than this.");
}

/// As much of a vessel's gas as would give one cell that pressure.
Mixture cellful(const Vessel& vessel, double kilopascals) {
    const double pressure = vessel.pressure();
    return pressure > 0 ? vessel.portion(kilopascals * cellLitres / pressure) : Mixture();
}

struct PassiveVent : Machine<PassiveVent> {
    static constexpr std::string_view sound = "whoosh";

    double run(DeviceContext& context) const { return blend(context.port(), context.room(), context.share); }
    static Description<PassiveVent> describe() { return describeMachine(); }
};

struct Vent : Machine<Vent> {
    static constexpr std::string_view sound = "whoosh";

    enum class Mode : std::uint8_t { Inward, Outward };

    Mode mode = Mode::Inward;
    Exhaust exhaust = Exhaust::Pipe;
    double roomLimit = standardPressure;
    double pipeLimit = safePipePressure;
    double strength = 10;
    int reach = 0;

    void setMode(DeviceContext& /*context*/, Mode wanted) { mode = wanted; }

    void setRoomLimit(DeviceContext& /*context*/, double kilopascals) { roomLimit = kilopascals; }

    double run(DeviceContext& context) const {
        const Vessel end = otherEnd(context, exhaust);
        const double kilopascals = strength * context.share;
        if (mode == Mode::Outward)
            return pump(end, context.room(), cellful(end, kilopascals), {.mostInTarget = roomLimit})
                .totalMoles();
        const Limits limits{.mostInTarget = pipeLimit};
        if (reach == 0 || !context.air.holdsAir(context.self.cell))
            return pump(context.room(), end, cellful(context.room(), kilopascals), limits).totalMoles();

        // Each cell gives in proportion to what it holds.
        const std::vector<Cell> cells = roomAround(context.air, context.self.cell, reach);
        const Mixture held = readCells(context.air, cells).total;
        if (held.pressure() <= 0) return 0;
        double part = std::min(1.0, kilopascals / held.pressure());
        const Cell fullest =
            std::ranges::max(cells, {}, [&](Cell cell) { return context.air.pressureAt(cell); });
        part *= shareWithin({context.air, fullest}, end, held * part, limits);
        double moved = 0;
        for (const Cell cell : cells)
            moved += move({context.air, cell}, end, context.air.at(cell) * part).totalMoles();
        return moved;
    }

    static FieldInfo modeField() {
        return {.name = "mode",
                .label = "Mode",
                .help = "Inward takes gas from the room. Outward fills the room.",
                .choices = {"inward", "outward"}};
    }

    static Description<Vent> describe() {
        return describeMachine()
            .field(&Vent::mode, modeField())
            .field(&Vent::exhaust, exhaustField())
            .field(&Vent::roomLimit,
                   pressureField("room_limit", "Room limit", "It fills its cell no further than this."))
            .field(&Vent::pipeLimit, pipeLimitField())
            .field(&Vent::strength, strengthField())
            .field(&Vent::reach, {.name = "reach",
                                  .label = "Reach",
                                  .help = "It draws from the cells within this many steps.",
                                  .unit = "cells",
                                  .min = 0,
                                  .max = 8});
    }

    static DeviceActions<Vent> actions() {
        return actionsAnd({{&Vent::setMode,
                            {.name = "set_mode",
                             .label = "Set mode",
                             .help = "Turns a vent round.",
                             .parameters = {modeField()}}},
                           {&Vent::setRoomLimit,
                            {.name = "set_room_limit",
                             .label = "Set limit",
                             .help = "Sets the pressure that a vent fills its cell to.",
                             .parameters = {pressureField("room_limit", "Room limit", "")}}}});
    }
};

struct Scrubber : Machine<Scrubber> {
    static constexpr std::string_view sound = "whoosh";

    std::array<bool, gasCount> takes{false, false, true, true, true, true, true};
    Exhaust exhaust = Exhaust::Pipe;
    double pipeLimit = safePipePressure;
    double strength = 10;

    void setTaking(DeviceContext& /*context*/, Gas gas, bool isTaken) {
        takes[static_cast<std::size_t>(gas)] = isTaken;
    }

    double run(DeviceContext& context) const {
        const Mixture caught = partOf(cellful(context.room(), strength * context.share), takes);
        if (caught.totalMoles() == 0) return 0;
        return pump(context.room(), otherEnd(context, exhaust), caught, {.mostInTarget = pipeLimit})
            .totalMoles();
    }

    static Description<Scrubber> describe() {
        Description<Scrubber> description = describeMachine();
        for (int gas = 0; gas < gasCount; ++gas) {
            description.field([gas](auto& scrubber) -> auto& { return scrubber.takes[gas]; },
                              {.name = "takes_" + std::string(gases[gas].name),
                               .label = std::string(gases[gas].label),
                               .help = "Whether it takes this gas out of the room."});
        }
        return description.field(&Scrubber::exhaust, exhaustField())
            .field(&Scrubber::pipeLimit, pipeLimitField())
            .field(&Scrubber::strength, strengthField());
    }

    static DeviceActions<Scrubber> actions() {
        return actionsAnd(
            {{&Scrubber::setTaking,
              {.name = "set_taking",
               .label = "Set gas",
               .help = "Says whether a scrubber takes a gas.",
               .parameters = {gasField(""), {.name = "taken", .label = "Taken", .initial = true}}}}});
    }
};

}  // namespace

void addVents(Behaviours& behaviours) {
    behaviours.insert(behaviours.end(), {deviceType<PassiveVent>("passive_vent"), deviceType<Vent>("vent"),
                                         deviceType<Scrubber>("scrubber")});
}

}  // namespace simcore
