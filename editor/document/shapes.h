#pragma once

#include <QRect>

#include "editor/document/text.h"

// The cells that a gesture covers, all on the deck of its first cell.
namespace bulkhead {

using Cells = std::vector<Cell>;

/// Each shares a face with the last, so that a wall along them is airtight.
Cells cellsAlong(Cell from, Cell to);
/// Along the longer axis, and then the other.
Cells cellsRoundCorner(Cell from, Cell to);
Cells cellsOfRectangle(Cell corner, Cell opposite);
Cells cellsOfEllipse(Cell corner, Cell opposite);
/// The cells that are joined to `start` and have the same tile.
Cells cellsLike(const Level& level, Cell start);

QRect rectBetween(Cell corner, Cell opposite);

}  // namespace bulkhead
