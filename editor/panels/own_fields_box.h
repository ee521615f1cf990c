#pragma once

#include <QListWidget>

#include "editor/inspectors/field_form.h"
#include "editor/state/editor.h"
#include "simcore/level/catalogue_list.h"

namespace bulkhead {

/// For an object type: the defaults of its fields, and the fields that only the user's game reads. For a game
/// action: its parameters.
class OwnFieldsBox : public QWidget {
    Q_OBJECT

public:
    explicit OwnFieldsBox(Editor& editor);

    /// For an entry of any other list, it hides.
    void present(const CatalogueList& list, const std::string& name);

private:
    bool isAction() const { return list_->key == "actions"; }
    const CatalogueEntry& entry() const;
    /// With the defaults that they have before the entry's own.
    std::vector<FieldInfo> allFields() const;
    void change(const QString& label, const std::function<void(CatalogueEntry&)>& edit);
    void askForField();

    Editor& editor_;
    const CatalogueList* list_ = nullptr;
    std::string name_;
    FieldForm* defaults_ = new FieldForm;
    QMenu* removable_;
    QToolButton* remove_;
};

}  // namespace bulkhead
