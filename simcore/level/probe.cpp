#include "simcore/level/probe.h"

#include "simcore/level/fitting.h"

namespace simcore {

Description<Probe> Probe::describe() {
    return Description<Probe>()
        .field(&Probe::name, {.name = "name", .label = "Name", .required = true})
        .field(&Probe::kind,
               {.name = "kind", .choices = {"cell", "room", "area", "pipe", "ledger"}, .required = true})
        .field(&Probe::cell, {.name = "at"})
        .field(&Probe::layer, *findField(described<Fitting>().fields(), "layer"))
        .field(&Probe::area, {.name = "area"})
        .field(&Probe::account,
               {.name = "ledger", .choices = Names(accountNames.begin(), accountNames.end())})
        .field(&Probe::colour, {.name = "colour", .label = "Colour", .textKind = TextKind::Colour});
}

const char* freeColour(std::span<const Probe> probes) {
    return *std::ranges::min_element(probeColours, {}, [&](const char* colour) {
        return std::ranges::count(probes, colour, &Probe::colour);
    });
}

}  // namespace simcore
