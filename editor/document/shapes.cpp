#include "editor/document/shapes.h"

#include <cmath>

namespace bulkhead {

namespace {

/// `isOpen` has a byte for each cell of the deck, row after row. It fills whole runs of a row at a time.
CellSet flood(std::vector<char> isOpen, Extent size, Cell start) {
    CellSet cells;
    std::vector<Cell> seeds{start};
    while (!seeds.empty()) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        char* const row = &isOpen[static_cast<std::size_t>(seed.y) * size.width];
        if (!row[seed.x]) continue;
        int first = seed.x;
        int end = seed.x;
        while (first > 0 && row[first - 1]) --first;
        while (end < size.width && row[end]) ++end;
        std::fill(row + first, row + end, 0);
        cells.insertRow({first, seed.y, seed.z}, end - first);
        for (const int y : {seed.y - 1, seed.y + 1}) {
            if (y < 0 || y >= size.height) continue;
            const char* const next = &isOpen[static_cast<std::size_t>(y) * size.width];
            for (int x = first; x < end; ++x) {
                if (next[x] && (x == first || !next[x - 1])) seeds.push_back({x, y, seed.z});
            }
        }
    }
    return cells;
}

}  // namespace

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const Cell distance{std::abs(to.x - from.x), std::abs(to.y - from.y), 0};
    std::vector<Cell> cells{from};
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

CellSet lineBetween(Cell from, Cell to) {
    CellSet cells;
    for (const Cell cell : cellsAlong(from, to)) cells.insert(cell);
    return cells;
}

CellSet lineRoundCorner(Cell from, Cell to) {
    const bool isWide = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
    const Cell corner = isWide ? Cell{to.x, from.y, from.z} : Cell{from.x, to.y, from.z};
    return lineBetween(from, corner) |= lineBetween(corner, to);
}

QRect occupiedCells(const Level& level, Roles& roles, int deck) {
    QRect bounds;
    for (const Layer& layer : level.layers) {
        std::vector<char> isDrawn(layer.tiles.valueCount());
        for (std::uint32_t i = 1; i < isDrawn.size(); ++i)
            isDrawn[i] = roles.ofTile(layer.tiles.value(i)).kind->sprite == "none" ? 0 : 1;
        const Extent chunks = chunksOf({level.size.width, level.size.height, 1});
        // From both ends in turn, so that the bounds soon hold most chunks, which then need no look.
        for (std::size_t i = 0; i < chunks.count() && layer.kind == LayerKind::Tiles; ++i) {
            const Cell chunk =
                chunks.cellAt(i % 2 == 0 ? i / 2 : chunks.count() - 1 - i / 2) + Cell{0, 0, deck};
            if (bounds.contains(QRect(chunk.x * chunkSide, chunk.y * chunkSide, chunkSide, chunkSide)))
                continue;
            const auto& indices = layer.tiles.chunk(chunk);
            const CellMask drawn = maskWhere([&](int cell) { return isDrawn[indices[cell]] != 0; });
            if (drawn.none()) continue;
            const auto [low, high] = boundsOf(chunk, drawn);
            bounds |= QRect(QPoint(low.x, low.y), QPoint(high.x, high.y));
        }
    }
    return bounds.isEmpty() ? QRect(0, 0, level.size.width, level.size.height) : bounds;
}

QRect rectBetween(Cell corner, Cell opposite) {
    return QRect::span({corner.x, corner.y}, {opposite.x, opposite.y});
}

CellSet rectangleBetween(Cell corner, Cell opposite) {
    const QRect rect = rectBetween(corner, opposite);
    return CellSet::rectangle({rect.left(), rect.top(), corner.z}, {rect.right(), rect.bottom(), corner.z});
}

CellSet ellipseBetween(Cell corner, Cell opposite) {
    const QRect rect = rectBetween(corner, opposite);
    const QPointF centre = QRectF(rect).center();
    CellSet cells;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const double half =
            rect.width() * std::sqrt(0.25 - std::pow((y + 0.5 - centre.y()) / rect.height(), 2));
        const auto inset = static_cast<int>(std::ceil(rect.width() / 2.0 - half - 0.5));
        cells.insertRow({rect.left() + inset, y, corner.z}, rect.width() - 2 * inset);
    }
    return cells;
}

CellSet wholeDeck(Extent size, int deck) {
    return CellSet::rectangle({0, 0, deck}, {size.width - 1, size.height - 1, deck});
}

CellSet clipped(const CellSet& cells, Extent size) {
    CellSet inside;
    for (const auto& [chunk, mask] : cells.chunks()) {
        if (!chunksOf(size).contains(chunk)) continue;
        CellMask kept = mask;
        if (!size.contains(cellInChunk(chunk, chunkCells - 1)))
            forEachIn(mask, [&, chunk = chunk](int i) { kept[i] = size.contains(cellInChunk(chunk, i)); });
        inside.insert(chunk, kept);
    }
    return inside;
}

CellSet allCellsLike(const Level& level, const Reach& reach, Cell start) {
    const Tile& wanted = reach.shownTile(level, start);
    CellSet alike;
    CellSet uncovered = wholeDeck(level.size, start.z);
    for (auto layer = level.layers.rbegin(); layer != level.layers.rend(); ++layer) {
        if (layer->kind != LayerKind::Tiles) continue;
        const CellSet shown = layer->tiles.among(uncovered, [&](const Tile& tile) {
            return !tile.top.type.empty() && reach.shows(tile.top, {Holder::Kind::Tile, layer->id});
        });
        alike |= layer->tiles.among(shown, [&](const Tile& tile) { return tile == wanted; });
        uncovered -= shown;
    }
    return wanted.top.type.empty() ? uncovered : alike;
}

CellSet joinedCellsLike(const Level& level, const Reach& reach, Cell start) {
    std::vector<char> isAlike(static_cast<std::size_t>(level.size.width) * level.size.height);
    allCellsLike(level, reach, start).forEach([&](Cell cell) {
        isAlike[level.size.indexOf({cell.x, cell.y, 0})] = 1;
    });
    return flood(std::move(isAlike), level.size, start);
}

CellSet roomOnDeck(const Level& level, Roles& roles, Cell start) {
    std::map<Cell, Passages> surveyed;
    const auto passageAt = [&](Cell cell) {
        const auto [entry, isNew] = surveyed.try_emplace(chunkOf(cell));
        if (isNew) {
            entry->second = roles.survey(level, entry->first);
            roles.forEachObjectOver(level, entry->first,
                                    [&, &passages = entry->second](const ObjectRole& placed, Cell covered) {
                                        passages[indexInChunk(covered)].closed |= placed.barredFaces();
                                    });
        }
        return entry->second[indexInChunk(cell)];
    };
    CellSet room;
    room.insert(start);
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        const Passage here = passageAt(cell);
        for (const Face face : sideFaces) {
            const Cell next = neighbour(cell, face);
            if (here.medium != Medium::Air || (here.closed & bit(face)) || !level.size.contains(next))
                continue;
            const Passage there = passageAt(next);
            if (there.medium == Medium::Air && !(there.closed & bit(opposite(face))) && room.insert(next))
                open.push_back(next);
        }
    }
    return room;
}

}  // namespace bulkhead
