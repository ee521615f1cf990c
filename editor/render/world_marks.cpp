#include "editor/render/world_marks.h"

#include <ranges>

#include "editor/render/sprite.h"
#include "simcore/atmos/wind.h"

namespace bulkhead {
namespace {

QRect cellsShown(const QPainter& painter, const Viewport& view, const Frame& frame) {
    return view.visibleCells(QSizeF(painter.device()->width(), painter.device()->height()), frame.air.size());
}

template <class Visit>
void forEachChunkShown(const QPainter& painter, const Viewport& view, const Frame& frame, Visit&& visit) {
    const QRect cells = cellsShown(painter, view, frame);
    if (cells.isEmpty() || view.deck >= frame.air.size().decks) return;
    for (int y = cells.top() / chunkSide; y <= cells.bottom() / chunkSide; ++y) {
        for (int x = cells.left() / chunkSide; x <= cells.right() / chunkSide; ++x)
            visit(Cell{x, y, view.deck});
    }
}

/// Each pipe fills its tile.
void markPipesRoughly(QPainter& painter, const Viewport& view, const Frame& frame,
                      std::span<const QColor> colours) {
    forEachChunkShown(painter, view, frame, [&](Cell chunk) {
        const auto continues = [](const Pipes::Segment& one, const Pipes::Segment& next) {
            return one.network == next.network && next.key.cell.y == one.key.cell.y &&
                   next.key.cell.x - one.key.cell.x <= 1;
        };
        for (const auto run : frame.pipes.inChunk(chunk) | std::views::chunk_by(continues))
            painter.fillRect(
                (view.rectOf(run.front().key.cell) | view.rectOf(run.back().key.cell)).toAlignedRect(),
                colours[run.front().network]);
    });
}

}  // namespace

void markWind(QPainter& painter, const Viewport& view, const Frame& frame, const Scale& scale) {
    // From afar, only every so many cells get an arrow.
    const int stride = static_cast<int>(std::ceil(18 * painter.device()->devicePixelRatioF() / view.scale));
    QList<QLineF> lines;
    forEachChunkShown(painter, view, frame, [&](Cell chunk) {
        if (!frame.air.isAwake(chunk)) return;
        const Cell corner = cellInChunk(chunk, 0);
        const auto linesFrom = [&](int first) {
            return std::views::iota(first, first + chunkSide) |
                   std::views::filter([&](int line) { return line % stride == 0; });
        };
        for (const int y : linesFrom(corner.y)) {
            for (const int x : linesFrom(corner.x)) {
                const Cell cell{x, y, chunk.z};
                const Wind wind = windAt(frame.air, cell);
                const double strength = std::hypot(wind.x, wind.y);
                if (strength < scale.low) continue;
                const QPointF half = QPointF(wind.x, wind.y) / strength * view.scale * stride *
                                     (0.2 + 0.28 * scale.position(strength));
                const QPointF tip = view.rectOf(cell).center() + half;
                const QPointF across(-half.y() * 0.45, half.x() * 0.45);
                lines << QLineF(tip - 2 * half, tip) << QLineF(tip, tip - half * 0.7 + across)
                      << QLineF(tip, tip - half * 0.7 - across);
            }
        }
    });
    // Qt draws lines one pixel wide many times as fast as any others.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, lines.size() > 1500 ? 0 : 1.6 * painter.device()->devicePixelRatioF()));
    painter.drawLines(lines);
}

void dimMap(QPainter& painter) {
    painter.fillRect(0, 0, painter.device()->width(), painter.device()->height(), QColor(30, 34, 44, 150));
}

void markPipes(QPainter& painter, const Viewport& view, const Frame& frame, const Scale& scale) {
    dimMap(painter);
    std::vector<QColor> colours;
    for (const Pipes::Network& network : frame.pipes.networks())
        colours.push_back(scale.colourAt(scale.position(network.pressure())));
    // With more than a real station has in sight, a tile is too small to show their shapes.
    constexpr std::size_t mostShaped = 40'000;
    std::size_t count = 0;
    forEachChunkShown(painter, view, frame, [&](Cell chunk) { count += frame.pipes.inChunk(chunk).size(); });
    if (count > mostShaped) {
        markPipesRoughly(painter, view, frame, colours);
        return;
    }
    forEachChunkShown(painter, view, frame, [&](Cell chunk) {
        for (const Pipes::Segment& segment : frame.pipes.inChunk(chunk)) {
            const QRectF cell = view.rectOf(segment.key.cell);
            const QPointF centre =
                cell.topLeft() + QPointF(1, 1) * view.scale * pipeOffset(segment.port.layer);
            const double half = std::max(0.5, view.scale * (segment.port.litres > Port().litres
                                                                ? 0.3
                                                                : pipeWidth(segment.port.layer) / 2 + 0.02));
            const QRect hub = QRectF(centre, centre).adjusted(-half, -half, half, half).toRect();
            const FaceSet sides = frame.pipes.joinedSides(segment);
            // A machine's ports stop short of the middle, so that its networks show as separate.
            const bool isEnd =
                std::has_single_bit(segment.port.faces) && segment.port.litres <= Port().litres;
            const int gap = isEnd ? hub.width() + qRound(view.scale * 0.08) : 0;
            const QRect edges = cell.toRect();
            const auto draw = [&](QPoint from, QPoint to) {
                painter.fillRect(QRect(from, to), colours[segment.network]);
            };
            if (!isEnd) draw(hub.topLeft(), hub.bottomRight());
            if (sides & bit(Face::North)) draw({hub.left(), edges.top()}, {hub.right(), hub.bottom() - gap});
            if (sides & bit(Face::South)) draw({hub.left(), hub.top() + gap}, {hub.right(), edges.bottom()});
            if (sides & bit(Face::West)) draw({edges.left(), hub.top()}, {hub.right() - gap, hub.bottom()});
            if (sides & bit(Face::East)) draw({hub.left() + gap, hub.top()}, {edges.right(), hub.bottom()});
        }
    });
}

void markFlames(QPainter& painter, const Viewport& view, const Frame& frame) {
    if (frame.fire.burning().empty()) return;
    const QImage flame = SpritePainter().paint({"flame"}, static_cast<int>(std::ceil(view.scale)));
    const std::array flickers{flame, flame.mirrored(true, false)};
    forEachChunkShown(painter, view, frame, [&](Cell chunk) {
        const CellMask burning = frame.fire.burning().inChunk(chunk);
        for (int i = 0; i < chunkCells; ++i) {
            const Cell cell = cellInChunk(chunk, i);
            if (burning[i])
                painter.drawImage(view.rectOf(cell).topLeft().toPoint(),
                                  flickers[(cell.x + cell.y + frame.step / stepsPerAirTick) % 2]);
        }
    });
}

}  // namespace bulkhead
