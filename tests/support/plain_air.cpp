#include "tests/support/plain_air.h"

#include <algorithm>

namespace simcore {

PlainAir::PlainAir(const Air& air)
    : padded_{air.size().width + 2, air.size().height + 2, air.size().decks + 1},
      rule_(air.rule()),
      cells_(padded_.count()),
      next_(cells_.size()) {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        const Cell cell = padded_.cellAt(i) - Cell{1, 1, 1};
        PlainCell& plain = cells_[i];
        plain.gas = air.at(cell);
        plain.holdsAir = air.holdsAir(cell);
        for (std::size_t face = 0; face < allFaces.size(); ++face)
            plain.open[face] = plain.holdsAir && air.isOpen(cell, allFaces[face]);
        plain.openFaces = static_cast<int>(std::ranges::count(plain.open, true));
    }
}

void PlainAir::tick() {
    const int passes = rule_ == MixingRule::Legacy ? 2 : 4 - static_cast<int>(rule_ == MixingRule::Capped);
    for (int i = 0; i < passes; ++i) pass();
}

inline double PlainAir::share(const PlainCell& from, const PlainCell& to) const {
    if (rule_ == MixingRule::Legacy) return 1.0 / 7;
    if (rule_ == MixingRule::Interpolated) {
        return std::min(1.0, from.pressure / to.pressure) * 0.5 /
               (std::max(from.openFaces, to.openFaces) + 1);
    }
    if (from.pressure < 0.8 * to.pressure) return 0;
    if (rule_ == MixingRule::Gated || to.pressure >= 0.8 * from.pressure) return 0.14;
    return std::min(0.14, (from.pressure - to.pressure) / from.pressure / 7);
}

void PlainAir::pass() {
    for (PlainCell& cell : cells_) cell.pressure = cell.gas.pressure();
    std::array<std::size_t, 6> steps{};
    for (std::size_t face = 0; face < steps.size(); ++face)
        steps[face] = indexOf(neighbour({0, 0, 0}, allFaces[face])) - indexOf({0, 0, 0});

    for (std::size_t i = 0; i < cells_.size(); ++i) {
        const PlainCell& cell = cells_[i];
        Mixture mixed = cell.gas;
        for (std::size_t face = 0; face < steps.size(); ++face) {
            if (!cell.open[face]) continue;
            const PlainCell& other = cells_[i + steps[face]];
            const double given = share(cell, other);
            const double taken = share(other, cell);
            for (int gas = 0; gas < gasCount; ++gas)
                mixed.moles[gas] += taken * other.gas.moles[gas] - given * cell.gas.moles[gas];
            mixed.energy += taken * other.gas.energy - given * cell.gas.energy;
        }
        next_[i] = mixed;
    }
    for (std::size_t i = 0; i < cells_.size(); ++i) cells_[i].gas = next_[i];
}

}  // namespace simcore
