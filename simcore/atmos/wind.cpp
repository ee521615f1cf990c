#include "simcore/atmos/wind.h"

#include <algorithm>
#include <cmath>
#include <limits>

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

double differenceAcross(const Air& air, Cell cell) {
    double lowest = std::numeric_limits<double>::max();
    double highest = 0;
    for (const Face face : {Face::North, Face::East, Face::South, Face::West}) {
        const Cell beside = neighbour(cell, face);
        if (air.passageAt(beside).closed & bit(opposite(face))) continue;
        const double pressure = air.pressureAt(beside);
        lowest = std::min(lowest, pressure);
        highest = std::max(highest, pressure);
    }
    return std::max(0.0, highest - lowest);
}

double differenceAcross(const Air& air, Cell cell, Face face) {
    const Cell beside = neighbour(cell, face);
    if (air.passageAt(cell).closed == everyFace || air.passageAt(beside).closed == everyFace) return 0;
    return std::abs(air.pressureAt(cell) - air.pressureAt(beside));
}

}  // namespace simcore
