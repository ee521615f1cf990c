#include "editor/panels/find_panel.h"

#include <QGridLayout>

#include "editor/document/shapes.h"
#include "editor/render/icon.h"
#include "editor/render/scene.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

FindPanel::FindPanel(Editor& editor, QWidget* parent)
    : LazyPanel(parent),
      editor_(editor),
      summary_(noteLabel()),
      model_(new RowModel(3, std::bind_front(&FindPanel::contents, this), this)) {
    by_->setObjectName("find_by");
    by_->setAccessibleName(tr("Find by"));
    by_->addItems({tr("Type"), tr("Trait"), tr("Name"), tr("Field")});
    wanted_->setObjectName("find_text");
    wanted_->setAccessibleName(tr("Find"));
    wanted_->setClearButtonEnabled(true);
    replacement_->setObjectName("replace_text");
    replacement_->setAccessibleName(tr("Replace with"));
    summary_->setObjectName("found");
    QTableView* list = makeRowView(model_, "results", 0);
    list->setAccessibleName(tr("What was found"));
    list->setTextElideMode(Qt::ElideLeft);
    list->setColumnWidth(1, 110);
    list->setColumnWidth(2, 100);

    auto* form = new QGridLayout;
    const auto addButton = [&](const char* id, const QString& text, int row, int column,
                               const std::function<void()>& run) {
        buttons_ << new QPushButton(text);
        buttons_.last()->setObjectName(id);
        connect(buttons_.last(), &QPushButton::clicked, this, run);
        form->addWidget(buttons_.last(), row, column);
    };
    form->addWidget(by_, 0, 0);
    form->addWidget(wanted_, 0, 1, 1, 2);
    form->addWidget(replacement_, 1, 0, 1, 2);
    addButton("replace_all", tr("Replace all"), 1, 2, [this] { replaceAll(); });
    addButton("select_found", tr("Select all"), 0, 3, [this] { selectAll(); });
    addButton("delete_all", tr("Delete all"), 1, 3, [this] {
        editor_.document().edit(tr("Delete all"),
                                [&](Level& level) { search().deleteAll(level, editor_.reach()); });
    });
    form->addWidget(summary_, 2, 0, 1, 4);
    form->setColumnMinimumWidth(1, 70);
    form->setRowStretch(3, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addLayout(form);
    layout->addWidget(list, 1);
    wanted_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    replacement_->setSizePolicy(wanted_->sizePolicy());

    timer_.setSingleShot(true);
    timer_.setInterval(150);
    connect(&timer_, &QTimer::timeout, this, &FindPanel::invalidate);
    connect(&editor, &Editor::levelChanged, this, [this] { timer_.start(); });
    for (const auto signal : {&Editor::focusChanged, &Editor::switched})
        connect(&editor, signal, this, &FindPanel::invalidate);
    connect(by_, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
    connect(wanted_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (by_->currentIndex() == static_cast<int>(Search::By::Type) && text.contains('='))
            by_->setCurrentIndex(static_cast<int>(Search::By::Field));
    });
    connect(wanted_, &QLineEdit::textChanged, this, &FindPanel::refresh);
    connect(wanted_, &QLineEdit::returnPressed, this, [this, list] {
        list->selectRow((list->currentIndex().row() + 1) % std::max(1, model_->rowCount({})));
    });
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) { goTo(rows.isEmpty() ? -1 : rows.first().top()); });
    connect(list, &QTableView::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
}

void FindPanel::start(const QString& type) {
    if (!type.isEmpty()) {
        by_->setCurrentIndex(static_cast<int>(Search::By::Type));
        wanted_->setText('"' + type + '"');
    }
    wanted_->setFocus();
    wanted_->selectAll();
}

Search FindPanel::search() const {
    return {static_cast<Search::By>(by_->currentIndex()), wanted_->text()};
}

void FindPanel::refresh() {
    const QStringList examples{tr("door, or /obj/machinery"), tr("holy"), tr("Part of a name"),
                               tr("open = true")};
    const QStringList replacements{tr("Another type"), tr("Another trait"), tr("Another name"),
                                   tr("Another value")};
    wanted_->setPlaceholderText(examples[by_->currentIndex()]);
    replacement_->setPlaceholderText(replacements[by_->currentIndex()]);
    level_ = editor_.level();
    const bool isAsked = !wanted_->text().trimmed().isEmpty();
    found_ = isAsked ? search().find(level_, editor_.reach()) : FoundThings();
    model_->setRowCount(found_.groups.size() + found_.objects.size());
    const std::size_t count = found_.count();
    summary_->setText(
        isAsked
            ? tr("Objects: %L1. Tiles: %L2.").arg(found_.objects.size()).arg(count - found_.objects.size())
            : tr("Text in quotes must match whole."));
    for (QPushButton* button : buttons_) button->setEnabled(count > 0);
}

QVariant FindPanel::contents(int row, int column, int role) const {
    if (role != Qt::DisplayRole && (role != Qt::DecorationRole || column > 0)) return {};
    Roles& roles = editor_.document().roles();
    const bool isGroup = row < std::ssize(found_.groups);
    if (isGroup && column > 0)
        return column == 1 ? QString() : tr("Tiles: %L1").arg(found_.groups[row].cells.size());
    if (isGroup) {
        const auto& [holder, thing, cells] = found_.groups[row];
        const bool isArea = holder.kind == Holder::Kind::Area;
        if (holder.kind == Holder::Kind::Tile)
            return role == Qt::DisplayRole
                       ? QVariant(thing.isPath() ? toQt(thing.type)
                                                 : labelOf(thing, roles.ofTileThing(thing)))
                       : spriteIcon(spriteOf(roles.ofTileThing(thing)));
        if (role == Qt::DecorationRole) return lineIcon(isArea ? "area" : "trait");
        return isArea ? toQt(areaName(thing)) : tr("Painted on tiles");
    }
    const ObjectRef& ref = found_.objects[row - found_.groups.size()];
    const Thing& thing = level_.objects.find(ref.id, ref.cell)->thing;
    if (role == Qt::DecorationRole) return spriteIcon(spriteOf(roles.ofObject(thing)));
    if (column == 0) return thing.isPath() ? toQt(thing.type) : labelOf(thing, roles.ofObject(thing));
    return toQt(column == 1 ? givenName(thing) : editor_.document().coordinates().text(ref.cell));
}

void FindPanel::goTo(int row) {
    if (row < 0) return;
    if (row < std::ssize(found_.groups)) {
        editor_.goTo(found_.groups[row].cells.first());
    } else {
        const ObjectRef ref = found_.objects[row - found_.groups.size()];
        editor_.goTo(ref.cell, {ref});
    }
}

void FindPanel::selectAll() {
    Selection selection{.objects = found_.objects};
    for (const FoundThings::Group& group : found_.groups) selection.tiles |= group.cells;
    selection.tiles &= wholeDeck(level_.size, editor_.deck());
    editor_.select(std::move(selection));
}

void FindPanel::replaceAll() {
    QString refusal;
    editor_.document().edit(tr("Replace all"), [&](Level& level) {
        refusal = search().replaceAll(level, editor_.reach(), replacement_->text().trimmed(),
                                      editor_.document().coordinates());
    });
    refresh();
    timer_.stop();
    if (!refusal.isEmpty()) summary_->setText(refusal);
}

}  // namespace bulkhead
