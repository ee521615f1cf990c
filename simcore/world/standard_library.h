#pragma once

#include "simcore/level/library.h"

namespace simcore {

/// The built-in devices, catalogue and profiles.
Library standardLibrary();

}  // namespace simcore
