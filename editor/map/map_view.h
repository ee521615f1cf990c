#pragma once

#include <QMouseEvent>
#include <QVariantAnimation>
#include <QWidget>

#include "editor/map/survey_marks.h"
#include "editor/map/tool.h"
#include "editor/render/map_renderer.h"
#include "editor/render/motion_painter.h"

namespace bulkhead {

/// Shows the current level, pans and zooms, and hands the mouse to the current tool.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Editor& editor, QWidget* parent = nullptr);

    void setTool(Tool* tool);
    Eye& eye() { return eye_; }
    const Viewport& viewport() const { return editor_.current().viewport; }
    /// The cell under the pointer, if that is in the level.
    std::optional<Cell> hoveredCell() const;
    /// False while the picture is out of date, or a quick and rough one.
    bool isDrawn() const { return !isStale_; }

    void panBy(QPointF pixels);
    /// Keeps the point at `anchor` where it is.
    void zoomTo(double scale, QPointF anchor);
    /// Smoothly, by this many notches of a wheel, about the pointer or else the centre.
    void zoomBy(double notches);
    /// Shows all that is on the deck.
    void fit();
    void centreOn(Cell cell);

signals:
    void hoverChanged();
    void viewportChanged();
    /// Space was pressed and let go without being used to pan.
    void spaceTapped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Space : std::uint8_t { Up, Down, UsedToPan };

    Pointer pointer() const;
    void track(const QSinglePointEvent& event);
    void moveTo(Viewport view);
    void redraw();
    void redrawChanged(const Changes& changes);
    void renderMap();
    const QImage& withMotion();
    void paintMarks(QPainter& painter);
    void cancelGesture();
    void keepInSight(Cell cell);
    /// The way that an arrow or page key steers the tool, if it does.
    std::optional<Face> steeringOf(const QKeyEvent& event) const;

    Editor& editor_;
    Eye eye_{editor_};
    Tool* tool_ = nullptr;
    MapRenderer renderer_;
    QImage picture_;
    MotionPainter motionPainter_;
    /// The picture, with what moves on it.
    QImage moving_;
    bool showedMotion_ = false;
    double drawnScale_ = 0;
    MobMarks mobMarks_;
    bool isStale_ = true;
    /// All that is out of date, unless the whole picture is stale.
    QRectF changed_;

    std::optional<QPointF> mouse_;
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton gesture_ = Qt::NoButton;
    bool isPanning_ = false;
    Space space_ = Space::Up;
    QVariantAnimation zoom_;
};

}  // namespace bulkhead
