#include "simcore/vision/shadowcast.h"

#include <algorithm>
#include <bit>

namespace simcore {

namespace {

/// One more than the slope, so that it is never negative and division rounds down.
struct Slope {
    unsigned rise = 0;
    unsigned run = 1;
};

/// A quarter of the view. Its lines lie `step` apart, from the centre's outward.
struct Quadrant {
    const std::uint64_t* opaque;
    std::uint64_t* seen;
    int step;
    unsigned range;

    /// Within a line, cells are counted from the quadrant's edge, so they run from 0 to twice the depth.
    void scan(unsigned depth, Slope start, Slope end) const {
        for (; depth <= range; ++depth) {
            const unsigned first = (2 * depth * start.rise + start.run) / (2 * start.run);
            const unsigned last = (2 * depth * end.rise + end.run - 1) / (2 * end.run);
            const int line = step * static_cast<int>(depth);
            const std::uint64_t within = (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
            std::uint64_t floors = ~(opaque[line] >> (range - depth)) & within;
            // A floor is seen only if its centre is, which is what makes sight symmetric.
            const std::uint64_t grazed = std::uint64_t{first * start.run < depth * start.rise} << first |
                                         std::uint64_t{last * end.run > depth * end.rise} << last;
            seen[line] |= (within & ~(floors & grazed)) << (range - depth);
            if (floors == 0 || depth == range) return;
            for (const Slope outer = start;;) {
                const auto from = static_cast<unsigned>(std::countr_zero(floors));
                const unsigned beyond = from + std::countr_one(floors >> from);
                start = from == first ? outer : Slope{2 * from - 1, 2 * depth};
                floors &= ~std::uint64_t{0} << beyond;
                if (floors == 0) {
                    if (beyond <= last) end = {2 * beyond - 1, 2 * depth};
                    break;
                }
                scan(depth + 1, start, {2 * beyond - 1, 2 * depth});
            }
        }
    }
};

}  // namespace

void castShadows(int range, const Square& rows, const Square& columns, Square& seen) {
    const int side = 2 * range + 1;
    Square seenColumns;
    std::fill_n(seen.begin(), side, 0);
    std::fill_n(seenColumns.begin(), side, 0);
    seen[range] = std::uint64_t{1} << range;
    for (const int step : {-1, 1}) {
        Quadrant{&rows[range], &seen[range], step, static_cast<unsigned>(range)}.scan(1, {0, 1}, {2, 1});
        Quadrant{&columns[range], &seenColumns[range], step, static_cast<unsigned>(range)}.scan(1, {0, 1},
                                                                                                {2, 1});
    }
    for (int x = 0; x < side; ++x) {
        for (std::uint64_t bits = seenColumns[x]; bits != 0; bits &= bits - 1)
            seen[std::countr_zero(bits)] |= std::uint64_t{1} << x;
    }
}

}  // namespace simcore
