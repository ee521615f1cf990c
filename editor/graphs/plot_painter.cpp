#include "editor/graphs/plot_painter.h"

namespace bulkhead {

namespace {

// A vacuum is drawn here, as a logarithmic axis has no zero.
constexpr double lowestPlotted = 1e-6;

}  // namespace

PlotPainter::PlotPainter(Editor& editor, const Cursors& cursors, QCPAxisRect* rect, std::size_t plot,
                         Part part)
    : QCPLayerable(rect->parentPlot(), part == Part::Curves ? "main" : "overlay"),
      editor_(editor),
      cursors_(cursors),
      rect_(rect),
      times_(*rect->axis(QCPAxis::atBottom)),
      values_(*rect->axis(QCPAxis::atLeft)),
      plot_(plot),
      part_(part) {}

double PlotPainter::yOf(double value) const {
    return values_.coordToPixel(plot().isLogarithmic ? std::max(value, values_.range().lower) : value);
}

void PlotPainter::fit() {
    const History& history = editor_.history();
    Curve::Range range;
    for (std::size_t run = 0; run < history.runs().size(); ++run) {
        for (const std::string& series : plot().series) {
            if (const Curve* curve = history.curve(run, series))
                range.add(curve->over(tickAt(times_.range().lower), tickAt(times_.range().upper) + 2));
        }
    }
    for (const double value : plot().thresholds)
        range.add({static_cast<float>(value), static_cast<float>(value)});
    if (range.isEmpty()) range = {0, 1};
    if (plot().isLogarithmic) {
        const double top = std::max<double>(range.high, 10 * lowestPlotted);
        values_.setRange(std::clamp<double>(range.low, lowestPlotted, top / 10) / 1.5, top * 2);
        return;
    }
    // A line that hardly moves is shown as level.
    const double span = std::max({static_cast<double>(range.high - range.low), 0.02 * std::abs(range.high),
                                  range.high == 0 ? 1.0 : 0.0});
    values_.setRange(range.low - 0.06 * span, range.low + 1.12 * span);
}

void PlotPainter::draw(QCPPainter* painter) {
    const History& history = editor_.history();
    if (plot_ >= history.plots().size()) return;
    if (part_ == Part::Readings) {
        drawReadings(*painter);
        return;
    }
    for (std::size_t run = history.runs().size(); run-- > 0;) {
        Names owners;
        for (const std::string& series : plot().series) {
            // Further series of one probe are paler.
            QColor colour = seriesColour(editor_.level(), series);
            if (ownerOf(series) != stationName)
                colour =
                    colour.lighter(100 + 22 * static_cast<int>(std::ranges::count(owners, ownerOf(series))));
            owners.push_back(ownerOf(series));
            if (const Curve* curve = history.curve(run, series))
                drawCurve(*painter, *curve, QPen(colour, run == 0 ? 2 : 1.5, runStyle(run)));
        }
    }
    painter->setAntialiasing(false);
    drawThresholds(*painter);
    if (plot_ + 1 == history.plots().size()) drawEvents(*painter);
}

void PlotPainter::drawCurve(QCPPainter& painter, const Curve& curve, const QPen& pen) const {
    const QRect area = rect_->rect();
    const double ticksPerPixel = times_.range().size() / secondsOfTick(1) / area.width();
    painter.setAntialiasing(ticksPerPixel < 0.5);
    if (ticksPerPixel < 0.5) {
        QPolygonF line;
        for (std::int64_t tick = tickAt(times_.range().lower);
             tick <= std::min(tickAt(times_.range().upper) + 1, curve.size() - 1); ++tick) {
            if (!std::isnan(curve.at(tick)))
                line << QPointF(times_.coordToPixel(secondsOfTick(tick)), yOf(curve.at(tick)));
        }
        // A wide pen is ten times as slow, which tells with many jagged curves.
        const History& history = editor_.history();
        const bool isCrowded = history.plots().size() * plot().series.size() * history.runs().size() > 6;
        painter.setPen(isCrowded ? QPen(pen.color(), 0, pen.style()) : pen);
        painter.drawPolyline(line);
        return;
    }
    // Each column of pixels shows the least and the most of its ticks, so no spike is lost.
    const std::int64_t stride = Curve::strideFor(ticksPerPixel);
    const double firstTick = times_.range().lower / secondsOfTick(1);
    const auto tickOf = [&](int column) {
        return static_cast<std::int64_t>(firstTick + column * ticksPerPixel) / stride * stride;
    };
    const int dash = pen.style() == Qt::DotLine ? 2 : 7;
    std::vector<QRect> columns;
    for (int column = 0; column < area.width(); ++column) {
        const std::int64_t from = tickOf(column);
        Curve::Range range =
            curve.over(from, column + 1 == area.width() ? tickOf(column + 1) + stride
                                                        : std::max(tickOf(column + 1), from + 1));
        if (range.isEmpty()) continue;
        range.add({curve.at(from - 1), curve.at(from - 1)});
        const int top = qRound(yOf(range.high)) - 1;
        const QRect own(area.left() + column, top, 1, qRound(yOf(range.low)) - top + 1);
        if (pen.style() != Qt::SolidLine && own.height() < 5 && column % (dash + 3) >= dash) continue;
        if (!columns.empty() && columns.back().right() + 1 == own.left() && columns.back().top() == top &&
            columns.back().height() == own.height()) {
            columns.back().setRight(own.right());
        } else {
            columns.push_back(own);
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawRects(columns.data(), static_cast<int>(columns.size()));
    painter.setBrush(Qt::NoBrush);
}

void PlotPainter::drawThresholds(QCPPainter& painter) const {
    const History& history = editor_.history();
    const QRect area = rect_->rect();
    const QColor ink = parentPlot()->palette().text().color();
    painter.setFont(values_.tickLabelFont());
    for (const double value : plot().thresholds) {
        const int y = qRound(yOf(value));
        painter.setPen(QPen(ink, 0, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        const QString name = readingText(plot().series.front(), value);
        painter.drawText(QPoint(area.left() + 4, y - 3), name);
        const int pastName = area.left() + 4 + painter.fontMetrics().horizontalAdvance(name);
        int labels = 0;
        for (std::size_t run = 0; run < history.runs().size(); ++run) {
            for (const std::string& series : plot().series) {
                const auto tick = history.curve(run, series)
                                      ? history.curve(run, series)->crossing(static_cast<float>(value))
                                      : std::nullopt;
                if (!tick) continue;
                const int x = qRound(std::clamp(times_.coordToPixel(secondsOfTick(*tick)), -1e5, 1e5));
                painter.fillRect(x - 3, y - 3, 7, 7, seriesColour(editor_.level(), series));
                // An early crossing's time goes below the line, clear of the line's own label.
                if (labels == 0 && x <= pastName) ++labels;
                painter.drawText(QPoint(x + 6, labels++ % 2 == 0 ? y - 4 : y + 14),
                                 QObject::tr("%1 s").arg(secondsOfTick(*tick)));
            }
        }
    }
}

/// Along the time axis: actions are small and grey, and what breaks, bursts or burns is red.
void PlotPainter::drawEvents(QCPPainter& painter) const {
    const std::deque<Event>& events = editor_.history().events();
    const QRect area = rect_->rect();
    std::array<int, 2> lastX{-1, -1};
    const double perSecond = area.width() / times_.range().size();
    const double start = times_.range().lower;
    const QColor grey = parentPlot()->palette().placeholderText().color();
    for (auto event = std::ranges::lower_bound(events, start, {}, &Event::time);
         event != events.end() && event->time <= times_.range().upper; ++event) {
        if (event->kind > EventKind::Ignite) continue;
        const bool isAction = event->kind == EventKind::Action;
        const int x = area.left() + static_cast<int>((event->time - start) * perSecond);
        if (std::exchange(lastX[isAction ? 0 : 1], x) == x) continue;
        painter.fillRect(
            isAction ? QRect(x, area.bottom() - 3, 1, 4) : QRect(x - 1, area.bottom() - 11, 3, 8),
            isAction ? grey : QColor(0xe0604f));
    }
}

void PlotPainter::drawReadings(QCPPainter& painter) const {
    const History& history = editor_.history();
    const QRect area = rect_->rect();
    const QPalette& palette = parentPlot()->palette();
    const double playhead = editor_.playback().time();
    for (const auto& [time, colour] : {std::pair{std::optional(playhead), palette.text().color()},
                                       {cursors_.hover, palette.placeholderText().color()},
                                       {cursors_.pinned, palette.link().color()}}) {
        if (time && times_.range().contains(*time))
            painter.fillRect(qRound(times_.coordToPixel(*time)), area.top(), 1, area.height(), colour);
    }
    const double time = cursors_.hover.value_or(playhead);
    const auto tickNear = [&](double seconds) {
        return cursors_.hover ? tickAt(seconds + secondsOfTick(1) / 2) : tickAt(seconds);
    };
    std::vector<std::pair<QString, QPen>> lines;
    for (const std::string& series : plot().series) {
        for (std::size_t run = 0; run < history.runs().size(); ++run) {
            const Curve* curve = history.curve(run, series);
            if (!curve && run > 0) continue;
            const double value = curve ? curve->at(tickNear(time)) : NAN;
            QString text = seriesLabel(series) + (run > 0 ? " (" + history.runs()[run].label + ")" : "") +
                           "  " + readingText(series, value);
            if (cursors_.pinned && curve)
                text += "  Δ " + readingText(series, value - curve->at(tickNear(*cursors_.pinned)));
            lines.emplace_back(text, QPen(seriesColour(editor_.level(), series), 2, runStyle(run)));
        }
    }
    if (plot_ == 0 && (cursors_.hover || cursors_.pinned)) {
        QString text = QObject::tr("%1 s").arg(secondsOfTick(tickNear(time)));
        if (cursors_.pinned)
            text +=
                "  Δ " + QObject::tr("%1 s").arg(secondsOfTick(tickNear(time) - tickNear(*cursors_.pinned)));
        lines.insert(lines.begin(), {text, QPen(Qt::NoPen)});
    }
    painter.setFont(values_.tickLabelFont());
    const int height = painter.fontMetrics().height();
    const auto rows = static_cast<std::size_t>(std::max(1, (area.height() - 4) / height));
    int right = area.right() - 4;
    for (std::size_t first = 0; first < lines.size(); first += rows) {
        const auto column = std::span(lines).subspan(first, std::min(rows, lines.size() - first));
        int width = 0;
        for (const auto& [text, pen] : column)
            width = std::max(width, painter.fontMetrics().horizontalAdvance(text) + 34);
        QColor veil = palette.base().color();
        veil.setAlpha(230);
        right -= width;
        painter.fillRect(right, area.top() + 2, width, height * static_cast<int>(column.size()), veil);
        int y = area.top() + 2;
        for (const auto& [text, pen] : column) {
            painter.setPen(pen);
            painter.drawLine(QLineF(right + 4, y + height / 2.0, right + 24, y + height / 2.0));
            painter.setPen(palette.text().color());
            painter.drawText(QRect(right + 30, std::exchange(y, y + height), width, height),
                             Qt::AlignVCenter | Qt::TextSingleLine, text);
        }
    }
}

}  // namespace bulkhead
