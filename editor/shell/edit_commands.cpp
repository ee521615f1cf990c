#include "editor/shell/edit_commands.h"

#include <QUndoGroup>

#include "editor/document/shapes.h"
#include "editor/document/shelf.h"
#include "editor/shell/shelving.h"
#include "editor/state/clipboard.h"
#include "editor/state/score_selection.h"
#include "editor/state/selection_edits.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {
namespace {

void addHistory(Editor& editor, QMenu* menu, QToolBar* bar) {
    auto* group = new QUndoGroup(menu);
    QAction* undo = addCommand(menu, {"undo", QObject::tr("&Undo"), Qt::CTRL | Qt::Key_Z, "undo"},
                               [group] { group->undo(); });
    QAction* redo = addCommand(
        menu, {"redo", QObject::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "redo", Qt::CTRL | Qt::Key_Y},
        [group] { group->redo(); });

    bar->addActions({undo, redo});
    const auto refresh = [=] {
        undo->setEnabled(group->canUndo());
        redo->setEnabled(group->canRedo());
        undo->setText(QObject::tr("&Undo %1").arg(group->undoText().replace("&", "&&")).trimmed());
        redo->setText(QObject::tr("&Redo %1").arg(group->redoText().replace("&", "&&")).trimmed());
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

void askToKeepStamp(Editor& editor, QWidget* window) {
    std::optional<Level> stamp = selectedStamp(editor);
    if (!stamp) stamp = *editor.paint().stamp;
    const QString name = askToShelve(window, Shelf::stamps(), QObject::tr("Keep as a stamp"), *stamp);
    if (name.isEmpty()) return;
    emit editor.stampsChanged();
    editor.choosePaint(Paint::of(std::move(*stamp), name.toStdString()));
}

void addClipboard(Editor& editor, QMenu* menu) {
    const auto add = [&](const Command& command, void (*onMap)(Editor&), void (*inScore)(Editor&)) {
        return addCommand(menu, command, [=, &editor] { (editor.isComposing() ? inScore : onMap)(editor); });
    };
    const auto cutCues = [](Editor& each) {
        copyCues(each);
        deleteCues(each);
    };
    QList needSelection{
        add({"cut", QObject::tr("Cu&t"), Qt::CTRL | Qt::Key_X}, cutSelection, cutCues),
        add({"copy", QObject::tr("&Copy"), Qt::CTRL | Qt::Key_C, "copy"}, copySelection, copyCues)};
    add({"paste", QObject::tr("&Paste"), Qt::CTRL | Qt::Key_V}, paste, pasteCues);
    add({"paste_in_place", QObject::tr("Paste &in Place"), Qt::CTRL | Qt::SHIFT | Qt::Key_V}, pasteInPlace,
        pasteCues);
    needSelection << add({"duplicate", QObject::tr("Dup&licate"), Qt::CTRL | Qt::Key_J}, duplicateSelection,
                         duplicateCues)
                  << add({"delete", QObject::tr("&Delete"), Qt::Key_Delete, "remove", Qt::Key_Backspace},
                         deleteSelection, deleteCues);
    QAction* keep = addCommand(menu, {"keep_stamp", QObject::tr("&Keep as a Stamp…")},
                               [menu, &editor] { askToKeepStamp(editor, menu->parentWidget()); });
    const auto refresh = [needSelection, keep, &editor] {
        for (QAction* action : needSelection)
            action->setEnabled(editor.isComposing() || !editor.selection().empty());
        const auto isHere = [&](const ObjectRef& ref) { return ref.cell.z == editor.deck(); };
        keep->setEnabled(!editor.selection().tiles.empty() ||
                         std::ranges::any_of(editor.selection().objects, isHere) || editor.paint().stamp);
    };
    for (const auto signal :
         {&Editor::selectionChanged, &Editor::paintChanged, &Editor::deckChanged, &Editor::regionChanged})
        QObject::connect(&editor, signal, menu, refresh);
    refresh();
}

void addTurns(Editor& editor, QMenu* menu) {
    const auto add = [&](const Command& command, Turn turn) {
        addCommand(menu, command, [turn, &editor] {
            if (editor.selection().empty() || (editor.isPainting && editor.selection().objects.empty())) {
                editor.setPaint(editor.paint().turned(turn, editor.document().roles()));
            } else {
                turnSelection(editor, turn);
            }
        });
    };
    add({"turn", QObject::tr("Turn Ri&ght"), Qt::Key_Z, "turn"}, Turn::Right);
    add({"turn_left", QObject::tr("Turn L&eft"), Qt::SHIFT | Qt::Key_Z}, Turn::Left);
    add({"flip_across", QObject::tr("Flip &Horizontally"), Qt::Key_X, "flip"}, Turn::FlipAcross);
    add({"flip_down", QObject::tr("Flip &Vertically"), Qt::Key_Y}, Turn::FlipDown);
}

void addSelecting(Editor& editor, QMenu* menu) {
    const auto deck = [&editor] { return wholeDeck(editor.level().size, editor.deck()); };
    addCommand(menu, {"select_all", QObject::tr("Select &All"), Qt::CTRL | Qt::Key_A}, [deck, &editor] {
        if (editor.isComposing()) {
            selectAllCues(editor);
        } else {
            editor.select({.tiles = deck()});
        }
    });
    addCommand(menu, {"select_none", QObject::tr("Select &None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A},
               [&editor] { editor.select({}); });
    addCommand(menu, {"invert", QObject::tr("Invert the &Selection"), Qt::CTRL | Qt::Key_I},
               [deck, &editor] { editor.select({.tiles = deck() -= editor.selection().tiles}); });
}

}  // namespace

void addEditCommands(Editor& editor, QMenu* menu, QToolBar* bar) {
    addHistory(editor, menu, bar);
    for (const auto add : {addClipboard, addTurns, addSelecting}) {
        menu->addSeparator();
        add(editor, menu);
    }
    menu->addSeparator();
}

}  // namespace bulkhead
