#pragma once

#include <QImage>

#include "editor/render/overlay.h"
#include "simcore/world/motion.h"

namespace bulkhead {

struct PictureOptions {
    int deck = 0;
    /// Pixels a cell. 0 picks one that suits the level.
    int scale = 0;
    OverlayChoice overlay{};
    Motion motion{};
};

inline constexpr int largestPictureSide = 16384;

/// A whole deck, with the overlay's legend below it. Null if it would be past `largestPictureSide`.
QImage pictureOf(const Frame& frame, const PictureOptions& options);

}  // namespace bulkhead
