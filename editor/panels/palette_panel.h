#pragma once

#include <QLineEdit>
#include <QTreeWidget>

#include "editor/state/editor.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

/// Lists what can be painted: the catalogue, the level's own areas and foreign types, and stamps.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Editor& editor, QWidget* parent = nullptr);

signals:
    /// With an empty name, no entry in particular.
    void catalogueWanted(const std::string& list, const std::string& name);
    void searchWanted(const QString& type);

private:
    void fill();
    void fillAreas();
    void fillStamps();
    void fillForeignTypes();
    QTreeWidgetItem* group(const QString& name);
    QTreeWidgetItem* add(QTreeWidgetItem* heading, const Paint& paint, const QString& label = {});
    void filter();
    void pick(const QTreeWidgetItem* item);
    void showCurrent();
    void showMenu(QPoint position);

    Editor& editor_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* tree_ = new QTreeWidget;
    QLabel* noMatch_ = noteLabel(tr("Nothing in the palette has that name."));
    /// Offers the path that has been typed.
    QTreeWidgetItem* typed_ = nullptr;
    std::size_t areaCount_ = 0;
    std::optional<Roles> filledFor_;
};

}  // namespace bulkhead
