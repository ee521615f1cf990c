#include "editor/beat/arrangement.h"

#include <QScrollBar>
#include <QToolTip>

#include "editor/beat/cue_looks.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

Arrangement::Arrangement(Editor& editor) : editor_(editor) {
    setObjectName("arrangement");
    setAccessibleName(tr("Arrangement"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(ScoreLayout::top + 2 * ScoreLayout::rowHeight);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(ScoreLayout::rowHeight);
    horizontalScrollBar()->setSingleStep(30);
    layout_.arrange(editor.score());

    connect(&editor, &Editor::switched, this, [this] {
        drag_ = Drag::None;
        fitsScore_ = true;
    });
    connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
        painter_.forget();
        layout_.arrange(editor_.score());
        if (changes.structure && fitsScore_) fit();
        updateScrollBars();
        redraw();
    });
    connect(&editor, &Editor::soundtrackChanged, this, [this] {
        if (fitsScore_) fit();
        updateScrollBars();
        redraw();
    });
    connect(&editor, &Editor::regionChanged, this, [this, grid = editor.grid()]() mutable {
        // Out of sight, it has no size to scroll by.
        if (drag_ == Drag::None && isVisible()) reveal(editor_.region());
        isStale_ = isStale_ || std::exchange(grid, editor_.grid()) != editor_.grid();
        viewport()->update();
    });
    connect(&editor, &Editor::playStateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&editor, &Editor::timeChanged, this, &Arrangement::followPlayhead);
}

QPoint Arrangement::pointOf(int track, Tick tick) const {
    return {qRound(layout_.xOf(map().secondsAt(tick))) + 2,
            layout_.yOf(layout_.rowOf(track)) + ScoreLayout::rowHeight / 2};
}

double Arrangement::lengthInSeconds() const {
    const auto soundtrack = isVisible() ? editor_.playback().soundtrack() : nullptr;
    return std::max(map().secondsAt(map().startOf(std::max(editor_.score().bars(), 8))),
                    soundtrack ? soundtrack->recording.seconds() : 0);
}

void Arrangement::redraw() {
    isStale_ = true;
    viewport()->update();
}

void Arrangement::fit() {
    // Narrower bars have no room for a name.
    constexpr double leastBarWidth = 48;
    const double width = std::max(viewport()->width() - ScoreLayout::headerWidth - 12, 100);
    const double least =
        fitsScore_ ? leastBarWidth / (map().secondsAt(map().startOf(1)) - map().secondsAt(0)) : 0;
    layout_.pixelsPerSecond = std::clamp(std::max(width / lengthInSeconds(), least), 0.02, 4000.0);
    scrollTo(0);
}

void Arrangement::zoomBy(double factor, double x) {
    const double time = layout_.timeAt(x);
    fitsScore_ = false;
    layout_.pixelsPerSecond = std::clamp(layout_.pixelsPerSecond * factor, 0.02, 4000.0);
    scrollTo(time - (x - ScoreLayout::headerWidth) / layout_.pixelsPerSecond);
}

void Arrangement::zoomBy(double factor) {
    zoomBy(factor, std::clamp<double>(rectOf(editor_.region()).left(), ScoreLayout::headerWidth,
                                      viewport()->width()));
}

void Arrangement::scrollTo(double start) {
    layout_.start = std::max(start, 0.0);
    updateScrollBars();
    redraw();
}

void Arrangement::updateScrollBars() {
    const QSignalBlocker quietAcross(horizontalScrollBar());
    const int width = viewport()->width() - ScoreLayout::headerWidth;
    const auto pixels = [&](double seconds) {
        return static_cast<int>(std::min(seconds * layout_.pixelsPerSecond, 2e9));
    };
    horizontalScrollBar()->setPageStep(width);
    horizontalScrollBar()->setRange(0,
                                    std::max(pixels(lengthInSeconds()) - width / 2, pixels(layout_.start)));
    horizontalScrollBar()->setValue(pixels(layout_.start));
    const int height = viewport()->height() - ScoreLayout::top;
    verticalScrollBar()->setPageStep(height);
    verticalScrollBar()->setRange(0, static_cast<int>(layout_.rows.size()) * ScoreLayout::rowHeight - height);
}

void Arrangement::scrollContentsBy(int across, int /*down*/) {
    if (across != 0) layout_.start = horizontalScrollBar()->value() / layout_.pixelsPerSecond;
    layout_.scroll = verticalScrollBar()->value();
    redraw();
}

void Arrangement::resizeEvent(QResizeEvent* /*event*/) {
    if (fitsScore_) fit();
    updateScrollBars();
}

void Arrangement::reveal(const Region& region) {
    const QRect rect = rectOf(region);
    const QRect lanes = viewport()->rect().adjusted(ScoreLayout::headerWidth, ScoreLayout::top, 0, 0);
    if (rect.right() < lanes.left() || rect.left() > lanes.right() - 8)
        scrollTo(map().secondsAt(region.from) - lanes.width() / 4.0 / layout_.pixelsPerSecond);
    if (region.tracks > 1) return;
    const int past =
        rect.top() < lanes.top() ? rect.top() - lanes.top() : std::max(rect.bottom() - lanes.bottom(), 0);
    verticalScrollBar()->setValue(layout_.scroll + past);
}

