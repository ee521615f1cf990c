#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include "editor/map/map_view.h"
#include "editor/map/marks.h"
#include "editor/panels/panels.h"
#include "editor/render/tiled_images.h"

namespace bulkhead {

namespace {

/// The whole deck at a pixel a tile or less, with a frame round what the map view shows.
class Minimap : public QWidget {
public:
    Minimap(Editor& editor, MapView& view) : editor_(editor), view_(view) {
        setObjectName("minimap");
        setAccessibleName(QObject::tr("Minimap"));
        setMinimumHeight(80);
        setCursor(Qt::PointingHandCursor);
        // It need not keep up with every step of a stroke.
        timer_.setSingleShot(true);
        timer_.setInterval(120);
        connect(&timer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
            if (changes.structure || changes.settings) {
                redrawLater(everywhere);
            } else if (!changes.cells.empty()) {
                const auto [low, high] = changes.cells.bounds();
                redrawLater({QPoint(low.x, low.y), QPoint(high.x, high.y)});
            }
        });
        for (const auto signal : {&Editor::deckChanged, &Editor::focusChanged})
            connect(&editor, signal, this, [this] { redrawLater(everywhere); });
        connect(&view, &MapView::viewportChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!stale_.isEmpty() && (!timer_.isActive() || picture_.isNull())) draw();
        const Viewport whole = viewport();
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.scale < 1);
        painter.drawImage(area(), picture_);
        const Viewport& seen = view_.viewport();
        const QRectF frame(whole.toPixels(seen.corner), QSizeF(view_.size()) / seen.scale * whole.scale);
        painter.setPen(QPen(selectionColour, 1.5));
        painter.drawRect(frame & area());
    }
    void mousePressEvent(QMouseEvent* event) override {
        view_.centreOn(viewport().cellAt(event->position()));
    }
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    static constexpr QRect everywhere{0, 0, maxLevelSide, maxLevelSide};

    void redrawLater(const QRect& cells) {
        stale_ |= cells;
        if (!timer_.isActive()) timer_.start();
    }

    Viewport viewport() const {
        const Extent size = editor_.level().size;
        const double scale = std::min((width() - 12.0) / size.width, (height() - 12.0) / size.height);
        return {QPointF(size.width, size.height) / 2 - QRectF(rect()).center() / scale, scale,
                editor_.deck()};
    }
    QRectF area() const {
        return {viewport().toPixels({0, 0}),
                QSizeF(editor_.level().size.width, editor_.level().size.height) * viewport().scale};
    }

    void draw() {
        constexpr int longestSide = 400;
        const Level& level = editor_.level();
        const Reach reach = editor_.reach();
        const int stride = (std::max(level.size.width, level.size.height) + longestSide - 1) / longestSide;
        const QSize size((level.size.width + stride - 1) / stride, (level.size.height + stride - 1) / stride);
        if (picture_.size() != size) picture_ = QImage(size, QImage::Format_RGB32);
        const QRect cells = std::exchange(stale_, {});
        const QRect pixels = picture_.rect() & QRect(QPoint(cells.left() / stride, cells.top() / stride),
                                                     QPoint(cells.right() / stride, cells.bottom() / stride));
        QHash<const Tile*, QRgb> colours;
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(picture_.scanLine(y));
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                const Tile& tile = reach.shownTile(level, {x * stride, y * stride, editor_.deck()});
                QRgb& colour = colours[&tile];
                if (colour == 0) {
                    const Role& role = reach.roles().ofTile(tile);
                    colour = role.kind->sprite == "none" ? qRgb(11, 14, 22) : colourOf(role.colour);
                    if (role.picture) colour = over(averageOf(imageOf(role.picture)), qRgb(11, 14, 22));
                }
                row[x] = colour;
            }
        }
    }

    Editor& editor_;
    MapView& view_;
    QImage picture_;
    QRect stale_ = everywhere;
    QTimer timer_;
};

}  // namespace

QWidget* makeMinimap(Editor& editor, MapView& view) {
    return new Minimap(editor, view);
}

}  // namespace bulkhead
