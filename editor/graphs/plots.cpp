#include "editor/graphs/plots.h"

#include "editor/document/storage.h"
#include "editor/inspectors/field_dialog.h"

namespace bulkhead {

namespace {

class BarTicker : public QCPAxisTicker {
public:
    explicit BarTicker(Editor& editor) : editor_(editor) {}

protected:
    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override {
        const TempoMap& map = editor_.playback().tempoMap();
        const int first = map.barAt(map.tickAt(range.lower));
        const int last = map.barAt(map.tickAt(range.upper)) + 1;
        const auto stride = static_cast<int>(std::bit_ceil(static_cast<unsigned>(last - first) / 12 + 1));
        QVector<double> ticks;
        for (int bar = first / stride * stride; bar <= last; bar += stride)
            ticks << map.secondsAt(map.startOf(bar));
        return ticks;
    }
    QString getTickLabel(double seconds, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const TempoMap& map = editor_.playback().tempoMap();
        return QObject::tr("bar %1").arg(map.barAt(map.tickAt(seconds)) + 1);
    }

private:
    Editor& editor_;
};

class SecondsTicker : public QCPAxisTicker {
protected:
    QString getTickLabel(double seconds, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return QObject::tr("%1 s").arg(seconds);
    }
};

}  // namespace

Plots::Plots(Editor& editor) : editor_(editor) {
    setObjectName("plots");
    setAccessibleName(tr("Graph"));
    setMinimumSize(240, 70);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    plotLayout()->setRowSpacing(0);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(40);
    connect(&refreshTimer_, &QTimer::timeout, this, &Plots::refresh);
    connect(&editor, &Editor::curvesChanged, this, [this] {
        if (!refreshTimer_.isActive()) refreshTimer_.start();
    });
    connect(&editor, &Editor::probesChanged, this, &Plots::rebuild);
    connect(&editor, &Editor::timeChanged, this, &Plots::refreshReadings);
    rebuild();
}

void Plots::rebuild() {
    qDeleteAll(std::exchange(painters_, {}));
    plotLayout()->clear();
    setBackground(palette().window());
    const std::vector<History::Plot>& plots = editor_.history().plots();
    for (std::size_t index = 0; index < plots.size(); ++index) {
        auto* rect = new QCPAxisRect(this);
        plotLayout()->addElement(static_cast<int>(index), 0, rect);
        dress(*rect, plots[index], index + 1 == plots.size());
        for (const auto part : {PlotPainter::Part::Curves, PlotPainter::Part::Readings})
            painters_.push_back(new PlotPainter(editor_, cursors_, rect, index, part));
    }
    refresh();
}

void Plots::dress(QCPAxisRect& rect, const History::Plot& plot, bool isLast) {
    const QColor ink = palette().color(QPalette::PlaceholderText);
    QColor faint = ink;
    faint.setAlpha(40);
    QFont small = font();
    small.setPixelSize(11);
    rect.setLayer("background");
    rect.setBackground(palette().base());
    rect.setMinimumMargins({56, 5, 14, 0});
    rect.setMinimumSize(50, 16);
    rect.setMarginGroup(QCP::msLeft, margins_);
    QCPAxis& times = *rect.axis(QCPAxis::atBottom);
    QCPAxis& values = *rect.axis(QCPAxis::atLeft);
    for (QCPAxis* axis : {&times, &values}) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
        axis->setBasePen(faint);
        axis->setTickPen(faint);
        axis->setSubTicks(false);
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setLabelPadding(2);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
    }
    times.setTicker(showsBars_ ? QSharedPointer<QCPAxisTicker>(new BarTicker(editor_))
                               : QSharedPointer<QCPAxisTicker>(new SecondsTicker));
    times.setTickLabels(isLast);
    times.setPadding(isLast ? 3 : 0);
    QStringList units;
    for (const std::string& series : plot.series) units << toQt(Quantity::of(series)->unit);
    units.removeDuplicates();
    values.setLabel(units.join(", "));
    if (plot.isLogarithmic) {
        values.setScaleType(QCPAxis::stLogarithmic);
        values.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    }
    values.ticker()->setTickCount(editor_.history().plots().size() > 2 ? 2 : 4);
}

void Plots::refresh() {
    if (!isVisible()) return;
    if (follows_) times_ = {0, std::max(10.0, editor_.history().seconds() * 1.03)};
    for (QCPAxisRect* rect : axisRects()) rect->axis(QCPAxis::atBottom)->setRange(times_);
    for (std::size_t i = 0; i < painters_.size(); i += 2) painters_[i]->fit();
    replot(rpQueuedRefresh);
}

void Plots::refreshReadings() {
    if (!visibleRegion().isEmpty() && !painters_.empty()) layer("overlay")->replot();
}

void Plots::setFollows(bool follows) {
    if (std::exchange(follows_, follows) != follows) emit followsChanged();
    refresh();
}

void Plots::setShowsBars(bool showsBars) {
    showsBars_ = showsBars;
    rebuild();
}

void Plots::showTimes(double from, double to) {
    const double span = std::clamp(to - from, 1.0, 2 * Scenario::longest);
    times_ = {std::max(from, 0.0), std::max(from, 0.0) + span};
    setFollows(false);
}

void Plots::toggleLogarithmic(std::size_t plot) {
    std::vector<History::Plot> plots = editor_.history().plots();
    if (plot < plots.size()) plots[plot].isLogarithmic = !plots[plot].isLogarithmic;
    editor_.history().setPlots(plots);
}

void Plots::askForThreshold(std::size_t plot, std::optional<double> near) {
    if (plot >= editor_.history().plots().size()) return;
    const std::string series = editor_.history().plots()[plot].series.front();
    const FieldInfo field{.name = "value",
                          .label = tr("Threshold").toStdString(),
                          .unit = Quantity::of(series)->unit,
                          .required = true,
                          .initial = QString::number(near.value_or(1), 'g', 2).toDouble()};
    if (const auto values =
            askForFields(this, tr("Add a threshold line"), {field}, {}, editor_.document().coordinates()))
        editor_.history().addThreshold(series, *values->get<double>("value"));
}

Result<> Plots::exportTo(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "pdf") return saveBytes(path, plottedCsv(editor_.history()));
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (extension == "png") toPixmap(width(), height(), 2).save(&bytes, "png");
    if (extension == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageLayout(
            QPageLayout(QPageSize(size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}));
        QCPPainter painter(&pdf);
        painter.setMode(QCPPainter::pmVectorized);
        toPainter(&painter, width(), height());
    }
    return saveBytes(path, {bytes.data().data(), static_cast<std::size_t>(bytes.size())});
}

void Plots::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) rebuild();
    QCustomPlot::changeEvent(event);
}

void Plots::showEvent(QShowEvent* /*event*/) {
    refresh();
}

}  // namespace bulkhead
