#pragma once

#include "editor/render/overlay.h"

// Parts of a running world that are drawn over the map's objects.
namespace bulkhead {

void markWind(QPainter& painter, const Viewport& view, const Frame& frame, const Scale& scale);
void dimMap(QPainter& painter);
/// Dims the map, and draws each network in the colour of its pressure.
void markPipes(QPainter& painter, const Viewport& view, const Frame& frame, const Scale& scale);
void markFlames(QPainter& painter, const Viewport& view, const Frame& frame);

}  // namespace bulkhead
