#include "editor/beat/measure_grid.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QScopedValueRollback>

#include "editor/beat/cue_looks.h"
#include "editor/state/score_selection.h"

namespace bulkhead {

MeasureGrid::MeasureGrid(Editor& editor) : editor_(editor) {
    setObjectName("measure_grid");
    setAccessibleName(tr("Measure"));
    setModel(&model_);
    setItemDelegate(&delegate_);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ContiguousSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(16);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    connect(&editor, &Editor::levelChanged, this, &MeasureGrid::follow);
    connect(&editor, &Editor::regionChanged, this, &MeasureGrid::follow);
    connect(&editor, &Editor::timeChanged, this, &MeasureGrid::followPlayhead);
}

void MeasureGrid::follow() {
    if (isMatching_ || (!isVisible() && model_.rows().empty())) return;
    const QScopedValueRollback matching(isMatching_, true);
    const int oldRow = currentIndex().row();
    const int column = std::max<int>(currentIndex().column(), MeasureModel::ActionName);
    const std::pair oldPlace(model_.track(), model_.bar());
    model_.refresh();
    // An open editor belongs to the measure that was shown.
    if (oldPlace != std::pair(model_.track(), model_.bar())) reset();
    fitColumns();
    const std::vector<MeasureModel::Row>& rows = model_.rows();
    if (rows.empty()) return;
    const Region& region = editor_.region();
    const auto rowFrom = [&](Tick tick, Tick MeasureModel::Row::* edge) {
        return static_cast<int>(std::ranges::lower_bound(rows, tick - model_.start(), {}, edge) -
                                rows.begin());
    };
    int first = std::min<int>(rowFrom(region.from + 1, &MeasureModel::Row::end), std::ssize(rows) - 1);
    int last = std::max(first, rowFrom(region.to, &MeasureModel::Row::tick) - 1);
    const int row = oldRow >= first && oldRow <= last && oldPlace == std::pair(model_.track(), model_.bar())
                        ? oldRow
                        : first;
    if (rows[first].tick == rows[last].tick) first = last = row;
    const int lastColumn = model_.columnCount({}) - 1;
    selectionModel()->setCurrentIndex(model_.index(row, std::min(column, lastColumn)),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select({model_.index(first, 0), model_.index(last, lastColumn)},
                             QItemSelectionModel::ClearAndSelect);
}

void MeasureGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    const QItemSelection all = selectionModel()->selection();
    if (isMatching_ || all.isEmpty()) return;
    const QScopedValueRollback matching(isMatching_, true);
    const int first = std::ranges::min(all, {}, &QItemSelectionRange::top).top();
    const int last = std::ranges::max(all, {}, &QItemSelectionRange::bottom).bottom();
    const Tick length = editor_.playback().tempoMap().lengthOf(model_.bar());
    // One past the end of the bar would take the grid to the next.
    const Tick from = std::min(model_.rows()[first].tick, length - 1);
    editor_.setRegion({model_.track(), 1, model_.start() + from,
                       model_.start() + std::min(model_.rows()[last].end, length)});
}

void MeasureGrid::fitColumns() {
    const int unit = fontMetrics().horizontalAdvance('0');
    setColumnWidth(MeasureModel::Position, 8 * unit);
    setColumnWidth(MeasureModel::ActionName, 13 * unit);
    const int parameters = model_.columnCount({}) - MeasureModel::FirstParameter;
    for (int i = 0; i < parameters; ++i)
        setColumnWidth(MeasureModel::FirstParameter + i,
                       std::max(9 * unit, (viewport()->width() - 21 * unit) / parameters));
}

void MeasureGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void MeasureGrid::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    follow();
}

void MeasureGrid::followPlayhead() {
    if (!isVisible()) return;
    const Playback& playback = editor_.playback();
    const Tick tick = playback.tempoMap().tickAt(playback.time()) - model_.start();
    const auto row = std::ranges::upper_bound(model_.rows(), tick, {}, &MeasureModel::Row::end);
    const bool isHere =
        playback.state() != Playback::State::Stopped && tick >= 0 && row != model_.rows().end();
    const int now = isHere ? static_cast<int>(row - model_.rows().begin()) : -1;
    const int old = std::exchange(delegate_.playingRow, now);
    for (const int each : {old, now}) {
        if (old != now && each >= 0)
            viewport()->update(0, rowViewportPosition(each), width(), rowHeight(each));
    }
}

void MeasureGrid::begin(const QString& typed) {
    setFocus();
    follow();
    if (typed.isEmpty() || !currentIndex().isValid()) return;
    selectionModel()->setCurrentIndex(currentIndex().siblingAtColumn(MeasureModel::ActionName),
                                      QItemSelectionModel::NoUpdate);
    QKeyEvent event(QEvent::KeyPress, typed[0].toUpper().unicode(), {}, typed);
    keyPressEvent(&event);
}

