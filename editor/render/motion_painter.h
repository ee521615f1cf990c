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

private:
    const Raster& bulletOf(QRgb colour, int side);

    /// By colour, at `side_`.
    QHash<QRgb, Raster> bullets_;
    int side_ = 0;
};

}  // namespace bulkhead
