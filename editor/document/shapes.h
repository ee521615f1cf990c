#pragma once

#include <QRect>

#include "editor/document/reach.h"

namespace bulkhead {

// The cells that a gesture covers, all on the deck of its first cell.

/// Each shares a face with the last, so that a wall along them is airtight.
std::vector<Cell> cellsAlong(Cell from, Cell to);

CellSet lineBetween(Cell from, Cell to);
/// Along the longer axis, and then the other.
CellSet lineRoundCorner(Cell from, Cell to);
CellSet rectangleBetween(Cell corner, Cell opposite);
CellSet ellipseBetween(Cell corner, Cell opposite);
CellSet wholeDeck(Extent size, int deck);
/// Without the cells that are outside the level.
CellSet clipped(const CellSet& cells, Extent size);

/// The cells that are joined to `start` and show the same tile.
CellSet joinedCellsLike(const Level& level, const Reach& reach, Cell start);
/// The same, whether joined or not.
CellSet allCellsLike(const Level& level, const Reach& reach, Cell start);
/// The cells that air could reach from `start` if all doors were shut. Only `start`, if it holds no air.
CellSet roomOnDeck(const Level& level, Roles& roles, Cell start);

/// Round the cells of a deck that are not empty space; all of them if there are none.
QRect occupiedCells(const Level& level, Roles& roles, int deck);
QRect rectBetween(Cell corner, Cell opposite);

}  // namespace bulkhead
