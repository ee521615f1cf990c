#pragma once

#include <map>

#include "simcore/level/level.h"

namespace simcore {

/// From where something is said, such as `layer 3, opacity`, to what is said.
using Outline = std::map<std::string, std::string>;

/// What a level says of itself, its decks, its layers and its tilesets, without a format's bookkeeping. Paths
/// are as seen from `folder`, or with none as they are written.
Outline outlineOf(const Level& level, const std::string& folder = {});

}  // namespace simcore
