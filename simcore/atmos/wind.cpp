#include "simcore/atmos/wind.h"

#include <cmath>

namespace simcore {

Wind windAt(const Air& air, Cell cell) {
    if (!air.holdsAir(cell)) return {};
    // Most neighbours are in the cell's own chunk, which is looked up once.
    const Passages& passages = air.passages(chunkOf(cell));
    const AirBlock& block = *air.block(chunkOf(cell));
    const Passage here = passages[indexInChunk(cell)];
    const double own = block.pressureAt(indexInChunk(cell));
    const auto fall = [&] [[gnu::always_inline]] (Face face) {
        const Cell other = neighbour(cell, face);
        const bool isNear = chunkOf(other) == chunkOf(cell) && air.size().contains(other);
        if ((here.closed & bit(face)) ||
            !isOpenBetween(here, face, isNear ? passages[indexInChunk(other)] : air.passageAt(other)))
            return 0.0;
        const double difference =
            own - (isNear ? block.pressureAt(indexInChunk(other)) : air.pressureAt(other));
        // Air at rest keeps differences of this size, which are too small for floats to move.
        return std::abs(difference) <= 1e-4 * own ? 0 : difference;
    };
    const auto along = [&] [[gnu::always_inline]] (Face face) {
        return (fall(face) - fall(opposite(face))) / 2;
    };
    return {along(Face::East), along(Face::South), along(Face::Up)};
}

}  // namespace simcore
