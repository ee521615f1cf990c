#pragma once

#include <QHash>
#include <QPainter>
#include <QStaticText>

namespace bulkhead {

/// Draws lines of text that recur from frame to frame, and shapes each only once.
class LabelCache {
public:
    /// In the painter's font and pen, in the middle of the height, and cut short with an ellipsis to fit.
    void draw(QPainter& painter, const QRect& rect, const QString& text,
              Qt::Alignment across = Qt::AlignLeft);
    /// If it is not cut short.
    int widthOf(const QPainter& painter, const QString& text);

private:
    struct Label {
        QStaticText whole;
        /// By the width that it is cut to.
        QHash<int, QStaticText> elided;
    };

    Label& labelFor(const QPainter& painter, const QString& text);

    QHash<std::pair<QFont, QString>, Label> labels_;
};

}  // namespace bulkhead
