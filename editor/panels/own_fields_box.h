#pragma once

#include <QListWidget>

#include "editor/inspectors/field_form.h"
#include "editor/state/editor.h"

namespace bulkhead {

/// For an object type: the defaults of its fields, and the fields that only the user's game reads.
class OwnFieldsBox : public QWidget {
    Q_OBJECT

public:
    explicit OwnFieldsBox(Editor& editor);

    /// With no name, it hides.
    void present(const std::string& type);

private:
    void change(const QString& label, const std::function<void(ObjectType&)>& edit);
    void askForField();

    Editor& editor_;
    std::string type_;
    FieldForm* defaults_ = new FieldForm;
    QMenu* removable_;
    QToolButton* remove_;
};

}  // namespace bulkhead
