#include "editor/graphs/graph_panel.h"

#include <qcustomplot.h>

#include "editor/render/icon.h"

namespace bulkhead {
namespace {

// A vacuum is drawn here, as a logarithmic axis has no zero.
constexpr double lowestPlotted = 1e-6;

enum Column : std::uint8_t { NameColumn, ValueColumn, RemoveColumn };

}  // namespace

GraphPanel::GraphPanel(Editor& editor, QWidget* parent)
    : QStackedWidget(parent), editor_(editor), plot_(new QCustomPlot) {
    auto* empty =
        new QLabel(tr("Pick a Graph tool above the map and click a tile (G), a room (Shift+G) or a pipe "
                      "(Ctrl+Shift+G).\nThen press Play to watch it."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setForegroundRole(QPalette::PlaceholderText);
    addWidget(empty);

    plot_->setAccessibleName(tr("Graph"));
    plot_->setMinimumSize(240, 100);
    plot_->xAxis->setLabel(tr("Time (s)"));

    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->axisRect()->setRangeDrag(Qt::Horizontal);
    plot_->axisRect()->setRangeZoom(Qt::Horizontal);
    const auto stopFollowing = [this] { follow_->setChecked(false); };
    connect(plot_, &QCustomPlot::mousePress, this, stopFollowing);
    connect(plot_, &QCustomPlot::mouseWheel, this, stopFollowing);

    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(0, 0, 6, 4);
    layout->addWidget(plot_, 1);
    layout->addWidget(makeSidebar());
    addWidget(page);

    timer_.setSingleShot(true);
    timer_.setInterval(40);
    connect(&timer_, &QTimer::timeout, this, &GraphPanel::extend);
    connect(&editor, &Editor::frameChanged, this, [this] {
        if (!timer_.isActive()) timer_.start();
    });
    connect(&editor, &Editor::probesChanged, this, &GraphPanel::rebuild);
    applyPalette();
    applyScale();
}

QWidget* GraphPanel::makeSidebar() {
    list_->setObjectName("probes");
    list_->setAccessibleName(tr("Probes"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(20);
    list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    list_->setColumnWidth(ValueColumn, 92);
    list_->setColumnWidth(RemoveColumn, 24);
    connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == RemoveColumn)
            editor_.playback().removeProbe(item->data(NameColumn, Qt::UserRole).toInt());
    });

    quantity_->setObjectName("quantity");
    quantity_->setAccessibleName(tr("Quantity"));
    for (const Quantity& quantity : Quantity::all()) quantity_->addItem(toQt(quantity.label));
    connect(quantity_, &QComboBox::currentIndexChanged, this, &GraphPanel::rebuild);
    follow_->setChecked(true);
    connect(follow_, &QCheckBox::toggled, this, &GraphPanel::extend);
    logarithmic_->setToolTip(tr("Logarithmic scale"));
    connect(logarithmic_, &QCheckBox::toggled, this, &GraphPanel::applyScale);

    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(300);
    auto* layout = new QGridLayout(sidebar);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(list_, 0, 0, 1, 3);
    layout->addWidget(quantity_, 1, 0);
    layout->addWidget(logarithmic_, 1, 1);
    layout->addWidget(follow_, 1, 2);
    return sidebar;
}

std::vector<QPointF> GraphPanel::plotted(int graph) const {
    std::vector<QPointF> points;
    for (const QCPGraphData& point : *plot_->graph(graph)->data())
        points.emplace_back(point.key, point.value);
    return points;
}

void GraphPanel::rebuild() {
    plot_->clearGraphs();
    list_->clear();
    lowest_ = std::numeric_limits<double>::max();
    const Quantity& quantity = Quantity::all()[quantity_->currentIndex()];
    plot_->yAxis->setLabel(QString("%1 (%2)").arg(toQt(quantity.label), toQt(quantity.unit)));
    highest_ = 0;
    for (const Probe& probe : editor_.playback().probes()) {
        plot_->addGraph()->setPen(QPen(probe.colour, 2));
        auto* item = new QTreeWidgetItem(list_, {probe.name});
        item->setData(NameColumn, Qt::UserRole, probe.id);
        item->setIcon(NameColumn, swatchIcon(probe.colour));
        item->setToolTip(NameColumn, plainTip(probe.name));
        item->setTextAlignment(ValueColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setIcon(RemoveColumn, lineIcon("close"));
        item->setToolTip(RemoveColumn, tr("Stop graphing this"));
    }
    setCurrentIndex(plot_->graphCount() > 0 ? 1 : 0);
    extend();
}

void GraphPanel::graphLedger() {
    const std::array names{tr("Held"),  tr("Gone outside"), tr("Added"),
                           tr("Burnt"), tr("Heated"),       tr("Imbalance")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const ProbeTarget target{.kind = ProbeTarget::Kind::Ledger, .account = static_cast<Account>(i)};
        if (std::ranges::count(editor_.playback().probes(), target, &Probe::target) == 0)
            editor_.playback().addProbe(names[i], target);
    }
    quantity_->setCurrentIndex(static_cast<int>(std::ranges::find(Quantity::all(), "moles", &Quantity::name) -
                                                Quantity::all().begin()));
}

void GraphPanel::extend() {
    const std::vector<Probe>& probes = editor_.playback().probes();
    if (plot_->graphCount() == 0) return;
    const Quantity& quantity = Quantity::all()[quantity_->currentIndex()];
    const bool isLogarithmic = logarithmic_->isChecked();
    double end = 0;
    for (int i = 0; i < plot_->graphCount(); ++i) {
        const std::vector<Moment::Sample>& curve = probes.at(i).curve;
        for (std::size_t next = plot_->graph(i)->dataCount(); next < curve.size(); ++next) {
            const double value = isLogarithmic ? std::max(quantity.of(curve[next].reading), lowestPlotted)
                                               : quantity.of(curve[next].reading);
            plot_->graph(i)->addData(curve[next].time, value);
            lowest_ = std::min(lowest_, value);
            highest_ = std::max(highest_, value);
        }
        if (curve.empty()) continue;
        end = std::max(end, curve.back().time);
        const double last = quantity.of(curve.back().reading);
        list_->topLevelItem(i)->setText(ValueColumn, quantity.unit == "kPa"
                                                         ? pressureText(last)
                                                         : amountText(last) + ' ' + toQt(quantity.unit));
    }
    if (follow_->isChecked()) plot_->xAxis->setRange(0, std::max(10.0, end * 1.03));
    const double top = highest_ > lowestPlotted ? highest_ : 1;
    plot_->yAxis->setRange(isLogarithmic ? QCPRange(std::min(lowest_ / 1.5, top / 100), top * 1.5)
                                         : QCPRange(std::min(0.0, lowest_) * 1.1, top * 1.1));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void GraphPanel::applyScale() {
    const bool isLogarithmic = logarithmic_->isChecked();
    plot_->yAxis->setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    plot_->yAxis->setTicker(
        QSharedPointer<QCPAxisTicker>(isLogarithmic ? new QCPAxisTickerLog : new QCPAxisTicker));
    rebuild();
}

void GraphPanel::applyPalette() {
    const QColor ink = palette().color(QPalette::PlaceholderText);
    QColor faint = ink;
    faint.setAlpha(45);
    plot_->setBackground(palette().window());
    plot_->axisRect()->setBackground(palette().base());
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setBasePen(faint);
        axis->setTickPen(faint);
        axis->setSubTicks(false);
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->setTickLabelFont(font());
        axis->setLabelFont(font());
        axis->setLabelPadding(2);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void GraphPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) applyPalette();
    QStackedWidget::changeEvent(event);
}

}  // namespace bulkhead
