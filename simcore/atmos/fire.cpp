#include "simcore/atmos/fire.h"

namespace simcore {
namespace {

constexpr auto oxygen = static_cast<int>(Gas::Oxygen);
constexpr auto volatiles = static_cast<int>(Gas::Volatiles);

/// A block that sleeps has been searched since it last changed.
void addHotCells(const Air& air, CellSet& cells) {
    air.forEachAwake([&](Cell chunk, const AirBlock& block) {
        if (!(block.present >> oxygen & block.present >> volatiles & 1)) return;
        for (int cell = 0; cell < chunkCells; ++cell) {
            if (block.field(volatiles)[cell] >= Fire::leastMoles &&
                block.field(oxygen)[cell] >= Fire::leastMoles &&
                block.at(cell).temperature() >= Fire::ignitionTemperature) {
                cells.insert(cellInChunk(chunk, cell));
            }
        }
    });
}

/// 2 volatiles and 1 oxygen give 6 carbon dioxide and 3 pollutant.
Mixture reaction(const Mixture& gas) {
    const double oxygenUsed = Fire::shareBurntPerTick * std::min(gas.moles[oxygen], gas.moles[volatiles] / 2);
    Mixture change{.energy = 2 * Fire::heatPerMoleOfFuel};
    change.moles[oxygen] = -1;
    change.moles[volatiles] = -2;
    change.moles[static_cast<int>(Gas::CarbonDioxide)] = 6;
    change.moles[static_cast<int>(Gas::Pollutant)] = 3;
    return change * oxygenUsed;
}

}  // namespace

Mixture Fire::tick(Air& air) {
    CellSet lit = std::exchange(sparks_, {});
    addHotCells(air, lit);
    burning_ = {};
    Mixture changed;
    lit.forEach([&](Cell cell) {
        const Mixture gas = air.at(cell);
        if (!air.holdsAir(cell) || !canBurn(gas)) return;
        changed += air.add(cell, reaction(gas));
        burning_.insert(cell);
        sparks_.insert(cell);
        for (const Face face : allFaces) {
            if (air.isOpen(cell, face)) sparks_.insert(neighbour(cell, face));
        }
    });
    return changed;
}

void Fire::hashInto(Hasher& hasher) const {
    sparks_.forEach([&](Cell cell) { hasher.add(cell); });
}

}  // namespace simcore
