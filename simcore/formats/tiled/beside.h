#pragma once

#include <filesystem>

#include "simcore/level/level.h"

namespace simcore::tiled {

/// What a Tiled map cannot hold, as a native level whose paths start from `folder`. Empty if there is
/// nothing. `ids` has the number in the map of each object that has another in the level.
std::string writeBeside(const Level& level, const TiledIds& ids, const std::filesystem::path& folder);
/// Puts that back into the level that was read from the map.
void restoreBeside(Level& level, Level kept);

}  // namespace simcore::tiled
