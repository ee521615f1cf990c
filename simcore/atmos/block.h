#pragma once

#include "simcore/base/cell.h"
#include "simcore/base/gas.h"

namespace simcore {

/// The gas of one chunk, with one array for each field. Solid cells hold nothing, and cells of the
/// outside hold its mixture.
struct alignas(64) AirBlock {
    static constexpr int energyField = gasCount;
    static constexpr int fieldCount = gasCount + 1;
    /// A cell with less than this is emptied: floats would soon underflow and give wild temperatures.
    static constexpr float leastMoles = 1e-12F;
    /// What `pressure` holds for a vacuum, so that pressures can be divided by.
    static constexpr float leastPressure = 1e-24F;
    static constexpr float leastHeatCapacity = 1e-30F;
    static constexpr auto pressurePerMoleKelvin = static_cast<float>(gasConstant / cellLitres);

    /// A bit for each gas that may be here. The arrays of the others hold zeros, and are passed over.
    std::uint8_t present = 0;
    /// kPa. It comes first, and `guard` last, so that a vector may be loaded one cell off either end of a
    /// field.
    alignas(64) std::array<float, chunkCells + 16> pressure = vacuum();
    /// Moles of each gas, then joules.
    std::array<float, static_cast<std::size_t>(fieldCount) * chunkCells> fields{};
    float guard = 0;

    float* field(int index) { return &fields[static_cast<std::size_t>(index) * chunkCells]; }
    const float* field(int index) const { return &fields[static_cast<std::size_t>(index) * chunkCells]; }

    Mixture at(int cell) const;
    /// 0 for a vacuum.
    float pressureAt(int cell) const { return pressure[cell] > leastPressure ? pressure[cell] : 0; }
    /// Rounds to floats. A mixture below `leastMoles` empties the cell.
    void set(int cell, const Mixture& mixture);
    /// Empties the cells below `leastMoles`.
    void emptyTraces();
    Mixture total() const;
    float highestPressure() const;

private:
    static constexpr std::array<float, chunkCells + 16> vacuum() {
        std::array<float, chunkCells + 16> pressures{};
        pressures.fill(leastPressure);
        return pressures;
    }
};

/// The share of a cell's gas that each face of a block can carry in one pass, in the rule's `shareUnit`;
/// 0 where it is closed. Bytes, as the kernel on a large level waits for memory more than it computes.
struct alignas(64) Conductance {
    static constexpr int rowOfX = chunkSide + 1;

    std::array<std::uint8_t, chunkCells> up{};
    std::array<std::uint8_t, chunkCells> down{};
    /// -1 for the cells that hold air of their own. Other cells never change.
    std::array<std::int8_t, chunkCells> live{};
    /// Of each cell's north face, and then the south faces of the last row.
    std::array<std::uint8_t, chunkCells + chunkSide> y{};
    /// Of each cell's west face, and after each row the east face of its last cell.
    std::array<std::uint8_t, chunkCells + chunkSide> x{};
    /// The sides of the block that have an open face.
    FaceSet openSides = 0;

    void open(int cell, Face face, std::uint8_t share);
};

}  // namespace simcore
