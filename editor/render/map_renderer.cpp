#include "editor/render/map_renderer.h"

#include <QRandomGenerator>

#include "editor/render/world_marks.h"

namespace bulkhead {
namespace {

constexpr int skySize = 640;
// A band of the picture stays in a core's cache while sky, floors, overlay and objects are laid on it.
constexpr int bandHeight = 24;
// Below this many pixels a cell, a cell is one colour.
constexpr double smallestSprite = 6;

}  // namespace

MapRenderer::MapRenderer() {
    QRandomGenerator random(7);
    for (int i = 0; i < 150; ++i) {
        const double brightness = std::pow(random.generateDouble(), 3);
        const int warmth = random.bounded(60);
        const int size = brightness > 0.5 ? 2 : 1;
        stars_.emplace_back(
            QRect(QPoint{random.bounded(skySize), random.bounded(skySize)}, QSize(size, size)),
            qPremultiply(qRgba(195 + warmth, 215, 255 - warmth, qRound(70 + 130 * brightness))));
    }
}

bool MapRenderer::render(QImage& image, const Request& request) {
    const Viewport& view = request.viewport;
    scene_.show(request.level, request.focus);
    // A cell may be a pixel narrower than its sprite. The next cell then covers what is left over.
    scene_.sprites().startFrame(static_cast<int>(std::ceil(view.scale)), request.spriteBudget);
    withSprites_ = view.scale >= smallestSprite;
    cells_ =
        view.deck < request.level.size.decks ? view.visibleCells(image.size(), request.level.size) : QRect();
    columns_ = pixelEdges(cells_.left(), cells_.width(), view.corner.x(), view.scale);
    rows_ = pixelEdges(cells_.top(), cells_.height(), view.corner.y(), view.scale);
    const QDeadlineTimer deadline(request.chunkBudget);
    bool isWhole = gatherChunks(request, deadline);

    // The stars are far away: they move less than the station does.
    const QPoint drift = (view.toCells(QRectF(image.rect()).center()) * 1.5).toPoint();
    const Canvas canvas(image);
    // A Tiled map's pictures may reach any distance from their cells.
    QRect part = request.level.tiled ? image.rect() : request.part.value_or(image.rect()) & image.rect();
    if (part.isEmpty()) return isWhole && !scene_.sprites().isRough();
    part.setCoords(0, part.top() / bandHeight * bandHeight, image.width() - 1,
                   (part.bottom() / bandHeight + 1) * bandHeight - 1);
    const PixelColumns columns(columns_, image.width());
    const auto drawBands = [&](bool withSky, bool withCells) {
        pool_.forEach((image.height() + bandHeight - 1) / bandHeight, [&](int index) {
            Canvas band = canvas.band(index * bandHeight, bandHeight);
            if (!band.bounds().intersects(part)) return;
            if (withSky && !image.hasAlphaChannel()) drawSky(band, drift);
            if (withCells) drawCells(band, columns);
        });
    };
    drawBands(true, !request.level.tiled);
    if (request.level.tiled) {
        isWhole = tiled_.paint(image, view, request.level, scene_.reach(), pool_,
                               QDeadlineTimer(request.chunkBudget)) &&
                  isWhole;
        drawBands(false, true);
    }
    QPainter painter(&image);
    painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
    painter.setClipRect(part);
    const Overlay* overlay = request.overlay.overlay;
    if (overlay && overlay->markLevel && !cells_.isEmpty()) overlay->markLevel(painter, view, request.level);
    if (request.frame) {
        if (overlay && overlay->marks)
            overlay->marks(painter, view, *request.frame, overlay->scale(request.overlay.logarithmic));
        markFlames(painter, view, *request.frame);
    }
    return isWhole && !scene_.sprites().isRough();
}

bool MapRenderer::gatherChunks(const Request& request, const QDeadlineTimer& deadline) {
    chunks_.clear();
    if (cells_.isEmpty()) return true;
    bool isWhole = true;
    const bool tintsLevel = request.overlay.overlay && request.overlay.overlay->tintLevel;
    for (int y = cells_.top() / chunkSide; y <= cells_.bottom() / chunkSide; ++y) {
        for (int x = cells_.left() / chunkSide; x <= cells_.right() / chunkSide; ++x) {
            const Cell position{x, y, request.viewport.deck};
            if (!scene_.isReady(position, tintsLevel ? &request.overlay : nullptr) && deadline.hasExpired()) {
                isWhole = false;
                continue;
            }
            const ChunkArt& art = scene_.art(position);
            if (art.sprites.empty() && !tintsLevel && !(request.level.tiled && request.overlay.overlay))
                continue;
            chunks_.push_back(
                {position, &art, tintsLevel ? scene_.tints(position, request.overlay) : Tints()});
            const QRect seen = cells_ & QRect(x * chunkSide, y * chunkSide, chunkSide, chunkSide);
            for (int row = seen.top(); row <= seen.bottom() && withSprites_; ++row) {
                const ChunkArt::Stack& last = art.stacks[indexInChunk({seen.right(), row, 0})];
                for (std::uint32_t i = art.stacks[indexInChunk({seen.left(), row, 0})].first;
                     i < last.first + last.count; ++i) {
                    scene_.sprites().prepare(art.sprites[i]);
                }
            }
        }
    }
    if (!request.frame || !request.overlay.overlay || tintsLevel) return isWhole;
    const Air& air = request.frame->air;
    if (request.overlay.overlay->needsRooms && (!rooms_ || roomsStamp_ != air.layoutStamp())) {
        rooms_.emplace(air);
        roomsStamp_ = air.layoutStamp();
    }
    const Tinter tinter(request.overlay, *request.frame, rooms_ ? &*rooms_ : nullptr);
    pool_.forEach(static_cast<int>(chunks_.size()),
                  [&](int index) { tinter.tint(chunks_[index].position, chunks_[index].tints); });
    return isWhole;
}

void MapRenderer::drawSky(Canvas& band, QPoint drift) const {
    band.fill(band.bounds(), qRgb(11, 14, 22));
    const auto start = [](int shift) { return -((shift % skySize + skySize) % skySize); };
    for (int y = start(drift.y()); y <= band.bounds().bottom(); y += skySize) {
        for (const auto& [rect, colour] : stars_) {
            if (y + rect.bottom() < band.bounds().top() || y + rect.top() > band.bounds().bottom()) continue;
            for (int x = start(drift.x()); x <= band.bounds().right(); x += skySize)
                band.fill(rect.translated(x, y), colour);
        }
    }
}

void MapRenderer::drawCells(Canvas& band, const PixelColumns& columns) const {
    std::vector<QRgb> colours;
    for (int row = 0; row < cells_.height() && rows_[row] <= band.bounds().bottom(); ++row) {
        if (rows_[row + 1] < band.bounds().top() || rows_[row + 1] == rows_[row]) continue;
        const int y = cells_.top() + row;
        const auto rowOf = [](const VisibleChunk& chunk) { return chunk.position.y; };
        const auto chunks = std::ranges::equal_range(chunks_, y / chunkSide, {}, rowOf);
        if (withSprites_ || chunks.empty()) {
            for (const VisibleChunk& chunk : chunks) drawRow(band, chunk, y);
            continue;
        }
        // With room for the parts of chunks that are out of sight on either side.
        colours.assign(cells_.width() + 2 * chunkSide, 0);
        const int first = indexInChunk({0, y, 0});
        for (const VisibleChunk& chunk : chunks) {
            QRgb* const own = &colours[(chunk.position.x + 1) * chunkSide - cells_.left()];
            for (int x = 0; x < chunkSide; ++x)
                own[x] = over(chunk.tints[first + x], chunk.art->stacks[first + x].colour);
        }
        band.fillRow(columns, rows_[row], rows_[row + 1], std::span(colours).subspan(chunkSide));
    }
}

void MapRenderer::drawRow(Canvas& band, const VisibleChunk& chunk, int y) const {
    const SpriteCache& sprites = scene_.sprites();
    const int* const row = &rows_[y - cells_.top()];
    const int first = chunk.position.x * chunkSide;
    for (int x = std::max(first, cells_.left()); x <= std::min(first + chunkSide - 1, cells_.right()); ++x) {
        const int index = indexInChunk({x, y, 0});
        const ChunkArt::Stack& stack = chunk.art->stacks[index];
        if (stack.count == 0 && chunk.tints[index] == 0) continue;
        const int* const column = &columns_[x - cells_.left()];
        const QRect rect(column[0], row[0], column[1] - column[0], row[1] - row[0]);
        const SpriteId* const ids = chunk.art->sprites.data() + stack.first;
        for (std::size_t i = 0; i < stack.floors; ++i) band.draw(rect.topLeft(), sprites.raster(ids[i]));
        band.fill(rect, chunk.tints[index]);
        for (std::size_t i = stack.floors; i < stack.count; ++i)
            band.draw(rect.topLeft(), sprites.raster(ids[i]));
    }
}

}  // namespace bulkhead
