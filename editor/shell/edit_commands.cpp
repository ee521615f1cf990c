#include "editor/shell/edit_commands.h"

#include <QUndoGroup>

#include "editor/shell/commands.h"
#include "editor/state/object_edits.h"

namespace bulkhead {
namespace {

void addHistory(Editor& editor, QMenu* menu, QToolBar* bar) {
    auto* group = new QUndoGroup(menu);
    QAction* undo = addCommand(menu, {"undo", QObject::tr("&Undo"), Qt::CTRL | Qt::Key_Z, "undo"},
                               [group] { group->undo(); });
    QAction* redo = addCommand(menu, {"redo", QObject::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "redo"},
                               [group] { group->redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    bar->addActions({undo, redo});
    const auto refresh = [=] {
        undo->setEnabled(group->canUndo());
        redo->setEnabled(group->canRedo());
        undo->setText(QObject::tr("&Undo %1").arg(group->undoText()).trimmed());
        redo->setText(QObject::tr("&Redo %1").arg(group->redoText()).trimmed());
    };
    const auto follow = [=, &editor] {
        group->addStack(&editor.document().history());
        group->setActiveStack(&editor.document().history());
        refresh();
    };
    QObject::connect(group, &QUndoGroup::indexChanged, menu, refresh);
    QObject::connect(&editor, &Editor::switched, menu, follow);
    follow();
}

void addObjectCommands(Editor& editor, QMenu* menu) {
    const QList needSelection{
        addCommand(menu, {"duplicate", QObject::tr("Du&plicate"), Qt::CTRL | Qt::Key_J},
                   [&] { duplicateObjects(editor); }),
        addCommand(menu, {"delete", QObject::tr("&Delete"), Qt::Key_Delete}, [&] { deleteObjects(editor); })};
    addCommand(menu, {"turn", QObject::tr("&Turn Selection or Brush"), Qt::Key_Z}, [&] {
        if (!editor.selection().objects.empty()) {
            turnObjects(editor);
        } else if (Paint paint = editor.paint(); paint.kind == Paint::Kind::Object) {
            turn(paint.thing, editor.document().roles());
            editor.setPaint(paint);
        }
    });
    const auto refresh = [needSelection, &editor] {
        for (QAction* action : needSelection) action->setEnabled(!editor.selection().objects.empty());
    };
    QObject::connect(&editor, &Editor::selectionChanged, menu, refresh);
    refresh();
}

void addDeckCommands(Editor& editor, QMenu* menu) {
    QAction* add = addCommand(menu, {"add_deck", QObject::tr("&Add a Deck on Top")}, [&] {
        editor.document().edit(QObject::tr("Add a deck"),
                               [](Level& level) { level.setDeckCount(level.size.decks + 1); });
        editor.setDeck(editor.level().size.decks - 1);
    });
    QAction* remove = addCommand(menu, {"remove_deck", QObject::tr("Re&move the Top Deck")}, [&] {
        editor.document().edit(QObject::tr("Remove a deck"),
                               [](Level& level) { level.setDeckCount(level.size.decks - 1); });
    });
    const auto refresh = [=, &editor] {
        const Extent size = editor.level().size;
        add->setEnabled(!sizeProblem({size.width, size.height, size.decks + 1}));
        remove->setEnabled(size.decks > 1);
    };
    QObject::connect(&editor, &Editor::levelChanged, menu, refresh);
    refresh();
}

}  // namespace

void addEditCommands(Editor& editor, QMenu* menu, QToolBar* bar) {
    addHistory(editor, menu, bar);
    menu->addSeparator();
    addObjectCommands(editor, menu);
    menu->addSeparator();
    addDeckCommands(editor, menu);
}

}  // namespace bulkhead
