#pragma once

#include "simcore/atmos/room.h"
#include "simcore/world/device.h"

namespace simcore {

/// Pumps gas between its cell and its exhaust.
struct Vent {
    enum class Mode : std::uint8_t { Inward, Outward };
    enum class Exhaust : std::uint8_t { Outside };

    bool on = true;
    Mode mode = Mode::Inward;
    Exhaust exhaust = Exhaust::Outside;
    double strength = 10;
    int reach = 0;

    void switchOn(DeviceContext& /*context*/) { on = true; }
    void switchOff(DeviceContext& /*context*/) { on = false; }
    void setMode(DeviceContext& /*context*/, Mode wanted) { mode = wanted; }

    void airTick(DeviceContext& context) const {
        if (!on) return;
        Air& air = context.air;
        if (mode == Mode::Inward) {
            const std::vector<Cell> cells = roomAround(air, context.cell, reach);
            const double held = readCells(air, cells).total.pressure();
            if (held <= 0) return;
            const double share = std::min(1.0, strength / held);
            for (const Cell cell : cells) air.loseToOutside(air.add(cell, air.at(cell) * -share) * -1);
        } else if (const Mixture outside = air.outside(); outside.pressure() > 0) {
            const double room = std::clamp(standardPressure - air.at(context.cell).pressure(), 0.0, strength);
            air.loseToOutside(air.add(context.cell, outside * (room / outside.pressure())) * -1);
        }
    }

    static Description<Vent> describe() {
        return Description<Vent>()
            .field(&Vent::on, {.name = "on", .label = "On", .help = "A vent that is off moves nothing."})
            .field(&Vent::mode, modeField())
            .field(&Vent::exhaust, {.name = "exhaust",
                                    .label = "Exhaust",
                                    .help = "Where its other end is.",
                                    .choices = {"outside"}})
            .field(&Vent::strength,
                   {.name = "strength",
                    .label = "Strength",
                    .help = "Each tick it moves as much gas as gives one cell this pressure.",
                    .unit = "kPa",
                    .min = 0,
                    .max = 1000})
            .field(&Vent::reach, {.name = "reach",
                                  .label = "Reach",
                                  .help = "It draws from the cells within this many steps.",
                                  .unit = "cells",
                                  .min = 0,
                                  .max = 8});
    }

    static DeviceActions<Vent> actions() {
        return {{&Vent::switchOn, {.name = "switch_on", .label = "Switch on", .help = "Starts a machine."}},
                {&Vent::switchOff, {.name = "switch_off", .label = "Switch off", .help = "Stops a machine."}},
                {&Vent::setMode,
                 {.name = "set_mode",
                  .label = "Set mode",
                  .help = "Turns a vent round.",
                  .parameters = {modeField()}}}};
    }

private:
    static FieldInfo modeField() {
        return {.name = "mode",
                .label = "Mode",
                .help = "Inward takes gas from the room. Outward fills the room, up to 101.325 kPa.",
                .choices = {"inward", "outward"}};
    }
};

}  // namespace simcore
