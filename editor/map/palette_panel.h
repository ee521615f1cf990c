#pragma once

#include <QLineEdit>
#include <QTreeWidget>

#include "editor/state/editor.h"

namespace bulkhead {

/// Lists what can be painted, from the level's catalogue.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Editor& editor, QWidget* parent = nullptr);

signals:
    /// The user has chosen an entry.
    void picked();

private:
    void fill();
    void addEntry(const QString& group, const CatalogueEntry& entry, Paint::Kind kind);
    void filter();
    void pick(const QTreeWidgetItem* item);
    void showCurrent();

    Editor& editor_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* tree_ = new QTreeWidget;
};

}  // namespace bulkhead
