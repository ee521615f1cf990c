#pragma once

#include "editor/render/overlay.h"
#include "editor/render/scene.h"
#include "editor/render/viewport.h"

namespace bulkhead {

/// Draws the visible part of a level, for the map view and for the command line alike.
class MapRenderer {
public:
    struct Request {
        const Level& level;
        /// In the image's own pixels.
        Viewport viewport;
        /// The overlay is left out without one.
        const Frame* frame = nullptr;
        OverlayChoice overlay{};
        /// How long it may spend on painting sprites at a new size.
        std::chrono::nanoseconds spriteBudget = std::chrono::hours(1);
    };

    MapRenderer();

    /// Fills all of `image`, which must be `Format_RGB32`. Returns false if the budget ran out, so that
    /// another call would give a sharper picture.
    bool render(QImage& image, const Request& request);

private:
    void drawBackground(Canvas& canvas, QSize size, const Request& request) const;
    void drawChunk(Canvas& canvas, Cell chunk, QRect cells, const Tints* tints, bool withSprites);

    Scene scene_;
    Raster stars_;
    /// The pixel at which each column and row starts, from the first visible one.
    std::vector<int> columns_;
    std::vector<int> rows_;
    QPoint firstCell_;
};

}  // namespace bulkhead
