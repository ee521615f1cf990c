#include "editor/document/shapes.h"

#include <cmath>

namespace bulkhead {

Cells cellsAlong(Cell from, Cell to) {
    const Cell distance{std::abs(to.x - from.x), std::abs(to.y - from.y), 0};
    Cells cells{from};
    for (Cell done; done != distance; cells.push_back(from)) {
        if (std::int64_t{2 * done.x + 1} * distance.y < std::int64_t{2 * done.y + 1} * distance.x) {
            ++done.x;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            ++done.y;
            from.y += to.y > from.y ? 1 : -1;
        }
    }
    return cells;
}

Cells cellsRoundCorner(Cell from, Cell to) {
    const bool isWide = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    Cells cells = cellsAlong(from, isWide ? Cell{to.x, from.y, from.z} : Cell{from.x, to.y, from.z});
    const Cells rest = cellsAlong(cells.back(), to);
    cells.insert(cells.end(), rest.begin() + 1, rest.end());
    return cells;
}

QRect rectBetween(Cell corner, Cell opposite) {
    return QRect::span({corner.x, corner.y}, {opposite.x, opposite.y});
}

Cells cellsOfRectangle(Cell corner, Cell opposite) {
    const QRect rect = rectBetween(corner, opposite);
    Cells cells;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) cells.push_back({x, y, corner.z});
    }
    return cells;
}

Cells cellsOfEllipse(Cell corner, Cell opposite) {
    const QRectF rect = rectBetween(corner, opposite);
    Cells cells = cellsOfRectangle(corner, opposite);
    std::erase_if(cells, [&](Cell cell) {
        const QPointF offset = QPointF(cell.x + 0.5, cell.y + 0.5) - rect.center();
        return std::hypot(offset.x() / rect.width(), offset.y() / rect.height()) > 0.5;
    });
    return cells;
}

Cells cellsLike(const Level& level, Cell start) {
    const Tile& wanted = level.tileAt(start);
    std::vector<bool> isSeen(level.size.count());
    Cells cells;
    const auto enter = [&](Cell cell) {
        if (!level.size.contains(cell) || isSeen[level.size.indexOf(cell)]) return;
        isSeen[level.size.indexOf(cell)] = true;
        if (const Tile& tile = level.tileAt(cell); &tile == &wanted || tile == wanted) cells.push_back(cell);
    };
    enter(start);
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Face face : {Face::North, Face::East, Face::South, Face::West})
            enter(neighbour(cells[next], face));
    }
    return cells;
}

}  // namespace bulkhead
