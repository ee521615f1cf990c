#include "editor/render/tiled_shapes.h"

#include <QPainterPath>

namespace bulkhead {

namespace {

void paintTiledText(QPainter& painter, const QRectF& rect, const Thing& thing, const TiledMap& map) {
    const auto text = [&](const char* name, const char* fallback = "") {
        const std::string* value = map.variableOf(thing, std::string(tiled::shapeMark) + name);
        return value ? toQt(*value) : QString(fallback);
    };
    QFont font(text("fontfamily", "sans-serif"));
    font.setPixelSize(std::clamp(text("pixelsize", "16").toInt(), 1, 2000));
    font.setBold(text("bold") == "1");
    font.setItalic(text("italic") == "1");
    font.setUnderline(text("underline") == "1");
    font.setStrikeOut(text("strikeout") == "1");
    const QHash<QString, Qt::Alignment> across{
        {"center", Qt::AlignHCenter}, {"right", Qt::AlignRight}, {"justify", Qt::AlignJustify}};
    const QHash<QString, Qt::Alignment> down{{"center", Qt::AlignVCenter}, {"bottom", Qt::AlignBottom}};
    QTextOption option(across.value(text("halign"), Qt::AlignLeft) |
                       down.value(text("valign"), Qt::AlignTop));
    option.setWrapMode(text("wrap") == "1" ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                           : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(QColor::fromString(text("color", "#000000")));
    painter.drawText(rect, text(""), option);
}

}  // namespace

void paintTiledShape(QPainter& painter, const Thing& thing, const TiledMap& map, const QColor& colour) {
    const TiledBox box = map.boxOf(thing);
    const QRectF rect(-box.size.x / 2, -box.size.y / 2, box.size.x, box.size.y);
    const std::string_view shape = map.shapeOf(thing);
    if (shape == "text") {
        paintTiledText(painter, rect, thing, map);
        return;
    }
    QPen pen(colour, 1.5);
    pen.setCosmetic(true);
    painter.setPen(pen);
    painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 45));
    QPolygonF points;
    for (const Vec2 point : map.pointsOf(thing))
        points << QPointF(point.x - box.corner.x, point.y - box.corner.y) + rect.topLeft();
    const double radius = std::min(rect.width(), rect.height()) / 2;
    if (shape == "polygon") {
        painter.drawPolygon(points);
    } else if (shape == "polyline") {
        painter.drawPolyline(points);
    } else if (shape == "point" || rect.isNull()) {
        painter.drawEllipse(QPointF(), map.tileWidth / 6.0, map.tileHeight / 6.0);
    } else if (shape == "ellipse") {
        painter.drawEllipse(rect);
    } else if (shape == "capsule") {
        painter.drawRoundedRect(rect, radius, radius);
    } else {
        painter.drawRect(rect);
    }
}

}  // namespace bulkhead
