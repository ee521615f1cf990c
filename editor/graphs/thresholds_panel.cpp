#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/graphs/series_looks.h"
#include "editor/graphs/test_panels.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/render/icon.h"
#include "editor/widgets/lazy_panel.h"

namespace bulkhead {

namespace {

/// A row for each threshold of each series, and a column for each run.
class ThresholdsPanel : public LazyPanel {
public:
    explicit ThresholdsPanel(Editor& editor) : editor_(editor) {
        table_->setObjectName("thresholds");
        table_->setAccessibleName(QObject::tr("Threshold times"));
        table_->setRootIsDecorated(false);
        table_->setFrameShape(QFrame::NoFrame);
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        expect_->setObjectName("expect");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 0, 4, 4);
        layout->addWidget(empty_, 1);
        layout->addWidget(table_, 1);
        layout->addWidget(expect_);
        empty_->setAlignment(Qt::AlignCenter);
        for (const auto signal : {&Editor::probesChanged, &Editor::curvesChanged})
            connect(&editor, signal, this, [this] {
                if (!timer_.isActive()) timer_.start();
            });
        timer_.setSingleShot(true);
        timer_.setInterval(100);
        connect(&timer_, &QTimer::timeout, this, &ThresholdsPanel::invalidate);
        connect(expect_, &QPushButton::clicked, this, [this] {
            const auto [series, value] = rows_.at(std::max(table_->currentIndex().row(), 0));
            askToExpect(editor_, this, series, value);
        });
        connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (!table_->selectedItems().isEmpty())
                chosen_ = rows_.at(table_->indexOfTopLevelItem(table_->selectedItems().first()));
        });
        connect(table_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
            if (const QVariant time = item->data(column, Qt::UserRole); time.isValid())
                editor_.goTo(time.toDouble(), std::nullopt);
        });
    }

private:
    void refresh() override {
        const History& history = editor_.history();

        QStringList headings{QObject::tr("Passes")};
        for (const History::Run& run : history.runs()) headings << run.label;
        table_->clear();
        table_->setColumnCount(static_cast<int>(headings.size()));
        table_->setHeaderLabels(headings);
        rows_.clear();
        for (History::Plot plot : history.plots()) {
            std::ranges::sort(plot.thresholds, std::greater());
            for (const std::string& series : plot.series) {
                for (const double value : plot.thresholds) addRow(series, value, plot.thresholds.front());
            }
        }
        // Until the user chooses a row, it is the first that this run has passed.
        int current = static_cast<int>(std::ranges::find(rows_, chosen_) - rows_.begin());
        for (int row = 0; current == std::ssize(rows_) && row < std::ssize(rows_); ++row) {
            if (table_->topLevelItem(row)->data(1, Qt::UserRole).isValid()) current = row;
        }
        const QSignalBlocker blocker(table_);
        table_->setCurrentItem(table_->topLevelItem(current < std::ssize(rows_) ? current : 0));
        table_->setVisible(!rows_.empty());
        expect_->setVisible(!rows_.empty());
        empty_->setVisible(rows_.empty());
    }

    /// As in the article's tables, each time is also given from the crossing of the highest line.
    void addRow(const std::string& series, double value, double highest) {
        rows_.emplace_back(series, value);
        auto* item =
            new QTreeWidgetItem(table_, {fontMetrics().elidedText(seriesLabel(series), Qt::ElideRight, 110) +
                                         "  " + readingText(series, value)});
        item->setIcon(0, swatchIcon(seriesColour(editor_.level(), series)));
        for (int run = 0; run < std::ssize(editor_.history().runs()); ++run) {
            const Curve* curve = editor_.history().curve(run, series);
            const auto tick = curve ? curve->crossing(static_cast<float>(value)) : std::nullopt;
            const auto first =
                tick && value != highest ? curve->crossing(static_cast<float>(highest)) : std::nullopt;
            QString text = tick ? QObject::tr("%1 s").arg(secondsOfTick(*tick)) : QString("–");
            if (!tick && curve && curve->size() > 0)
                text = "> " + QObject::tr("%1 s").arg(secondsOfTick(curve->size() - 1));
            if (first) text += QString::asprintf(" (%+g)", secondsOfTick(*tick - *first));
            item->setText(run + 1, text);
            if (tick) item->setData(run + 1, Qt::UserRole, secondsOfTick(*tick));
        }
    }

    Editor& editor_;
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* empty_ =
        noteLabel(QObject::tr("Add a threshold line to a graph to see when each run passes it."));
    QPushButton* expect_ = new QPushButton(QObject::tr("Expect This in the Scenario…"));
    QTimer timer_;
    std::vector<std::pair<std::string, double>> rows_;
    std::pair<std::string, double> chosen_;
};

