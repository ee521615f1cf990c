#pragma once

#include <QThread>

#include "editor/render/overlay.h"
#include "editor/render/scene.h"
#include "editor/render/tiled_painter.h"
#include "editor/render/viewport.h"
#include "simcore/base/thread_pool.h"

namespace bulkhead {

/// Draws the visible part of a level, for the map view and for the command line alike.
class MapRenderer {
public:
    struct Request {
        const Level& level;
        /// In the image's own pixels.
        Viewport viewport;
        /// An overlay of the world is left out without one.
        const Frame* frame = nullptr;
        OverlayChoice overlay{};
        /// How long it may spend on painting sprites at a new size.
        std::chrono::nanoseconds spriteBudget = std::chrono::hours(1);
        Focus focus{};
        /// The pixels that must be drawn, if the image holds the rest already.
        std::optional<QRect> part{};
        /// For working out chunks that it has not seen. Those that are left over stay blank.
        std::chrono::milliseconds chunkBudget = std::chrono::hours(1);
    };

    MapRenderer();

    /// Fills all of an image of `Format_RGB32`, and draws on a premultiplied one with no sky. Returns false
    /// if the budget ran out, so that another call would give a better picture.
    bool render(QImage& image, const Request& request);

private:
    struct VisibleChunk {
        Cell position;
        const ChunkArt* art = nullptr;
        Tints tints;
    };

    /// False if it left out chunks that were not ready by `deadline`.
    bool gatherChunks(const Request& request, const QDeadlineTimer& deadline);
    void drawSky(Canvas& band, QPoint drift) const;
    void drawCells(Canvas& band, const PixelColumns& columns) const;
    void drawRow(Canvas& band, const VisibleChunk& chunk, int y) const;

    Scene scene_;
    TiledPainter tiled_;
    /// In one square of sky, which repeats.
    std::vector<std::pair<QRect, QRgb>> stars_;
    ThreadPool pool_{std::min(4, QThread::idealThreadCount())};

    /// Kept while the air's layout stays the same.
    std::optional<Rooms> rooms_;
    std::uint64_t roomsStamp_ = 0;

    // Of the current frame.
    QRect cells_;
    bool withSprites_ = true;
    /// Those that have anything to draw, in reading order.
    std::vector<VisibleChunk> chunks_;
    /// The pixel at which each visible column and row starts.
    std::vector<int> columns_;
    std::vector<int> rows_;
};

}  // namespace bulkhead
