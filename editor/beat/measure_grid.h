#pragma once

#include <QTableView>

#include "editor/beat/cue_delegate.h"

namespace bulkhead {

/// One measure, slot by slot, with each action and its parameters edited in place.
class MeasureGrid : public QTableView {
    Q_OBJECT

public:
    explicit MeasureGrid(Editor& editor);

    MeasureModel& measure() { return model_; }
    /// Takes the keyboard, and starts an action's name with that text unless it is empty.
    void begin(const QString& typed);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEditor(QWidget* widget, QAbstractItemDelegate::EndEditHint hint) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void follow();
    void fitColumns();
    void followPlayhead();
    void goTo(int row, int column);
    void goToBar(int track, int bar, bool atEnd);
    bool handleKey(const QKeyEvent& event);

    Editor& editor_;
    MeasureModel model_{editor_, this};
    CueDelegate delegate_{editor_, model_, this};
    /// While one of the view's selection and the editor's is being made to match the other.
    bool isMatching_ = false;
    /// The open editor is for a row that was added for it.
    bool isAdding_ = false;
};

}  // namespace bulkhead
