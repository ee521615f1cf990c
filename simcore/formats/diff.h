#pragma once

#include "simcore/formats/level_file.h"

namespace simcore {

/// One thing that differs between two levels, for people to read.
struct Difference {
    enum class Kind : std::uint8_t { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    /// Such as "tile", "object", "area", "size", "setting" or "property".
    std::string subject;
    /// A cell of the newer level, which lies outside it if that has shrunk.
    std::optional<Cell> at;
    std::string before;
    std::string after;
};

inline constexpr std::array<std::string_view, 3> differenceNames{"added", "removed", "changed"};

/// In reading order, after those that have no place. Ids and .dmm keys play no part.
std::vector<Difference> differences(const LevelFile& older, const LevelFile& newer);

}  // namespace simcore
