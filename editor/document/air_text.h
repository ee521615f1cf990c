#pragma once

#include "editor/document/text.h"
#include "simcore/world/frame.h"

namespace bulkhead {

/// A cell's pressure and temperature, or why it has none.
QString airText(const Air& air, Cell cell);
/// Several lines: the gases of a cell, its wind and fire, and the contents of each pipe network there.
QString cellDetails(const Frame& frame, Cell cell);
inline QString cellReport(const Frame& frame, Cell cell) {
    return (airText(frame.air, cell) + '\n' + cellDetails(frame, cell)).trimmed();
}

}  // namespace bulkhead
