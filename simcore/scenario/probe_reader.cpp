#include "simcore/scenario/probe_reader.h"

#include "simcore/level/roles.h"

namespace simcore {

ProbeReader::ProbeReader(Probe probe, const Frame& frame) : probe_(std::move(probe)) {
    if (probe_.kind == Probe::Kind::Cell && frame.level.size.contains(probe_.cell)) cells_ = {probe_.cell};
    if (probe_.kind == Probe::Kind::Room) cells_ = roomAround(frame.air, probe_.cell);
    if (probe_.kind != Probe::Kind::Area) return;
    frame.level.areas.where([&](const Thing& area) { return areaName(area) == probe_.area; })
        .forEach([&](Cell cell) {
            if (frame.air.holdsAir(cell) && frame.air.passageAt(cell).closed != everyFace)
                cells_.push_back(cell);
        });
}

std::optional<Message> ProbeReader::problem(const Frame& frame) const {
    if (probe_.kind == Probe::Kind::Ledger) return std::nullopt;
    if (probe_.kind == Probe::Kind::Area)
        return cells_.empty() ? std::optional(Message(R"(No area named "{0}" holds air.)", probe_.area))
                              : std::nullopt;
    if (probe_.kind == Probe::Kind::Pipe)
        return network(frame) ? std::nullopt : std::optional(Message("There is no pipe there."));
    const Medium medium = frame.air.passageAt(probe_.cell).medium;
    if (medium == Medium::Solid) return Message("That tile is a wall, with no air to measure.");
    if (medium == Medium::Outside || cells_.empty())
        return Message("That tile is outside, where nothing ever changes.");
    return std::nullopt;
}

const Pipes::Network* ProbeReader::network(const Frame& frame) const {
    for (const Pipes::Segment& segment : frame.pipes.at(probe_.cell)) {
        if (probe_.layer == Port::everyLayer || segment.port.layer == probe_.layer)
            return &frame.pipes.networks()[segment.network];
    }
    return nullptr;
}

Reading ProbeReader::read(const Frame& frame) const {
    if (probe_.kind == Probe::Kind::Ledger) return {.total = frame.account(probe_.account)};
    if (probe_.kind != Probe::Kind::Pipe) return readCells(frame.air, cells_);
    const Pipes::Network* pipe = network(frame);
    return pipe ? Reading{pipe->pressure(), pipe->gas} : Reading();
}

}  // namespace simcore