void MeasureGrid::goTo(int row, int column) {
    setCurrentIndex(model_.index(row, column));
}

void MeasureGrid::goToBar(int track, int bar, bool atEnd) {
    if (bar < 0) return;
    const TempoMap& map = editor_.playback().tempoMap();
    const Tick kept = std::min(model_.rows()[currentIndex().row()].tick, map.lengthOf(bar) - 1);
    const Tick from =
        map.gridBefore(map.startOf(bar) + (atEnd ? map.lengthOf(bar) - 1 : kept), editor_.grid());
    editor_.setRegion({track, 1, from, map.gridAfter(from, editor_.grid())});
}

bool MeasureGrid::handleKey(const QKeyEvent& event) {
    const QModelIndex index = currentIndex();
    const int key = event.key();
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const bool isReturn = key == Qt::Key_Return || key == Qt::Key_Enter;
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (key == Qt::Key_Insert || (isReturn && modifiers == Qt::ShiftModifier)) {
        goTo(model_.addBelow(index.row()), MeasureModel::ActionName);
        edit(currentIndex());
        isAdding_ = currentIndex().row() != index.row();
    } else if (key == Qt::Key_Delete) {
        model_.remove(index.row());
    } else if (key == Qt::Key_Backspace && index.column() >= MeasureModel::FirstParameter) {
        model_.reset(index);
    } else if (down != 0 && modifiers == Qt::AltModifier) {
        goTo(model_.shift(index.row(), down), index.column());
    } else if (down != 0 && modifiers == Qt::ControlModifier) {
        goToBar(model_.track() + down, model_.bar(), false);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        goToBar(model_.track(), model_.bar() + (key == Qt::Key_PageUp ? -1 : 1), false);
    } else if (down < 0 && !modifiers && index.row() == 0) {
        goToBar(model_.track(), model_.bar() - 1, true);
    } else if (down > 0 && !modifiers && index.row() == model_.rowCount({}) - 1) {
        const Tick next = editor_.playback().tempoMap().startOf(model_.bar() + 1);
        editor_.setRegion({model_.track(), 1, next, next + editor_.grid()});
    } else if (isReturn || isTyping(event)) {
        if (!(index.flags() & Qt::ItemIsEditable))
            selectionModel()->setCurrentIndex(index.siblingAtColumn(MeasureModel::ActionName),
                                              QItemSelectionModel::NoUpdate);
        edit(currentIndex(), isReturn ? EditKeyPressed : AnyKeyPressed,
             isReturn ? nullptr : const_cast<QKeyEvent*>(&event));
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && !modifiers) {
        const int column = std::clamp<int>(index.column() + (key == Qt::Key_Left ? -1 : 1),
                                           MeasureModel::ActionName, model_.columnCount({}) - 1);
        selectionModel()->setCurrentIndex(index.siblingAtColumn(column), QItemSelectionModel::NoUpdate);
    } else {
        return false;
    }
    return true;
}

void MeasureGrid::mousePressEvent(QMouseEvent* event) {
    // A click within several rows only narrows the selection, or what is chosen next would go into them all.
    setEditTriggers(editTriggers().setFlag(SelectedClicked, selectionModel()->selectedRows().size() == 1));
    QTableView::mousePressEvent(event);
}

void MeasureGrid::closeEditor(QWidget* widget, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(widget, hint);
    if (std::exchange(isAdding_, false) && hint == QAbstractItemDelegate::RevertModelCache)
        editor_.document().history().undo();
}

void MeasureGrid::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState && !hasFocus()) return;
    if (event->key() == Qt::Key_Space) {
        editor_.playback().toggle();
    } else if (event->key() == Qt::Key_Escape && editor_.isPicking()) {
        editor_.pickAt(std::nullopt);
    } else if (event->key() == Qt::Key_Escape) {
        if (auto* arrangement = window()->findChild<QWidget*>("arrangement")) arrangement->setFocus();
    } else if (!currentIndex().isValid() || !handleKey(*event)) {
        QTableView::keyPressEvent(event);
    }
}

bool MeasureGrid::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) editor_.setComposing(true);
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        constexpr std::array own{Qt::Key_Delete, Qt::Key_PageUp, Qt::Key_PageDown};
        const bool resets =
            key.key() == Qt::Key_Backspace && currentIndex().column() >= MeasureModel::FirstParameter;
        if (isTyping(key) || resets || std::ranges::contains(own, key.key())) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

}  // namespace bulkhead