FieldInfo timeField(const char* name, const QString& label, double initial) {
    return {.name = name,
            .label = label.toStdString(),
            .unit = "s",
            .min = 0,
            .max = Scenario::longest,
            .required = true,
            .initial = initial};
}

/// Asks whether it must happen by a time or hold throughout, and adds that to `keys`.
void askForWindow(Editor& editor, QWidget* window, const QString& title, std::vector<Fields::Entry> keys,
                  const Names& ways, std::size_t way, double end,
                  const std::function<void(std::size_t, std::vector<Fields::Entry>&)>& addWay) {
    const std::vector fields{FieldInfo{.name = "way",
                                       .label = QObject::tr("It must").toStdString(),
                                       .choices = ways,
                                       .required = true,
                                       .initial = ways[way]},
                             timeField("from", QObject::tr("Between"), 0),
                             timeField("to", QObject::tr("And"), end)};
    const auto values = askForFields(window, title, fields, {}, editor.document().coordinates());
    if (!values) return;
    way = std::ranges::find(ways, *values->get<std::string>("way")) - ways.begin();
    addWay(way, keys);
    if (*values->get<double>("from") > 0) keys.emplace_back("from", *values->find("from"));
    keys.emplace_back(way < ways.size() / 2 ? "by" : "until", *values->find("to"));
    editor.scenario().addExpectation(keys, *values->get<double>("to"));
}

}  // namespace

QWidget* makeThresholdsPanel(Editor& editor) {
    return new ThresholdsPanel(editor);
}

void askToExpect(Editor& editor, QWidget* window, const std::string& series, double threshold) {
    const Curve* curve = editor.history().curve(0, series);
    const auto tick = curve ? curve->crossing(static_cast<float>(threshold)) : std::nullopt;
    const bool startsAbove = !curve || curve->at(0) >= threshold;
    std::vector<Fields::Entry> keys{{"probe", ownerOf(series)}, {"quantity", Quantity::of(series)->name}};
    // With a tenth to spare.
    const double end =
        tick ? std::ceil(secondsOfTick(*tick) * 1.1) : std::max(1.0, std::floor(editor.playback().time()));
    const std::size_t way = tick ? (startsAbove ? 0 : 1) : (startsAbove ? 3 : 2);
    askForWindow(editor, window, seriesLabel(series) + ", " + readingText(series, threshold), keys,
                 {"fall_below_it", "rise_above_it", "stay_below_it", "stay_above_it"}, way, end,
                 [&](std::size_t chosen, auto& all) {
                     all.emplace_back(chosen % 2 == 0 ? "below" : "above", threshold);
                     if (chosen >= 2) all.emplace_back("always", true);
                 });
}

void askToExpectEvent(Editor& editor, QWidget* window, const Event& like) {
    const std::string kind(eventKindNames[static_cast<std::size_t>(like.kind)]);
    askForWindow(editor, window, choiceLabel(kind) + ": " + toQt(like.name),
                 {{"event", kind}, {"name", like.name}}, {"happen", "never_happen"}, 0,
                 std::floor(like.time * 1.1) + 1, [](std::size_t chosen, auto& all) {
                     if (chosen == 1) all.emplace_back("never", true);
                 });
}

}  // namespace bulkhead
