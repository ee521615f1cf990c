#include "editor/graphs/plots.h"
#include "editor/graphs/test_panels.h"
#include "editor/inspectors/field_dialog.h"
#include "editor/render/icon.h"

namespace bulkhead {

namespace {

class SeriesTree : public QTreeWidget {
public:
    explicit SeriesTree(Editor& editor) : editor_(editor) {
        setObjectName("series");
        setAccessibleName(QObject::tr("Series"));
        setHeaderHidden(true);
        setFrameShape(QFrame::NoFrame);
        setIndentation(14);
        setDragDropMode(DragOnly);
        connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            item->checkState(0) == Qt::Checked ? editor_.history().plot(nameOf(item))
                                               : editor_.history().unplot(nameOf(item));
        });
        connect(&editor, &Editor::probesChanged, this, &SeriesTree::refresh);
        refresh();
    }

    /// Null unless the current item is a probe, or one of its series.
    const Probe* currentProbe() const {
        const QTreeWidgetItem* item =
            currentItem() && currentItem()->parent() ? currentItem()->parent() : currentItem();
        const int index = item ? indexOfTopLevelItem(const_cast<QTreeWidgetItem*>(item)) : -1;
        return index >= 0 && index < std::ssize(probes_) ? &probes_[index] : nullptr;
    }

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* dragged = new QMimeData;
        const QTreeWidgetItem* item = items.first()->parent() ? items.first() : items.first()->child(0);
        dragged->setData(seriesFormat, QByteArray::fromStdString(nameOf(item)));
        return dragged;
    }

private:
    static std::string nameOf(const QTreeWidgetItem* item) {
        return item->data(0, Qt::UserRole).toByteArray().toStdString();
    }

    void addOwner(const QString& label, const QIcon& icon, const Probe* probe) {
        auto* owner = new QTreeWidgetItem(this, {label});
        owner->setIcon(0, icon);
        owner->setToolTip(0, plainTip(label));
        for (const Quantity& quantity : probe ? Quantity::ofProbes() : Quantity::ofStation()) {
            if (probe && !quantity.suits(*probe)) continue;
            auto* item = new QTreeWidgetItem(owner, {localText(quantity.label)});
            item->setData(
                0, Qt::UserRole,
                QByteArray::fromStdString(seriesName(probe ? probe->name : stationName, quantity.name)));
            item->setToolTip(
                0, QObject::tr(
                       "Tick it, or drag it onto a plot. Drop it on the time axis for a plot of its own."));
        }
    }

    void refresh() {
        const QSignalBlocker quiet(this);
        if (std::exchange(probes_, *editor_.level().probes) != probes_ || topLevelItemCount() == 0) {
            clear();
            for (const Probe& probe : probes_)
                addOwner(toQt(probe.name), swatchIcon(colourOf(probe.colour)), &probe);
            addOwner(QObject::tr("Station"), lineIcon("app"), nullptr);
            topLevelItem(0)->setExpanded(probes_.size() <= 1);
        }
        for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::NoChildren); *item; ++item)
            (*item)->setCheckState(0,
                                   editor_.history().isPlotted(nameOf(*item)) ? Qt::Checked : Qt::Unchecked);
    }

    Editor& editor_;
    std::vector<Probe> probes_;
};

void askToChange(Editor& editor, QWidget* window, const Probe& old) {
    const FieldList all = described<Probe>().fields();
    const auto problemOf = [&](const Fields& values) {
        const std::string& name = *values.get<std::string>("name");
        return name.empty() ||
                       (name != old.name && std::ranges::contains(*editor.level().probes, name, &Probe::name))
                   ? QObject::tr("Each probe needs a name of its own.")
                   : QString();
    };
    const auto values =
        askForFields(window, QObject::tr("Probe"), {all.front(), all.back()}, described<Probe>().values(old),
                     editor.document().coordinates(), problemOf);
    if (!values) return;
    editor.document().edit(QObject::tr("Change a probe"), [&](Level& level) {
        std::ranges::replace(level.probes.edit(), old, described<Probe>().make(*values));
    });
}

}  // namespace

QWidget* makeSeriesPanel(Editor& editor) {
    auto* panel = new QWidget;
    auto* tree = new SeriesTree(editor);
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const char* id, const char* icon, const QString& text,
                         const std::function<void(const Probe&)>& run) {
        QToolButton* button = addIconButton(buttons, id, icon, text, [=] {
            if (tree->currentProbe()) run(Probe(*tree->currentProbe()));
        });
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        const auto enable = [=] { button->setEnabled(tree->currentProbe() != nullptr); };
        QObject::connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, button, enable);
        QObject::connect(&editor, &Editor::probesChanged, button, enable);
        enable();
    };
    add("change_probe", "brush", QObject::tr("Rename"),
        [=, &editor](const Probe& probe) { askToChange(editor, panel, probe); });
    add("remove_probe", "remove", QObject::tr("Remove"),
        [&editor](const Probe& probe) { editor.toggleProbe(probe); });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(2);
    layout->addWidget(tree);
    layout->addLayout(buttons);
    return panel;
}

}  // namespace bulkhead
