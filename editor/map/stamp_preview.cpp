#include "editor/map/stamp_preview.h"

#include <QPainter>

namespace bulkhead {

void StampPreview::paint(QPainter& painter, const Viewport& view, const Level& stamp, Cell corner,
                         QSize size) {
    const QRect area =
        QRectF(view.rectOf(corner).topLeft(), QSizeF(size) * view.scale).toRect() & painter.window();
    if (area.isEmpty()) return;
    const double ratio = painter.device()->devicePixelRatioF();
    QImage picture(area.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    if (!renderer_) renderer_ = std::make_unique<MapRenderer>();
    renderer_->render(
        picture,
        {stamp, {view.toCells(area.topLeft()) - QPointF(corner.x, corner.y), view.scale * ratio, 0}});
    painter.setOpacity(0.8);
    painter.drawImage(area, picture);
    painter.setOpacity(1);
}

}  // namespace bulkhead
