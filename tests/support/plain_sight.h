#pragma once

#include <functional>
#include <set>

#include "simcore/base/cell.h"

/// Symmetric shadowcasting as it is usually written: a tile at a time, with slopes as fractions.
class PlainShadowcaster {
public:
    using Cell = simcore::Cell;

    PlainShadowcaster(Cell origin, int range, std::function<bool(Cell)> isWall)
        : seen{origin}, origin_(origin), range_(range), isWall_(std::move(isWall)) {
        for (quadrant_ = 0; quadrant_ < 4; ++quadrant_) scan(1, {-1, 1}, {1, 1});
    }

    std::set<Cell> seen;

private:
    struct Fraction {
        int top;
        int bottom;
    };

    static int floorOf(int top, int bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }

    Cell cellAt(int depth, int column) const {
        const int out = quadrant_ % 2 == 0 ? depth : -depth;
        return origin_ + (quadrant_ < 2 ? Cell{column, out, 0} : Cell{out, column, 0});
    }

    void scan(int depth, Fraction start, Fraction end) {
        if (depth > range_) return;
        const int first = floorOf(2 * depth * start.top + start.bottom, 2 * start.bottom);
        const int last = -floorOf(end.bottom - 2 * depth * end.top, 2 * end.bottom);
        for (int column = first; column <= last; ++column) {
            const bool isWall = isWall_(cellAt(depth, column));
            const bool isCentred =
                column * start.bottom >= depth * start.top && column * end.bottom <= depth * end.top;
            if (isWall || isCentred) seen.insert(cellAt(depth, column));
            const Fraction edge{2 * column - 1, 2 * depth};
            if (column > first && isWall != isWall_(cellAt(depth, column - 1))) {
                if (isWall) scan(depth + 1, start, edge);
                if (!isWall) start = edge;
            }
            if (column == last && !isWall) scan(depth + 1, start, end);
        }
    }

    Cell origin_;
    int range_;
    std::function<bool(Cell)> isWall_;
    int quadrant_ = 0;
};
