#include "editor/graphs/plots.h"

namespace bulkhead {

double Plots::timeAt(double x) const {
    return painters_.empty() ? 0 : std::max(0.0, axisRect()->axis(QCPAxis::atBottom)->pixelToCoord(x));
}

std::size_t Plots::plotAt(int y) const {
    return std::ranges::count_if(axisRects(), [&](const QCPAxisRect* rect) { return rect->bottom() < y; });
}

void Plots::zoomBy(double factor, double time) {
    showTimes(time - (time - times_.lower) / factor, time + (times_.upper - time) / factor);
}

void Plots::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.3, event->angleDelta().y() / 120.0), timeAt(event->position().x()));
}

void Plots::mousePressEvent(QMouseEvent* event) {
    if (painters_.empty()) return;
    current_ = plotAt(event->pos().y());
    pressed_ = event->pos();
    if (event->button() != Qt::LeftButton) return;
    if (event->modifiers() & Qt::ShiftModifier) {
        cursors_.pinned = timeAt(pressed_.x());
        refreshReadings();
        return;
    }
    const double playhead = axisRect()->axis(QCPAxis::atBottom)->coordToPixel(editor_.playback().time());
    drag_ = std::abs(playhead - pressed_.x()) < 6 || current_ == editor_.history().plots().size()
                ? Drag::Playhead
                : Drag::Undecided;
    mouseMoveEvent(event);
}

void Plots::mouseMoveEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    if (!(event->buttons() & Qt::LeftButton)) drag_ = Drag::None;
    if (drag_ == Drag::Undecided && std::abs(x - pressed_.x()) > 4) drag_ = Drag::Pan;
    cursors_.hover = timeAt(x);
    if (drag_ == Drag::Playhead) editor_.playback().seek(timeAt(x));
    if (drag_ == Drag::Pan) {
        const double by =
            times_.size() * (std::exchange(pressed_, event->pos()).x() - x) / axisRect()->width();
        showTimes(times_.lower + by, times_.upper + by);
    } else {
        refreshReadings();
    }
}

void Plots::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(drag_, Drag::None) == Drag::Undecided)
        editor_.playback().seek(timeAt(event->pos().x()));
}

void Plots::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QCPAxisRect* rect = axisRectAt(event->pos()))
        askForThreshold(plotAt(event->pos().y()),
                        rect->axis(QCPAxis::atLeft)->pixelToCoord(event->pos().y()));
}

void Plots::leaveEvent(QEvent* /*event*/) {
    cursors_.hover.reset();
    refreshReadings();
}

void Plots::keyPressEvent(QKeyEvent* event) {
    Playback& playback = editor_.playback();
    switch (event->key()) {
        case Qt::Key_Left: playback.seek(secondsOfTick(tickAt(playback.time() - 0.01))); break;
        case Qt::Key_Right: playback.seek(secondsOfTick(tickAt(playback.time()) + 1)); break;
        case Qt::Key_Space: playback.toggle(); break;
        case Qt::Key_Plus:
        case Qt::Key_Equal: zoomBy(1.5, playback.time()); break;
        case Qt::Key_Minus: zoomBy(1 / 1.5, playback.time()); break;
        case Qt::Key_Escape: cursors_.pinned.reset(); break;
        default: event->ignore();
    }
    refreshReadings();
}

void Plots::contextMenuEvent(QContextMenuEvent* event) {
    const std::size_t index = currentPlot();
    if (painters_.empty()) return;
    const History::Plot plot = editor_.history().plots()[index];
    const auto change = [=, this](const std::function<void(History::Plot&)>& edit) {
        std::vector<History::Plot> plots = editor_.history().plots();
        if (index < plots.size()) edit(plots[index]);
        editor_.history().setPlots(plots);
    };
    QMenu menu(this);
    QAction* logarithmic = menu.addAction(tr("&Logarithmic"), this, [=, this] { toggleLogarithmic(index); });
    logarithmic->setCheckable(true);
    logarithmic->setChecked(plot.isLogarithmic);
    menu.addAction(tr("Add a &Threshold Line…"), this, [=, this] { askForThreshold(index); });
    for (const double value : plot.thresholds)
        menu.addAction(tr("Remove the Line at %1").arg(readingText(plot.series.front(), value)), this,
                       [=] { change([&](History::Plot& own) { std::erase(own.thresholds, value); }); });
    menu.addSeparator();
    menu.addAction(
        cursors_.pinned ? tr("Remove the Second &Cursor") : tr("Pin a Second &Cursor Here (Shift-click)"),
        this, [this, time = timeAt(event->pos().x())] {
            cursors_.pinned = cursors_.pinned ? std::nullopt : std::optional(time);
            refreshReadings();
        });
    menu.addAction(tr("&Remove This Plot"), this,
                   [=] { change([](History::Plot& own) { own.series.clear(); }); });
    menu.exec(event->globalPos());
}

void Plots::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(seriesFormat)) event->acceptProposedAction();
}

void Plots::dropEvent(QDropEvent* event) {
    const std::string series = event->mimeData()->data(seriesFormat).toStdString();
    if (Quantity::of(series)) editor_.history().plot(series, plotAt(qRound(event->position().y())));
}

}  // namespace bulkhead
