#pragma once

#include <QRect>
#include <QRectF>
#include <cmath>
#include <vector>

#include "editor/document/text.h"

namespace bulkhead {

/// Which part of a level a picture shows.
struct Viewport {
    /// The point at the picture's top left, in cells.
    QPointF corner;
    /// Pixels a cell.
    double scale = 32;
    int deck = 0;

    QPointF toCells(QPointF pixel) const { return corner + pixel / scale; }
    QPointF toPixels(QPointF cells) const { return (cells - corner) * scale; }
    Cell cellAt(QPointF pixel) const {
        const QPointF cells = toCells(pixel);
        return {static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y())), deck};
    }
    QRectF rectOf(Cell cell) const { return {toPixels(QPointF(cell.x, cell.y)), QSizeF(scale, scale)}; }

    /// The cells of a level that show in a picture of this size. May be empty.
    QRect visibleCells(QSizeF picture, Extent level) const {
        const QRectF cells(corner, picture / scale);
        return cells.intersected(QRectF(0, 0, level.width, level.height)).toAlignedRect();
    }
};

/// The pixel at which each of `count` columns or rows starts, and at which the last one ends.
inline std::vector<int> pixelEdges(int first, int count, double corner, double scale) {
    // The two terms are rounded apart, so that cells keep their widths while panning.
    const int shift = qRound(corner * scale);
    std::vector<int> edges(count + 1);
    for (int i = 0; i <= count; ++i) edges[i] = qRound((first + i) * scale) - shift;
    return edges;
}

}  // namespace bulkhead
