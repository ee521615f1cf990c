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

/// The highest less the lowest pressure of the four cells beside `cell` that are open towards it, in kPa.
/// It is the load on a window or door that fills the cell.
double differenceAcross(const Air& air, Cell cell);
/// The load on something that stands on one face of a cell.
double differenceAcross(const Air& air, Cell cell, Face face);

}  // namespace simcore
