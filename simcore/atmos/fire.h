#pragma once

#include "simcore/atmos/air.h"
#include "simcore/base/cell_set.h"

namespace simcore {

/// Volatiles burning in oxygen.
class Fire {
public:
    static constexpr double ignitionTemperature = 573.15;  // K
    static constexpr double heatPerMoleOfFuel = 286e3;     // J
    /// Of the scarcer of the two.
    static constexpr double shareBurntPerTick = 0.17;
    /// A cell with less of either, in moles, does not burn.
    static constexpr double leastMoles = 1e-3;

    static bool canBurn(const Mixture& gas) {
        return std::min(gas.moles[static_cast<std::size_t>(Gas::Oxygen)],
                        gas.moles[static_cast<std::size_t>(Gas::Volatiles)]) >= leastMoles;
    }

    /// Lights the cell at the next tick, if it can burn then.
    void spark(Cell cell) { sparks_.insert(cell); }

    /// Burns what is hot enough, sparked, or beside a cell that burnt in the last tick. Returns by how
    /// much that changed the air.
    Mixture tick(Air& air);

    const CellSet& burning() const { return burning_; }
    bool isOut() const { return sparks_.empty(); }
    void hashInto(Hasher& hasher) const;

private:
    CellSet burning_;
    CellSet sparks_;
};

}  // namespace simcore
