#include "editor/render/legend.h"

namespace bulkhead {

namespace {

void paintScale(QPainter& painter, const QRectF& bar, OverlayChoice choice) {
    const Scale& scale = choice.overlay->scale(choice.logarithmic);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int i = 0; i <= 16; ++i) gradient.setColorAt(i / 16.0, scale.colourAt(i / 16.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 2, 2);

    painter.setPen(QColor(0xb4bdca));
    for (const double mark : scale.marks) {
        const double x = bar.left() + scale.position(mark) * bar.width();
        const QString text = choice.overlay->text(mark);
        const double width = painter.fontMetrics().horizontalAdvance(text);
        painter.drawLine(QPointF(x, bar.bottom() + 1), QPointF(x, bar.bottom() + 4));
        painter.drawText(
            QPointF(std::clamp(x - width / 2, bar.left() - 4, bar.right() + 4 - width), bar.bottom() + 17),
            text);
    }
}

void paintCategories(QPainter& painter, const QRectF& bar, const std::vector<Overlay::Category>& categories) {
    int place = 0;
    for (const auto& [colour, name] : categories) {
        if (name.isEmpty()) continue;
        const int row = place / 3;
        const QPointF corner = bar.topLeft() + QPointF(place++ % 3 * bar.width() / 3, row * 17);
        painter.fillRect(QRectF(corner, QSizeF(10, 10)), QColor(colour));
        painter.setPen(QColor(0xb4bdca));
        painter.drawText(corner + QPointF(15, 9), name);
    }
}

}  // namespace

void paintLegend(QPainter& painter, QPoint corner, OverlayChoice choice) {
    const Scale& scale = choice.overlay->scale(choice.logarithmic);
    const QRectF card(corner, legendSize);
    const QRectF bar(card.left() + 14, card.top() + 30, card.width() - 28, 10);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor(18, 22, 30, 235));
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    if (choice.overlay->categories.empty()) {
        paintScale(painter, bar, choice);
    } else {
        paintCategories(painter, bar, choice.overlay->categories);
    }
    const QRectF heading(bar.left(), card.top() + 8, bar.width(), 16);
    if (choice.overlay->logarithmic) {
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter,
                         scale.logarithmic ? QObject::tr("logarithmic") : QObject::tr("linear"));
    }
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(QColor(0xeef1f6));
    painter.drawText(heading, Qt::AlignVCenter, choice.overlay->label);
    painter.restore();
}

}  // namespace bulkhead
