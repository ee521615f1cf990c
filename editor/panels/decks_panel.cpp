#include <QHeaderView>
#include <QTreeWidget>

#include "editor/panels/deck_edits.h"
#include "editor/panels/panels.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class DecksPanel : public QWidget {
public:
    explicit DecksPanel(Editor& editor) : editor_(editor) {
        list_->setObjectName("decks");
        list_->setAccessibleName(QObject::tr("Decks"));
        list_->setToolTip(QObject::tr("Double-click a deck to name it"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        list_->setFocusPolicy(Qt::TabFocus);
        list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        auto* buttons = new QHBoxLayout;
        layout->setContentsMargins(6, 6, 6, 2);
        layout->setSpacing(2);
        layout->addWidget(list_);
        layout->addLayout(buttons);
        add_ = addIconButton(buttons, "new_deck", "add", QObject::tr("Add a deck above this one"),
                             [&] { addDeck(editor); });
        add_->setText(QObject::tr("Add a deck"));
        add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addStretch();
        raise_ = addIconButton(buttons, "raise_deck", "up", QObject::tr("Move this deck up"),
                               [&] { moveDeck(editor, 1); });
        lower_ = addIconButton(buttons, "lower_deck", "down", QObject::tr("Move this deck down"),
                               [&] { moveDeck(editor, -1); });
        remove_ = addIconButton(buttons, "drop_deck", "remove", QObject::tr("Remove this deck"),
                                [&] { removeDeck(editor); });

        connect(list_, &QTreeWidget::currentItemChanged, this,
                [this](QTreeWidgetItem* item) { editor_.setDeck(deckOf(item)); });
        connect(list_, &QTreeWidget::itemActivated, this,
                [this](QTreeWidgetItem* item) { list_->editItem(item, 1); });
        connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
            editor_.document().edit(QObject::tr("Name a deck"), [&](Level& level) {
                level.deckNames[deckOf(item)] = item->text(1).trimmed().toStdString();
            });
        });
        connect(&editor, &Editor::deckChanged, this, &DecksPanel::refresh);
        connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
            if (changes.structure || changes.settings) refresh();
        });
        refresh();
    }

private:
    int deckOf(QTreeWidgetItem* item) const {
        return list_->topLevelItemCount() - 1 - list_->indexOfTopLevelItem(item);
    }

    void refresh() {
        const QSignalBlocker quiet(list_);
        const Level& level = editor_.level();
        const int count = level.size.decks;
        while (list_->topLevelItemCount() > count) delete list_->topLevelItem(0);
        while (list_->topLevelItemCount() < count)
            (new QTreeWidgetItem(list_))
                ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        for (int z = 0; z < count; ++z) {
            QTreeWidgetItem* item = list_->topLevelItem(count - 1 - z);
            item->setText(
                0, QObject::tr("Deck %1").arg(editor_.document().coordinates().shown({0, 0, z}).z) + "  ");
            item->setText(1, toQt(level.deckNames[z]));
            item->setSizeHint(1, {0, 24});
            if (z == editor_.deck()) list_->setCurrentItem(item);
        }
        add_->setEnabled(canAddDeck(level));
        raise_->setEnabled(editor_.deck() < count - 1);
        lower_->setEnabled(editor_.deck() > 0);
        remove_->setEnabled(count > 1);
    }

    Editor& editor_;
    QTreeWidget* list_ = new QTreeWidget;
    QToolButton* add_;
    QToolButton* raise_;
    QToolButton* lower_;
    QToolButton* remove_;
};

}  // namespace

QWidget* makeDecksPanel(Editor& editor) {
    return new DecksPanel(editor);
}

}  // namespace bulkhead
