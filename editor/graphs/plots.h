#pragma once

#include <QTimer>

#include "editor/graphs/plot_painter.h"

namespace bulkhead {

/// The format in which a series is dragged.
inline constexpr const char* seriesFormat = "application/x-bulkhead-series";

/// Stacked plots with one time axis, and the playhead.
class Plots : public QCustomPlot {
    Q_OBJECT

public:
    explicit Plots(Editor& editor);

    /// Whether it keeps all of the runs in view.
    bool follows() const { return follows_; }
    void setFollows(bool follows);
    void setShowsBars(bool showsBars);
    void showTimes(double from, double to);
    /// The plot that was last clicked, which commands work on.
    std::size_t currentPlot() const { return std::min(current_, editor_.history().plots().size() - 1); }
    void askForThreshold(std::size_t plot, std::optional<double> near = std::nullopt);
    void toggleLogarithmic(std::size_t plot);
    /// By the path's extension: CSV, PNG or PDF.
    Result<> exportTo(const QString& path);

signals:
    void followsChanged();

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    // plots_input.cpp
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Pan, Playhead };

    void rebuild();
    void dress(QCPAxisRect& rect, const History::Plot& plot, bool isLast);
    void refresh();
    void refreshReadings();
    double timeAt(double x) const;
    /// Past the last, below them all.
    std::size_t plotAt(int y) const;
    void zoomBy(double factor, double time);

    Editor& editor_;
    std::vector<PlotPainter*> painters_;
    QCPMarginGroup* margins_ = new QCPMarginGroup(this);
    QCPRange times_{0, 10};
    Cursors cursors_;
    bool follows_ = true;
    bool showsBars_ = false;
    std::size_t current_ = 0;
    Drag drag_ = Drag::None;
    QPoint pressed_;
    QTimer refreshTimer_;
};

}  // namespace bulkhead
