#pragma once

#include "editor/render/map_renderer.h"

namespace bulkhead {

/// A faint picture of a stamp on the map.
class StampPreview {
public:
    /// Shows its first `size` cells, with its north-west corner at `corner`.
    void paint(QPainter& painter, const Viewport& view, const Level& stamp, Cell corner, QSize size);

private:
    std::unique_ptr<MapRenderer> renderer_;
};

}  // namespace bulkhead
