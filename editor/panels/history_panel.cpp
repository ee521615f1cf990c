#include <QUndoView>

#include "editor/panels/panels.h"

namespace bulkhead {

QWidget* makeHistoryPanel(Editor& editor) {
    auto* view = new QUndoView(&editor.document().history());
    view->setObjectName("history");
    view->setAccessibleName(QObject::tr("Undo history"));
    view->setEmptyLabel(QObject::tr("As it was opened"));
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformItemSizes(true);
    view->setFocusPolicy(Qt::TabFocus);
    QObject::connect(&editor, &Editor::switched, view,
                     [view, &editor] { view->setStack(&editor.document().history()); });
    return view;
}

}  // namespace bulkhead
