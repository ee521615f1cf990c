#pragma once

#include "simcore/world/device.h"

namespace simcore {

/// For a device `T` that can be switched on and off.
template <class T>
struct Switched {
    bool on = true;

    void switchOn(DeviceContext& /*context*/) { on = true; }
    void switchOff(DeviceContext& /*context*/) { on = false; }

    static Description<T> describeSwitch() {
        return Description<T>().field(
            &T::on, {.name = "on", .label = "On", .help = "While it is off, it does nothing."});
    }

    static DeviceActions<T> actions() { return actionsAnd({}); }
    static DeviceActions<T> actionsAnd(DeviceActions<T> own) {
        own.insert(
            own.begin(),
            {{&T::switchOn, {.name = "switch_on", .label = "Switch on", .help = "Switches it on."}},
             {&T::switchOff, {.name = "switch_off", .label = "Switch off", .help = "Switches it off."}}});
        return own;
    }
};

/// What machines that move gas share. `T` has `double run(DeviceContext&)`, which returns the moles that it
/// moved.
template <class T>
struct Machine : Switched<T> {
    /// Below the 60,795 kPa that bursts a pipe.
    static constexpr double safePipePressure = 50662.5;

    double flow = 0;

    void airTick(DeviceContext& context) {
        flow = this->on ? context.did(static_cast<T&>(*this).run(context)) / context.share : 0;
    }

    /// A machine hums, unless `T` names another clip.
    static constexpr std::string_view sound = "hum";
    std::optional<Drone> drone() const {
        constexpr double faintestFlow = 0.01;
        constexpr double halfLoudFlow = 10;
        const double amount = std::abs(flow);
        if (amount < faintestFlow) return std::nullopt;
        return Drone{.clip = fmt::format("{}{}", builtInClip, T::sound),
                     .volume = 0.15 + 0.85 * amount / (amount + halfLoudFlow)};
    }

    static Description<T> describeMachine() {
        return Switched<T>::describeSwitch().field(
            &T::flow, {.name = "flow", .label = "Flow", .unit = "mol a tick", .isReading = true});
    }
};

inline FieldInfo pressureField(std::string name, std::string label, std::string help) {
    return {.name = std::move(name),
            .label = std::move(label),
            .help = std::move(help),
            .unit = "kPa",
            .min = 0,
            .max = 1e7};
}

inline FieldInfo rateField(double most) {
    return {.name = "rate",
            .label = "Rate",
            .help = "The volume that it takes from its inlet each tick.",
            .unit = "L",
            .min = 0,
            .max = most};
}

inline FieldInfo gasField(std::string help) {
    FieldInfo field{.name = "gas", .label = "Gas", .help = std::move(help)};
    for (const GasInfo& gas : gases) field.choices.emplace_back(gas.name);
    return field;
}

/// The part of a mixture that is the chosen gases, at the same temperature.
inline Mixture partOf(const Mixture& mixture, const std::array<bool, gasCount>& isChosen) {
    GasSpec part{.temperature = mixture.temperature()};
    for (int gas = 0; gas < gasCount; ++gas) part.moles[gas] = isChosen[gas] ? mixture.moles[gas] : 0;
    return part.mixture();
}

inline FieldInfo directionField() {
    return {.name = "direction",
            .label = "Direction",
            .choices = {"north", "east", "south", "west", "up", "down"}};
}

}  // namespace simcore
