#pragma once

#include <QPainter>

#include "editor/render/overlay.h"

namespace bulkhead {

inline constexpr QSize legendSize(330, 68);

/// The colour scale of an overlay in real units, on a dark card of `legendSize`.
void paintLegend(QPainter& painter, QPoint corner, OverlayChoice choice);

}  // namespace bulkhead
