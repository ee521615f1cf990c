#pragma once

#include <qcustomplot.h>

#include "editor/graphs/series_looks.h"

namespace bulkhead {

/// Where the two cursors are, in seconds.
struct Cursors {
    std::optional<double> hover;
    std::optional<double> pinned;
};

/// Draws one of the stacked plots, straight from the curves.
class PlotPainter : public QCPLayerable {
public:
    enum class Part : std::uint8_t { Curves, Readings };

    PlotPainter(Editor& editor, const Cursors& cursors, QCPAxisRect* rect, std::size_t plot, Part part);

    /// Fits the value axis to what is in view.
    void fit();

protected:
    QRect clipRect() const override { return rect_->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    const History::Plot& plot() const { return editor_.history().plots().at(plot_); }
    double yOf(double value) const;
    void drawCurve(QCPPainter& painter, const Curve& curve, const QPen& pen) const;
    void drawThresholds(QCPPainter& painter) const;
    void drawEvents(QCPPainter& painter) const;
    void drawReadings(QCPPainter& painter) const;

    Editor& editor_;
    const Cursors& cursors_;
    QCPAxisRect* rect_;
    QCPAxis& times_;
    QCPAxis& values_;
    std::size_t plot_;
    Part part_;
};

}  // namespace bulkhead
