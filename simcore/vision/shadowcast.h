#pragma once

#include <array>
#include <cstdint>

namespace simcore {

inline constexpr int longestRange = 31;

/// A square of cells round a centre, with a word for each line. Bit and line `range` are the centre's.
using Square = std::array<std::uint64_t, 2 * longestRange + 1>;

/// Albert Ford's symmetric shadowcasting, with exact slopes, a whole row at a time. `rows` and `columns` both
/// say which cells are opaque. Sets the first `2 * range + 1` rows of `seen` to what the centre sees.
void castShadows(int range, const Square& rows, const Square& columns, Square& seen);

}  // namespace simcore
