#pragma once

#include <QImage>

#include "editor/render/overlay.h"

namespace bulkhead {

struct PictureOptions {
    int deck = 0;
    /// Pixels a cell. 0 picks one that suits the level.
    int scale = 0;
    OverlayChoice overlay{};
};

inline constexpr int largestPictureSide = 16384;

/// A whole deck, with the overlay's legend below it. Null if it would be past `largestPictureSide`.
QImage pictureOf(const Frame& frame, const PictureOptions& options);

}  // namespace bulkhead
