#pragma once

#include <QAbstractTableModel>
#include <QTableView>
#include <functional>

namespace bulkhead {

/// A table that asks for a cell's contents only when it is seen, so it may have any number of rows.
class RowModel : public QAbstractTableModel {
public:
    using Contents = std::function<QVariant(int row, int column, int role)>;

    RowModel(int columns, Contents contents, QObject* parent)
        : QAbstractTableModel(parent), columns_(columns), contents_(std::move(contents)) {}

    void setRowCount(std::size_t count) {
        beginResetModel();
        count_ = static_cast<int>(count);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns_; }
    QVariant data(const QModelIndex& index, int role) const override {
        return contents_(index.row(), index.column(), role);
    }

private:
    int columns_;
    Contents contents_;
    int count_ = 0;
};

/// Shows whole rows of one height. The column `wide` takes the spare width.
QTableView* makeRowView(RowModel* model, const QString& id, int wide);

}  // namespace bulkhead
