#pragma once

#include <filesystem>

#include "simcore/level/level.h"
#include "simcore/level/library.h"

namespace simcore {

inline constexpr int nativeVersion = 1;

/// Reads a `.bulkhead` file. A `profile` that is not null replaces the one that the file names.
Result<Level> readNative(std::string_view text, std::string_view file, const Library& library,
                         std::shared_ptr<const Profile> profile = nullptr);

/// Levels with the same contents give the same bytes, however they were made.
/// Paths are written as seen from `folder`, or whole if there is none.
std::string writeNative(const Level& level, const std::filesystem::path& folder = {});

}  // namespace simcore
