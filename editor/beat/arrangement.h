#pragma once

#include <QAbstractScrollArea>

#include "editor/beat/score_painter.h"

namespace bulkhead {

/// Tracks by measures, under the soundtrack's waveform.
class Arrangement : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Arrangement(Editor& editor);

    const ScoreLayout& scoreLayout() const { return layout_; }
    /// The point in the viewport of a track's lane.
    QPoint pointOf(int track, Tick tick) const;
    /// Keeps the time at `x` where it is.
    void zoomBy(double factor, double x);
    void zoomBy(double factor);
    void fit();

signals:
    void trackOpened();
    /// For the lanes, the headings or the ruler.
    void menuWanted(const QString& part, const QPoint& where);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    // arrangement_input.cpp
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, Loop, FirstBeat, Select, Move };

    const TempoMap& map() const { return editor_.playback().tempoMap(); }
    double lengthInSeconds() const;
    void redraw();
    void scrollTo(double start);
    void updateScrollBars();
    void reveal(const Region& region);
    void followPlayhead();
    QRect rectOf(const Region& region) const;
    void paintMarks(QPainter& painter);
    QString tipAt(QPoint point) const;

    /// The grid, or whole bars where that is too fine to point at.
    Tick snap(Tick near) const;
    Region cellAt(QPoint point) const;
    Region cellAt(int track, Tick tick) const;
    bool isOnFirstBeat(QPoint point) const;
    void pressHeading(QPoint point);
    void pressLane(const QMouseEvent& event);
    void selectTarget();
    void moveCursor(int key, Qt::KeyboardModifiers modifiers);
    void cancelDrag();

    Editor& editor_;
    ScoreLayout layout_;
    ScorePainter painter_{editor_, layout_};
    QImage picture_;
    bool isStale_ = true;
    bool fitsScore_ = true;
    int playheadX_ = 0;

    Drag drag_ = Drag::None;
    /// Where a drag or a selection by keys began, and where it has got to.
    Region anchor_;
    Region reached_;
    double grabbedAt_ = 0;
};

}  // namespace bulkhead
