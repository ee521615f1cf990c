// Machines that move gas between pipe networks.
#include "simcore/world/devices/devices.h"
#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

ActionInfo setTargetInfo() {
    return {.name = "set_target",
            .label = "Set target",
            .help = "Sets the pressure that a regulator or mixer keeps.",
            .parameters = {pressureField("target", "Target", "")}};
}

struct Valve : Machine<Valve> {
    double run(DeviceContext& context) const {
        // Valves in a row must pass more than the little pipe between them holds.
        const auto& networks = context.self.networks;
        if (context.share == 1 && networks[OutletPort] >= 0)
            context.requests.joined.emplace_back(networks[InletPort], networks[OutletPort]);
        return blend(context.port(InletPort), context.port(OutletPort), context.share);
    }
    static Description<Valve> describe() { return describeMachine(); }
};

struct VolumePump : Machine<VolumePump> {
    double rate = 10;
    double limit = 100000;

    void setRate(DeviceContext& /*context*/, double litres) { rate = litres; }

    double run(DeviceContext& context) const {
        const Vessel inlet = context.port(InletPort);
        return pump(inlet, context.port(OutletPort), inlet.portion(rate * context.share),
                    {.mostInTarget = limit})
            .totalMoles();
    }

    static Description<VolumePump> describe() {
        return describeMachine()
            .field(&VolumePump::rate, rateField(10))
            .field(&VolumePump::limit,
                   pressureField("limit", "Limit",
                                 "It stalls at this pressure in its outlet. The default bursts pipes."));
    }
    static DeviceActions<VolumePump> actions() {
        return actionsAnd({{&VolumePump::setRate,
                            {.name = "set_rate",
                             .label = "Set rate",
                             .help = "Sets a volume pump's rate.",
                             .parameters = {rateField(10)}}}});
    }
};

struct Regulator : Machine<Regulator> {
    enum class Side : std::uint8_t { Outlet, Inlet };

    Side keeps = Side::Outlet;
    double target = standardPressure;
    double rate = 100;

    void setTarget(DeviceContext& /*context*/, double kilopascals) { target = kilopascals; }

    double run(DeviceContext& context) const {
        const Vessel inlet = context.port(InletPort);
        const Limits limits = keeps == Side::Outlet ? Limits{0, target} : Limits{target, safePipePressure};
        return pump(inlet, context.port(OutletPort), inlet.portion(rate * context.share), limits)
            .totalMoles();
    }

    static Description<Regulator> describe() {
        return describeMachine()
            .field(&Regulator::target, pressureField("target", "Target", "The pressure that it keeps."))
            .field(&Regulator::keeps,
                   {.name = "keeps",
                    .label = "Keeps",
                    .help = "It fills its outlet up to the target, or drains its inlet down to it.",
                    .choices = {"outlet", "inlet"}})
            .field(&Regulator::rate, rateField(1000));
    }
    static DeviceActions<Regulator> actions() {
        return actionsAnd({{&Regulator::setTarget, setTargetInfo()}});
    }
};

struct Filter : Machine<Filter> {
    Gas gas = Gas::CarbonDioxide;
    double rate = 100;
    double limit = safePipePressure;

    void setGas(DeviceContext& /*context*/, Gas wanted) { gas = wanted; }

    double run(DeviceContext& context) const {
        const Vessel inlet = context.port(InletPort);
        const Vessel outlet = context.port(OutletPort);
        const Vessel side = context.port(SidePort);
        const Limits limits{.mostInTarget = limit};
        const Mixture drawn = inlet.portion(rate * context.share);
        if (side == outlet) return pump(inlet, outlet, drawn, limits).totalMoles();

        std::array<bool, gasCount> isChosen{};
        isChosen[static_cast<std::size_t>(gas)] = true;
        const Mixture caught = partOf(drawn, isChosen);
        for (bool& each : isChosen) each = !each;
        const Mixture rest = partOf(drawn, isChosen);
        // Each outlet takes its part while it has room, so that a full one does not stop the other.
        return pump(inlet, side, caught, limits).totalMoles() +
               pump(inlet, outlet, rest, limits).totalMoles();
    }

    static Description<Filter> describe() {
        return describeMachine()
            .field(&Filter::gas, gasField("The gas that leaves by its side. The rest goes straight on."))
            .field(&Filter::rate, rateField(1000))
            .field(&Filter::limit,
                   pressureField("limit", "Limit", "It fills neither outlet further than this."));
    }
    static DeviceActions<Filter> actions() {
        return actionsAnd({{&Filter::setGas,
                            {.name = "set_gas",
                             .label = "Set gas",
                             .help = "Chooses the gas that a filter takes out.",
                             .parameters = {gasField("")}}}});
    }
};

struct Mixer : Machine<Mixer> {
    double sidePercent = 50;
    double target = standardPressure;
    double rate = 100;

    void setTarget(DeviceContext& /*context*/, double kilopascals) { target = kilopascals; }
    void setRatio(DeviceContext& /*context*/, double percent) { sidePercent = percent; }

    double run(DeviceContext& context) const {
        const std::array inlets{context.port(InletPort), context.port(SidePort)};
        const Vessel outlet = context.port(OutletPort);
        std::array parts{1 - sidePercent / 100, sidePercent / 100};
        if (inlets[0] == inlets[1]) parts = {1, 0};

        // The inlet that runs short sets the pace, so that the ratio always holds.
        double moles = std::numeric_limits<double>::max();
        for (std::size_t i = 0; i < 2; ++i) {
            if (parts[i] > 0)
                moles =
                    inlets[i] == outlet
                        ? 0
                        : std::min(moles, inlets[i].portion(rate * context.share).totalMoles() / parts[i]);
        }
        if (moles == 0) return 0;
        const auto from = [&](std::size_t i) {
            return parts[i] > 0 ? inlets[i].held() * (moles * parts[i] / inlets[i].held().totalMoles())
                                : Mixture();
        };
        const std::array amounts{from(0), from(1)};
        const double share = shareWithin(inlets[parts[0] > 0 ? 0 : 1], outlet, amounts[0] + amounts[1],
                                         {.mostInTarget = target});
        return move(inlets[0], outlet, amounts[0] * share).totalMoles() +
               move(inlets[1], outlet, amounts[1] * share).totalMoles();
    }

    static FieldInfo ratioField() {
        return {.name = "side_percent",
                .label = "From side",
                .help = "The share of the moles that comes from its side inlet.",
                .unit = "%",
                .min = 0,
                .max = 100};
    }
    static Description<Mixer> describe() {
        return describeMachine()
            .field(&Mixer::sidePercent, ratioField())
            .field(&Mixer::target, pressureField("target", "Target", "It fills its outlet up to this."))
            .field(&Mixer::rate, rateField(1000));
    }
    static DeviceActions<Mixer> actions() {
        return actionsAnd({{&Mixer::setTarget, setTargetInfo()},
                           {&Mixer::setRatio,
                            {.name = "set_ratio",
                             .label = "Set ratio",
                             .help = "Sets a mixer's ratio.",
                             .parameters = {ratioField()}}}});
    }
};

}  // namespace

void addPumps(Behaviours& behaviours) {
    behaviours.insert(behaviours.end(), {deviceType<Valve>("valve"), deviceType<VolumePump>("volume_pump"),
                                         deviceType<Regulator>("regulator"), deviceType<Filter>("filter"),
                                         deviceType<Mixer>("mixer")});
}

}  // namespace simcore
