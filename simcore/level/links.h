#pragma once

#include <set>

#include "simcore/level/level.h"

namespace simcore {

/// The objects that fields, tracks and actions name.
std::set<ObjectId> linkedObjects(const Level& level);

using Relinking = std::function<ObjectId(ObjectId)>;
/// Has each link name what `change` gives for its object.
void relink(Fields& fields, const Relinking& change);
void relink(Score& score, const Relinking& change);

}  // namespace simcore
