#pragma once

#include <QPainter>

#include "editor/render/overlay.h"

namespace bulkhead {

/// What an overlay's colours mean, in real units, on a dark card.
class Legend {
public:
    Legend(OverlayChoice choice, const Level& level);

    QSize size() const;
    void paint(QPainter& painter, QPoint corner) const;

private:
    int columns() const;
    void paintCategories(QPainter& painter, const QRectF& bar) const;

    OverlayChoice choice_;
    /// Those that have a name. None for a scale.
    std::vector<Overlay::Category> categories_;
};

}  // namespace bulkhead
