#pragma once

#include <QHash>

#include "editor/render/canvas.h"
#include "editor/render/overlay.h"
#include "editor/render/viewport.h"
#include "simcore/world/motion.h"

namespace bulkhead {

/// Draws what moves over a picture of the map.
class MotionPainter {
public:
    /// `view` is in the image's own pixels.
    void paint(QImage& image, const Viewport& view, const Motion& motion, const OverlayChoice& overlay);
    /// Whether it would draw nothing, overlays aside.
    bool isStill(const Motion& motion);

private:
    const Raster& bulletOf(QRgb colour, int side);
    void follow(const Bodies& bodies);

    /// By colour, at `side_`.
    QHash<QRgb, Raster> bullets_;
    int side_ = 0;
    /// While they are held, bodies that are stored where they were have not changed.
    Bodies bodies_;
    /// Those of them that their sprites on the map do not show.
    std::vector<const Assembly*> drawn_;
};

}  // namespace bulkhead
