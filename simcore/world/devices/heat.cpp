#include <cmath>

#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

FieldInfo heatReading(std::string label) {
    return {.name = "heat", .label = std::move(label), .unit = "kJ a tick", .isReading = true};
}

/// Works on its pipe if its type has one, and otherwise on its cell.
struct Heater : Switched<Heater> {
    enum class Duty : std::uint8_t { Heat, Cool };

    Duty duty = Duty::Heat;
    double target = roomTemperature;
    double power = 10;
    double heat = 0;

    void setTemperature(DeviceContext& /*context*/, double kelvin) { target = kelvin; }

    void airTick(DeviceContext& context) {
        heat = 0;
        const Vessel vessel = context.port();
        const Mixture gas = vessel.held();
        const double sign = duty == Duty::Heat ? 1 : -1;
        const double shortfall = sign * (target - gas.temperature());
        if (!on || shortfall < 0.01 || gas.totalMoles() < 1e-6) return;
        const double most = power * 1000 * secondsAt(stepsPerAirTick) * context.share;
        const Mixture given = vessel.add({.energy = sign * std::min(most, shortfall * gas.heatCapacity())});
        context.ledger.heated += given;
        heat = context.did(given.energy) / 1000 / context.share;
    }

    static FieldInfo targetField() {
        return {.name = "temperature",
                .label = "Target",
                .help = "It stops at this temperature.",
                .unit = "K",
                .min = 1,
                .max = 5000};
    }
    static Description<Heater> describe() {
        return describeSwitch()
            .field(&Heater::duty, {.name = "duty",
                                   .label = "Duty",
                                   .help = "Whether it adds heat or takes it away.",
                                   .choices = {"heat", "cool"}})
            .field(&Heater::target, targetField())
            .field(&Heater::power, {.name = "power",
                                    .label = "Power",
                                    .help = "The most heat that it moves.",
                                    .unit = "kW",
                                    .min = 0,
                                    .max = 1e5})
            .field(&Heater::heat, heatReading("Heat"));
    }
    static DeviceActions<Heater> actions() {
        return actionsAnd({{&Heater::setTemperature,
                            {.name = "set_temperature",
                             .label = "Set target",
                             .help = "Sets a heater's or cooler's target.",
                             .parameters = {targetField()}}}});
    }
};

/// The share of the possible heat that a counterflow exchanger moves. `ratio` is the smaller stream's
/// heat capacity over the larger's.
double effectiveness(double transferUnits, double ratio) {
    if (ratio > 1 - 1e-4) return transferUnits / (1 + transferUnits);
    // exp(-x) by squaring, as the last bit of `std::exp` depends on the processor.
    constexpr int squarings = 20;
    double decay = 1 - transferUnits * (1 - ratio) / (1 << squarings);
    for (int i = 0; i < squarings; ++i) decay *= decay;
    return (1 - decay) / (1 - ratio * decay);
}

/// Two streams pass each other, each driven only by its own fall in pressure.
struct Exchanger : Machine<Exchanger> {
    double transferUnits = 2.33;
    double heat = 0;

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): a device is called as its own type.
    void airTick(DeviceContext& context) {
        heat = 0;
        Machine::airTick(context);
    }

    double run(DeviceContext& context) {
        const std::array inlets{context.port(InletPort), context.port(SidePort)};
        const std::array outlets{context.port(OutletPort), context.port(FarSidePort)};
        std::array<Mixture, 2> streams;
        for (std::size_t i = 0; i < 2; ++i)
            streams[i] = inlets[i].add(flowToEqualise(inlets[i], outlets[i]) * -context.share) * -1;

        const double smaller = std::min(streams[0].heatCapacity(), streams[1].heatCapacity());
        const double larger = std::max(streams[0].heatCapacity(), streams[1].heatCapacity());
        if (smaller > 0) {
            const double joules = effectiveness(transferUnits, smaller / larger) * smaller *
                                  (streams[0].temperature() - streams[1].temperature());
            streams[0].energy -= joules;
            streams[1].energy += joules;
            heat = std::abs(joules) / 1000 / context.share;
        }
        return outlets[0].add(streams[0]).totalMoles() + outlets[1].add(streams[1]).totalMoles();
    }

    static Description<Exchanger> describe() {
        return describeMachine()
            .field(&Exchanger::transferUnits, {.name = "transfer_units",
                                               .label = "Size (NTU)",
                                               .help = "Matched flows reclaim NTU / (1 + NTU) of the heat.",
                                               .min = 0,
                                               .max = 100})
            .field(&Exchanger::heat, heatReading("Exchanged"));
    }
};

}  // namespace

void addHeatDevices(Behaviours& behaviours) {
    behaviours.insert(behaviours.end(), {deviceType<Heater>("heater"), deviceType<Exchanger>("exchanger")});
}

}  // namespace simcore
