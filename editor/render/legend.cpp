#include "editor/render/legend.h"

namespace bulkhead {

namespace {

void paintScale(QPainter& painter, const QRectF& bar, const OverlayChoice& choice) {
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

constexpr int legendRow = 17;

}  // namespace

Legend::Legend(OverlayChoice choice, const Level& level) : choice_(std::move(choice)) {
    constexpr std::size_t mostListed = 18;
    const Overlay& overlay = *choice_.overlay;
    categories_ = overlay.categoriesOf ? overlay.categoriesOf(level, choice_) : overlay.categories;
    std::erase_if(categories_, [](const Overlay::Category& category) { return category.name.isEmpty(); });
    categories_.resize(std::min(categories_.size(), mostListed));
}

int Legend::columns() const {
    constexpr int longestInThird = 15;
    if (categories_.size() <= 8 && std::ranges::any_of(categories_, [](const Overlay::Category& each) {
            return each.name.size() > longestInThird;
        }))
        return 2;
    return categories_.size() == 4 ? 2 : std::clamp(static_cast<int>(categories_.size()), 1, 3);
}

QSize Legend::size() const {
    const auto rows = static_cast<int>((categories_.size() + columns() - 1) / columns());
    return {330, rows == 0 ? 68 : 34 + rows * legendRow};
}

void Legend::paintCategories(QPainter& painter, const QRectF& bar) const {
    const double width = bar.width() / columns();
    painter.setPen(QColor(0xb4bdca));
    for (int i = 0; i < std::ssize(categories_); ++i) {
        const int row = i / columns();
        const QPointF corner = bar.topLeft() + QPointF(i % columns() * width, row * legendRow);
        painter.fillRect(QRectF(corner, QSizeF(10, 10)), QColor(categories_[i].colour));
        if (QColor(categories_[i].colour).lightness() < 50) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(corner, QSizeF(10, 10)).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        painter.drawText(
            corner + QPointF(15, 9),
            painter.fontMetrics().elidedText(categories_[i].name, Qt::ElideRight, qRound(width) - 16));
    }
}

void Legend::paint(QPainter& painter, QPoint corner) const {
    const OverlayChoice& choice = choice_;
    const Scale& scale = choice.overlay->scale(choice.logarithmic);
    const QRectF card(corner, size());
    const QRectF bar(card.left() + 14, card.top() + 30, card.width() - 28, 10);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor(18, 22, 30, 235));
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    if (categories_.empty()) {
        paintScale(painter, bar, choice);
    } else {
        paintCategories(painter, bar);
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
