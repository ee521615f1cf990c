#include "editor/widgets/label_cache.h"

namespace bulkhead {

namespace {

void shape(QStaticText& shaped, QString line, const QPainter& painter) {
    shaped.setTextFormat(Qt::PlainText);
    shaped.setText(line.replace('\n', ' '));
    shaped.prepare(painter.transform(), painter.font());
}

}  // namespace

LabelCache::Label& LabelCache::labelFor(const QPainter& painter, const QString& text) {
    constexpr int mostKept = 8192;
    if (labels_.size() > mostKept) labels_.clear();
    Label& label = labels_[{painter.font(), text}];
    if (label.whole.text().isEmpty()) shape(label.whole, text, painter);
    return label;
}

int LabelCache::widthOf(const QPainter& painter, const QString& text) {
    return text.isEmpty() ? 0 : qCeil(labelFor(painter, text).whole.size().width());
}

void LabelCache::draw(QPainter& painter, const QRect& rect, const QString& text, Qt::Alignment across) {
    if (text.isEmpty()) return;
    Label& label = labelFor(painter, text);
    const bool fits = label.whole.size().width() <= rect.width();
    constexpr int mostWidths = 8;
    if (label.elided.size() > mostWidths) label.elided.clear();
    if (!fits && !label.elided.contains(rect.width()))
        shape(label.elided[rect.width()],
              painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()), painter);
    const QStaticText& shown = fits ? label.whole : label.elided[rect.width()];
    const QSizeF spare = rect.size() - shown.size();
    painter.drawStaticText(rect.left() + (across & Qt::AlignHCenter ? qRound(spare.width() / 2) : 0),
                           rect.top() + qRound(spare.height() / 2), shown);
}

}  // namespace bulkhead
