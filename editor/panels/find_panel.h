#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

#include "editor/document/search.h"
#include "editor/state/editor.h"
#include "editor/widgets/lazy_panel.h"
#include "editor/widgets/row_model.h"

namespace bulkhead {

/// Lists the things of a type, trait, name or field, and replaces or deletes them all.
class FindPanel : public LazyPanel {
    Q_OBJECT

public:
    explicit FindPanel(Editor& editor, QWidget* parent = nullptr);

    /// Gets ready for typing. With a `type`, it finds just that.
    void start(const QString& type = {});

private:
    Search search() const;
    void refresh() override;
    QVariant contents(int row, int column, int role) const;
    void goTo(int row);
    void selectAll();
    void replaceAll();

    Editor& editor_;
    /// The level that `found_` is of.
    Level level_;
    FoundThings found_;
    QComboBox* by_ = new QComboBox;
    QLineEdit* wanted_ = new QLineEdit;
    QLineEdit* replacement_ = new QLineEdit;
    QLabel* summary_;
    QList<QPushButton*> buttons_;
    RowModel* model_;
    QTimer timer_;
};

}  // namespace bulkhead
