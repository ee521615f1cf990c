#pragma once

#include "simcore/level/catalogue.h"
#include "simcore/world/action.h"

namespace simcore {

/// The names that a world with this catalogue gives to events of a kind.
Names eventNames(EventKind kind, const Catalogue& catalogue);

}  // namespace simcore
