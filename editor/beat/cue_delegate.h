#pragma once

#include <QStyledItemDelegate>

#include "editor/beat/measure_model.h"
#include "editor/widgets/label_cache.h"

namespace bulkhead {

/// Draws the cells of the measure grid, and edits them in place.
class CueDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CueDelegate(Editor& editor, MeasureModel& model, QWidget* grid)
        : QStyledItemDelegate(grid), editor_(editor), model_(model), grid_(grid) {}

    /// The row that the playhead is in, or -1.
    int playingRow = -1;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* widget, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setEditorData(QWidget* /*widget*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*widget*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {}

    /// Has the next click on the map set that parameter, if it is a tile or an object.
    void pickOnMap(const QModelIndex& index) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeActionBox(QWidget* parent, int row) const;
    QWidget* makeParameterEditor(QWidget* parent, const QModelIndex& index) const;
    void close(QWidget* widget) const;

    Editor& editor_;
    MeasureModel& model_;
    QWidget* grid_;
    mutable LabelCache labels_;
};

}  // namespace bulkhead
