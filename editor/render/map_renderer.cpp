#include "editor/render/map_renderer.h"

#include <QPainter>
#include <QRandomGenerator>

namespace bulkhead {
namespace {

constexpr int skySize = 640;
// Below this many pixels a cell, a cell is one colour.
constexpr double smallestSprite = 4;

QImage paintSky() {
    QImage sky(skySize, skySize, QImage::Format_ARGB32_Premultiplied);
    sky.fill(QColor(0x0b0e16));
    QPainter painter(&sky);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QRandomGenerator random(7);
    for (int i = 0; i < 190; ++i) {
        const double brightness = std::pow(random.generateDouble(), 3);
        const int warmth = random.bounded(60);
        const double x = 2 + random.bounded(skySize - 4.0);
        const double y = 2 + random.bounded(skySize - 4.0);
        painter.setBrush(QColor(195 + warmth, 215, 255 - warmth, qRound(55 + 170 * brightness)));
        painter.drawEllipse(QPointF(x, y), 0.55 + 0.6 * brightness, 0.55 + 0.6 * brightness);
    }
    return sky;
}

std::vector<int> pixelEdges(int first, int count, double corner, double scale) {
    // The two terms are rounded apart, so that cells keep their widths while panning.
    const int shift = qRound(corner * scale);
    std::vector<int> edges(count + 1);
    for (int i = 0; i <= count; ++i) edges[i] = qRound((first + i) * scale) - shift;
    return edges;
}

}  // namespace

MapRenderer::MapRenderer() : stars_(paintSky()) {}

bool MapRenderer::render(QImage& image, const Request& request) {
    const Viewport& view = request.viewport;
    Canvas canvas(image);
    drawBackground(canvas, image.size(), request);
    const QRect cells = view.visibleCells(image.size(), request.level.size);
    if (cells.isEmpty() || view.deck >= request.level.size.decks) return true;

    scene_.show(request.level);
    // A cell may be a pixel narrower than its sprite. The next cell then covers what is left over.
    scene_.sprites().startFrame(static_cast<int>(std::ceil(view.scale)), request.spriteBudget);
    firstCell_ = cells.topLeft();
    columns_ = pixelEdges(cells.left(), cells.width(), view.corner.x(), view.scale);
    rows_ = pixelEdges(cells.top(), cells.height(), view.corner.y(), view.scale);

    std::optional<Tinter> tinter;
    if (request.frame && request.overlay.overlay) tinter.emplace(request.overlay, *request.frame);
    Tints tints;
    for (int y = cells.top() / chunkSide; y <= cells.bottom() / chunkSide; ++y) {
        for (int x = cells.left() / chunkSide; x <= cells.right() / chunkSide; ++x) {
            const Cell chunk{x, y, view.deck};
            const bool isTinted = tinter && tinter->tint(chunk, tints);
            drawChunk(canvas, chunk, cells & QRect(x * chunkSide, y * chunkSide, chunkSide, chunkSide),
                      isTinted ? &tints : nullptr, view.scale >= smallestSprite);
        }
    }
    return !scene_.sprites().isRough();
}

void MapRenderer::drawBackground(Canvas& canvas, QSize size, const Request& request) const {
    // The stars are far away: they move less than the station does.
    const QPoint drift = (request.viewport.toCells(QRectF(QPointF(), size).center()) * 1.5).toPoint();
    const auto start = [](int shift) { return -((shift % skySize + skySize) % skySize); };
    for (int y = start(drift.y()); y < size.height(); y += skySize) {
        for (int x = start(drift.x()); x < size.width(); x += skySize) canvas.draw({x, y}, stars_);
    }
}

void MapRenderer::drawChunk(Canvas& canvas, Cell chunk, QRect cells, const Tints* tints, bool withSprites) {
    const ChunkArt& art = scene_.art(chunk);
    if (art.sprites.empty()) return;
    SpriteCache& sprites = scene_.sprites();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const int* const row = &rows_[y - firstCell_.y()];
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const int index = indexInChunk({x, y, 0});
            const ChunkArt::Stack& stack = art.stacks[index];
            if (stack.count == 0) continue;
            const int* const column = &columns_[x - firstCell_.x()];
            const QRect rect(column[0], row[0], column[1] - column[0], row[1] - row[0]);
            const QRgb tint = tints ? (*tints)[index] : 0;
            if (!withSprites) {
                canvas.fill(rect, over(tint, stack.colour));
                continue;
            }
            const SpriteId* const ids = &art.sprites[stack.first];
            for (int i = 0; i < stack.floors; ++i) canvas.draw(rect.topLeft(), sprites.raster(ids[i]));
            canvas.fill(rect, tint);
            for (int i = stack.floors; i < stack.count; ++i)
                canvas.draw(rect.topLeft(), sprites.raster(ids[i]));
        }
    }
}

}  // namespace bulkhead
