#include "simcore/world/probe.h"

namespace simcore {

ProbeReader::ProbeReader(const ProbeTarget& target, const Frame& frame) : target_(target) {
    if (target.kind == ProbeTarget::Kind::Cell) cells_ = {target.cell};
    if (target.kind == ProbeTarget::Kind::Room) cells_ = roomAround(frame.air, target.cell);
}

std::optional<Message> ProbeReader::problem(const Frame& frame) const {
    if (target_.kind == ProbeTarget::Kind::Ledger) return std::nullopt;
    if (target_.kind == ProbeTarget::Kind::Pipe)
        return network(frame) ? std::nullopt : std::optional(Message("There is no pipe there."));
    const Medium medium = frame.air.passageAt(target_.cell).medium;
    if (medium == Medium::Solid) return Message("That tile is a wall, with no air to measure.");
    if (medium == Medium::Outside || cells_.empty())
        return Message("That tile is outside, where nothing ever changes.");
    return std::nullopt;
}

const Pipes::Network* ProbeReader::network(const Frame& frame) const {
    for (const Pipes::Segment& segment : frame.pipes.at(target_.cell)) {
        if (target_.layer == Port::everyLayer || segment.port.layer == target_.layer)
            return &frame.pipes.networks()[segment.network];
    }
    return nullptr;
}

Reading ProbeReader::read(const Frame& frame) const {
    if (target_.kind == ProbeTarget::Kind::Ledger) return {.total = frame.account(target_.account)};
    if (target_.kind != ProbeTarget::Kind::Pipe) return readCells(frame.air, cells_);
    const Pipes::Network* pipe = network(frame);
    return pipe ? Reading{pipe->pressure(), pipe->gas} : Reading();
}

std::span<const Quantity> Quantity::all() {
    static const std::vector<Quantity> quantities = [] {
        std::vector<Quantity> list{
            {"pressure_kpa", "Pressure", "kPa", [](const Reading& reading) { return reading.pressure; }},
            {"temperature_k", "Temperature", "K",
             [](const Reading& reading) { return reading.total.temperature(); }},
            {"moles", "Gas", "mol", [](const Reading& reading) { return reading.total.totalMoles(); }},
            {"energy_j", "Energy", "J", [](const Reading& reading) { return reading.total.energy; }},
        };
        for (int gas = 0; gas < gasCount; ++gas) {
            list.push_back({std::string(gases[gas].name) + "_percent", std::string(gases[gas].label), "%",
                            [gas](const Reading& reading) {
                                const double moles = reading.total.totalMoles();
                                return moles > 0 ? 100 * reading.total.moles[gas] / moles : 0;
                            }});
        }
        return list;
    }();
    return quantities;
}

}  // namespace simcore