void Arrangement::followPlayhead() {
    if (!isVisible()) return;
    const double time = editor_.playback().time();
    const auto isInView = [&](int x) { return x >= ScoreLayout::headerWidth && x < viewport()->width() - 4; };
    // One who has scrolled away is left there.
    if (drag_ == Drag::None && isInView(playheadX_) && !isInView(qRound(layout_.xOf(time))))
        scrollTo(time - 12 / layout_.pixelsPerSecond);
    const int old = std::exchange(playheadX_, qRound(layout_.xOf(time)));
    if (old == playheadX_) return;
    for (const int x : {old, playheadX_}) viewport()->update(x - 6, 0, 13, viewport()->height());
}

QRect Arrangement::rectOf(const Region& region) const {
    const auto x = [&](Tick tick) { return qRound(layout_.xOf(map().secondsAt(tick))); };
    return {QPoint(x(region.from), layout_.yOf(layout_.rowOf(region.track))),
            QPoint(std::max(x(region.to), x(region.from) + 2),
                   layout_.yOf(layout_.rowOf(region.track + region.tracks - 1) + 1) - 1)};
}

void Arrangement::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = viewport()->size() * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        isStale_ = true;
    }
    if (std::exchange(isStale_, false)) painter_.paint(picture_, palette(), font());
    QPainter painter(viewport());
    painter.drawImage(0, 0, picture_);
    paintMarks(painter);
}

void Arrangement::paintMarks(QPainter& painter) {
    const QColor accent = palette().link().color();
    const auto faint = [&](int alpha) { return QColor(accent.red(), accent.green(), accent.blue(), alpha); };
    const QRect lanes = viewport()->rect().adjusted(ScoreLayout::headerWidth, ScoreLayout::top, 0, 0);
    if (editor_.score().tracks.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(lanes, Qt::AlignCenter,
                         tr("Add a track (Ctrl+T), click one of its bars, and type an action."));
    } else {
        const QRect selected = rectOf(editor_.region());
        painter.setClipRect(lanes.adjusted(-ScoreLayout::headerWidth, 0, 0, 0));
        painter.fillRect(0, selected.top(), ScoreLayout::headerWidth, selected.height(), faint(34));
        painter.setClipRect(lanes);
        painter.setPen(editor_.isComposing() ? accent : palette().placeholderText().color());
        painter.setBrush(faint(40));
        painter.drawRect(selected.adjusted(0, 0, -1, -1) & lanes.adjusted(-2, -2, 2, 2));
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        if (drag_ == Drag::Move) painter.drawRect(rectOf(reached_) & lanes.adjusted(-2, -2, 2, 2));
    }
    painter.setClipRect(lanes.adjusted(0, -ScoreLayout::top, 0, 0));
    if (const auto& loop = editor_.playback().listening().loop) {
        const QRect span = rectOf({0, 1, loop->first, loop->second});
        painter.fillRect(span.left(), 0, span.width(), ScoreLayout::rulerHeight, faint(60));
        painter.fillRect(span.left(), 0, span.width(), 3, accent);
    }
    if (!visibleRegion().isEmpty()) playheadX_ = qRound(layout_.xOf(editor_.playback().time()));
    const QColor ink = palette().text().color();
    painter.fillRect(playheadX_, 0, 1, viewport()->height(), ink);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF{{-4.5, 0}, {5.5, 0}, {0.5, 7}}.translated(playheadX_, 0));
}

QString Arrangement::tipAt(QPoint point) const {
    if (isOnFirstBeat(point)) return tr("Drag to move the first beat");
    if (point.y() < ScoreLayout::top) return tr("Drag to scrub. Drag with Shift to loop.");
    const int row = layout_.rowAt(point.y());
    if (row >= std::ssize(layout_.rows)) return {};
    if (layout_.muteButton(row).contains(point)) return tr("Mute");
    if (layout_.soloButton(row).contains(point)) return tr("Solo");
    if (layout_.rows[row].isGroup) return {};
    const Track& track = *editor_.score().tracks[layout_.rows[row].track];
    if (point.x() < ScoreLayout::headerWidth)
        return tr("%1\nDrives: %2\nDouble-click for its settings.")
            .arg(toQt(track.name), targetName(editor_, track.target));
    return toQt(track.at(map().barAt(map().tickAt(layout_.timeAt(point.x()))))->name);
}

bool Arrangement::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

bool Arrangement::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) editor_.setComposing(true);
    if (event->type() == QEvent::FocusOut) cancelDrag();
    if (event->type() == QEvent::PaletteChange) redraw();
    if (event->type() == QEvent::ShortcutOverride &&
        (drag_ != Drag::None || isTyping(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

}  // namespace bulkhead
