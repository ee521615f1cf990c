#pragma once

#include "simcore/formats/json_node.h"
#include "simcore/formats/json_text.h"

namespace simcore {

// Things and tiles, as the native format has them.

json::Builder& addThing(json::Builder& object, const Thing& thing);
std::string jsonOf(const Thing& thing);
std::string jsonOf(const Tile& tile);

/// The node may have other keys.
Thing thingIn(const json::Node& node);
Thing readThing(const json::Node& node);
Tile readTile(const json::Node& node);

}  // namespace simcore
