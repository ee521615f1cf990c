#include "simcore/atmos/block.h"

#include <algorithm>
#include <numeric>

namespace simcore {

Mixture AirBlock::at(int cell) const {
    Mixture mixture{.energy = field(energyField)[cell]};
    for (int gas = 0; gas < gasCount; ++gas) {
        if (present >> gas & 1) mixture.moles[gas] = field(gas)[cell];
    }
    return mixture;
}

void AirBlock::set(int cell, const Mixture& mixture) {
    const bool isEmpty = !(mixture.totalMoles() >= leastMoles);
    // Step for step as the kernel does it, so that an untouched cell's pressure never changes by rounding.
    float moles = 0;
    float capacity = 0;
    for (int gas = 0; gas < gasCount; ++gas) {
        const float amount = isEmpty ? 0 : std::max(0.0F, static_cast<float>(mixture.moles[gas]));
        field(gas)[cell] = amount;
        if (amount > 0) present |= 1U << gas;
        moles += amount;
        capacity += amount * static_cast<float>(gases[gas].heatCapacity);
    }
    const float energy = isEmpty ? 0 : std::max(0.0F, static_cast<float>(mixture.energy));
    field(energyField)[cell] = energy;
    pressure[cell] = std::max(moles * pressurePerMoleKelvin * energy / std::max(capacity, leastHeatCapacity),
                              leastPressure);
}

void AirBlock::emptyTraces() {
    for (int cell = 0; cell < chunkCells; ++cell) {
        const Mixture mixture = at(cell);
        if (mixture.totalMoles() < leastMoles && mixture != Mixture()) set(cell, {});
    }
}

Mixture AirBlock::total() const {
    const auto sum = [&](int index) { return std::accumulate(field(index), field(index) + chunkCells, 0.0); };
    Mixture mixture{.energy = sum(energyField)};
    for (int gas = 0; gas < gasCount; ++gas) {
        if (present >> gas & 1) mixture.moles[gas] = sum(gas);
    }
    return mixture;
}

float AirBlock::highestPressure() const {
    // By columns, which the compiler turns into vector instructions.
    std::array<float, chunkSide> highest{};
    for (int cell = 0; cell < chunkCells; cell += chunkSide) {
        for (int column = 0; column < chunkSide; ++column)
            highest[column] = std::max(highest[column], pressure[cell + column]);
    }
    return std::ranges::max(highest);
}

void Conductance::open(int cell, Face face, std::uint8_t share) {
    const int row = cell / chunkSide;
    switch (face) {
        case Face::North: y[cell] = share; break;
        case Face::South: y[cell + chunkSide] = share; break;
        case Face::West: x[cell + row] = share; break;
        case Face::East: x[cell + row + 1] = share; break;
        case Face::Up: up[cell] = share; break;
        case Face::Down: down[cell] = share; break;
    }
    if (chunkOf(neighbour(cellInChunk({}, cell), face)) != Cell()) openSides |= bit(face);
}

}  // namespace simcore
