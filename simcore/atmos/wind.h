#pragma once

#include "simcore/atmos/air.h"

namespace simcore {

/// The mean fall in pressure from one cell to the next along each axis, in kPa: x east, y south, z up.
struct Wind {
    double x = 0;
    double y = 0;
    double z = 0;
    friend bool operator==(const Wind&, const Wind&) = default;
};

/// Counts only open faces. It is zero in a cell without air, and in one that is at rest.
Wind windAt(const Air& air, Cell cell);

}  // namespace simcore
