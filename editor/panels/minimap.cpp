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
        connect(&timer_, &QTimer::timeout, this, [this] {
            picture_ = {};
            update();
        });
        const auto later = [this] {
            if (!timer_.isActive()) timer_.start();
        };
        connect(&editor, &Editor::levelChanged, this, later);
        connect(&editor, &Editor::deckChanged, this, later);
        connect(&editor, &Editor::focusChanged, this, later);
        connect(&view, &MapView::viewportChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture_.isNull()) draw();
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
        picture_ = QImage((level.size.width + stride - 1) / stride, (level.size.height + stride - 1) / stride,
                          QImage::Format_RGB32);
        QHash<const Tile*, QRgb> colours;
        for (int y = 0; y < picture_.height(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(picture_.scanLine(y));
            for (int x = 0; x < picture_.width(); ++x) {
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
    QTimer timer_;
};

}  // namespace

QWidget* makeMinimap(Editor& editor, MapView& view) {
    return new Minimap(editor, view);
}

}  // namespace bulkhead
