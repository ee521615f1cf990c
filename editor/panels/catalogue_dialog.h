#pragma once

#include <QDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTabBar>

#include "editor/inspectors/field_form.h"
#include "editor/panels/own_fields_box.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

/// Edits the current level's catalogue. Each change is an undo step of the level, and shows at once.
class CatalogueDialog : public QDialog {
    Q_OBJECT

public:
    CatalogueDialog(Editor& editor, QWidget* parent);

    /// With an empty `list` or `name`, it stays on the one that it showed last.
    void showEntry(const std::string& list, const std::string& name);

private:
    QLayout* makeListSide();
    QWidget* makeEntrySide();
    const CatalogueList& list() const;
    void refresh();
    void presentEntry();
    void set(const FieldInfo& field, const Value& value);
    void add(bool isCopy);
    void remove();

    Editor& editor_;
    std::string name_;
    QTabBar* lists_ = new QTabBar;
    QListWidget* entries_ = new QListWidget;
    QLabel* home_ = noteLabel();
    FieldForm* form_ = new FieldForm;
    OwnFieldsBox* ownFields_;
    QToolButton* remove_ = nullptr;
};

}  // namespace bulkhead
