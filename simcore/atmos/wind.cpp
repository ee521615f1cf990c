#include "simcore/atmos/wind.h"

#include <cmath>

namespace simcore {

Wind windAt(const Air& air, Cell cell) {
    if (!air.holdsAir(cell)) return {};
    const double own = air.pressureAt(cell);
    const auto fall = [&](Face face) {
        if (!air.isOpen(cell, face)) return 0.0;
        const double difference = own - air.pressureAt(neighbour(cell, face));
        // Air at rest keeps differences of this size, which are too small for floats to move.
        return std::abs(difference) <= 1e-4 * own ? 0 : difference;
    };
    const auto along = [&](Face face) { return (fall(face) - fall(opposite(face))) / 2; };
    return {along(Face::East), along(Face::South), along(Face::Up)};
}

}  // namespace simcore
