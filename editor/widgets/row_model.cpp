#include "editor/widgets/row_model.h"

#include <QHeaderView>

namespace bulkhead {

QTableView* makeRowView(RowModel* model, const QString& id, int wide) {
    auto* view = new QTableView;
    view->setObjectName(id);
    view->setModel(model);
    view->setFrameShape(QFrame::NoFrame);
    view->setShowGrid(false);
    view->setMinimumHeight(50);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setIconSize({18, 18});
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 7);
    view->horizontalHeader()->hide();
    view->horizontalHeader()->setDefaultSectionSize(130);
    view->horizontalHeader()->setSectionResizeMode(wide, QHeaderView::Stretch);
    return view;
}

}  // namespace bulkhead
