#include "editor/graphs/plots.h"
#include "editor/graphs/test_panels.h"
#include "editor/inspectors/field_dialog.h"

namespace bulkhead {

namespace {

void askToCompare(Editor& editor, QWidget* window) {
    const FieldList settings = described<Settings>().fields().subspan(1);
    std::vector<FieldInfo> fields = editor.level().catalogue->withChoices(settings);
    const Fields present = described<Settings>().values(editor.playback().route().level.settings);
    const auto values = askForFields(window, QObject::tr("Compare with other settings"), fields, present,
                                     editor.document().coordinates());
    if (!values) return;
    QStringList differences;
    for (const FieldInfo& field : fields) {
        if (*values->find(field.name) != *present.find(field.name))
            differences << labelOf(field) + ": " +
                               valueText(*values->find(field.name), editor.document().coordinates());
    }
    editor.history().compare(differences.isEmpty() ? QObject::tr("Again") : differences.join(", "), *values,
                             0);
}

QMenu* makeCompareMenu(Editor& editor, QWidget* panel) {
    auto* menu = new QMenu(panel);
    for (const std::string& rule : findField(described<Settings>().fields(), "mixing")->choices) {
        menu->addAction(
                QObject::tr("With the %1 Mixing Rule").arg(choiceLabel(rule)), panel,
                [rule, &editor] {
                    // Another rule may take twice as long to get as far.
                    constexpr double leastSeconds = 60;
                    editor.history().compare(
                        choiceLabel(rule), {{"mixing", rule}},
                        std::max(leastSeconds,
                                 2 * secondsOfTick(editor.history().runs().front().traces.ticks() - 1)));
                })
            ->setObjectName("compare_" + toQt(rule));
    }
    menu->addAction(QObject::tr("With Other Settings…"), panel, [=, &editor] { askToCompare(editor, panel); })
        ->setObjectName("compare_settings");
    menu->addSeparator();
    menu->addAction(QObject::tr("Keep This Run"), panel,
                    [&editor] {
                        editor.history().keepRun(QObject::tr("Kept %1").arg(editor.history().runs().size()));
                    })
        ->setObjectName("keep_run");
    menu->addAction(QObject::tr("Drop the Other Runs"), panel,
                    [&editor] { editor.history().dropOtherRuns(); });
    return menu;
}

void askToExport(Plots& plots) {
    QFileDialog dialog(&plots, QObject::tr("Export the graph"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(
        {QObject::tr("Picture (*.png)"), QObject::tr("Drawing (*.pdf)"), QObject::tr("Table (*.csv)")});
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.right(4).left(3)); });
    if (dialog.exec() != QDialog::Accepted) return;
    if (const Result<> saved = plots.exportTo(dialog.selectedFiles().value(0)); !saved)
        ask(&plots, QMessageBox::Critical, toQt(saved.error()));
}

}  // namespace

QWidget* makeGraphPanel(Editor& editor) {
    auto* panel = new QStackedWidget;
    QLabel* empty = noteLabel(
        QObject::tr("Pick a Graph tool above the map and click a tile (G), a room (Shift+G) or a pipe "
                    "(Ctrl+Shift+G), or tick a series in the Series panel.\nThen press Play to watch it."));
    empty->setAlignment(Qt::AlignCenter);
    panel->addWidget(empty);

    auto* plots = new Plots(editor);
    auto* bar = new QToolBar;
    const auto add = [&](const char* id, const QString& text, const QString& tip,
                         const std::function<void(bool)>& run) {
        QAction* action = bar->addAction(text, plots, run);
        action->setObjectName(id);
        action->setToolTip(tip);
        return action;
    };
    QAction* follow = add("graph_follow", QObject::tr("Follow"), QObject::tr("Keep all of the run in view"),
                          [=](bool isOn) { plots->setFollows(isOn); });
    QAction* logarithmic = add("graph_log", QObject::tr("Log"),
                               QObject::tr("A logarithmic scale for the plot that was last clicked"),
                               [=](bool) { plots->toggleLogarithmic(plots->currentPlot()); });
    QAction* bars = add("graph_bars", QObject::tr("Bars"), QObject::tr("Count time in the score's bars"),
                        [=](bool isOn) { plots->setShowsBars(isOn); });
    for (QAction* action : {follow, logarithmic, bars}) action->setCheckable(true);
    bar->addSeparator();
    add("graph_threshold", QObject::tr("Threshold…"),
        QObject::tr("Add a line, and see when each curve crosses it"),
        [=](bool) { plots->askForThreshold(plots->currentPlot()); });
    QAction* compare = add("graph_compare", QObject::tr("Compare ▾"),
                           QObject::tr("Lay another run over this one"), [](bool) {});
    compare->setMenu(makeCompareMenu(editor, panel));
    qobject_cast<QToolButton*>(bar->widgetForAction(compare))->setPopupMode(QToolButton::InstantPopup);
    add("graph_export", QObject::tr("Export…"), QObject::tr("Save the plots as PNG, PDF or CSV"),
        [=](bool) { askToExport(*plots); });
    QLabel* hint = plainLabel();
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setMinimumWidth(1);
    hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(hint);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(plots, 1);
    panel->addWidget(page);
    const auto refresh = [=, &editor] {
        const std::vector<History::Plot>& shown = editor.history().plots();
        panel->setCurrentIndex(shown.empty() ? 0 : 1);
        follow->setChecked(plots->follows());
        logarithmic->setChecked(!shown.empty() && shown[plots->currentPlot()].isLogarithmic);
        hint->setText(editor.history().isReplaying()
                          ? QObject::tr("Replaying… ")
                          : QObject::tr("Click to go there. Shift-click to measure. "));
    };
    for (const auto signal : {&Editor::probesChanged, &Editor::curvesChanged})
        QObject::connect(&editor, signal, panel, refresh);
    QObject::connect(plots, &Plots::followsChanged, panel, refresh);
    refresh();
    return panel;
}

void graphLedger(Editor& editor) {
    const std::array names{QObject::tr("Held"),  QObject::tr("Gone outside"), QObject::tr("Added"),
                           QObject::tr("Burnt"), QObject::tr("Heated"),       QObject::tr("Imbalance")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Probe probe{
            .name = names[i].toStdString(), .kind = Probe::Kind::Ledger, .account = static_cast<Account>(i)};
        if (std::ranges::none_of(*editor.level().probes,
                                 [&](const Probe& other) { return other.measuresTheSameAs(probe); }))
            editor.toggleProbe(probe);
    }
}

}  // namespace bulkhead
