#pragma once

#include <QPainter>

#include "editor/render/sprite.h"
#include "editor/state/editor.h"

// What is drawn over the map to point things out.
namespace bulkhead {

inline const QColor selectionColour(0x4cc2ff);

void frameRect(QPainter& painter, const QRectF& rect, const QColor& colour);
/// A frame round the cells from one corner to the other, with its size.
void markBox(QPainter& painter, const Viewport& view, Cell from, Cell to);
void markSize(QPainter& painter, const Viewport& view, Cell from, Cell to);
void markFace(QPainter& painter, const Viewport& view, Cell cell, Face face);
/// The outline of the cells that are on the view's deck.
void outlineCells(QPainter& painter, const Viewport& view, const CellSet& cells, const QColor& colour);
void shadeCells(QPainter& painter, const Viewport& view, const CellSet& cells, const QBrush& brush);
void markProbe(QPainter& painter, const Viewport& view, const Probe& probe, const CellSet& cells);
void markSelection(QPainter& painter, const Viewport& view, const Selection& selection);
/// Lines from the selected object to those that its fields name.
void markLinks(QPainter& painter, const Viewport& view, Editor& editor);
/// A faint picture of what `paint` would put on a cell.
void previewPaint(QPainter& painter, const Viewport& view, Editor& editor, Cell cell);

/// How an entry of the palette looks.
Sprite spriteOf(const Paint& paint, const Level& level, Roles& roles);

}  // namespace bulkhead
