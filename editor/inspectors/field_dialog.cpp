#include "editor/inspectors/field_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace bulkhead {

std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates,
                                   const std::function<QString(const Fields&)>& problemOf,
                                   const std::function<bool(const FieldInfo&, const Fields&)>& applies) {
    for (const FieldInfo& field : fields) values.fillFrom({{field.name, field.initial}});
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(360);
    auto* form = new FieldForm;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addStretch();
    layout->addWidget(buttons);

    const auto present = [&] {
        std::vector<FieldInfo> shown = fields;
        if (applies) std::erase_if(shown, [&](const FieldInfo& field) { return !applies(field, values); });
        form->present(shown, {&values, 1}, coordinates);
    };
    present();
    form->focusFirst();
    QObject::connect(form, &FieldForm::edited, &dialog, [&](const FieldInfo& field, const Value& value) {
        values.set(field.name, value);
        present();
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        // Leaving a field commits what was typed in it.
        buttons->setFocus();
        if (problemOf && !form->hasProblem()) form->report(problemOf(values));
        if (!form->hasProblem()) dialog.accept();
    });
    QObject::connect(
        form, &FieldForm::reported, &dialog,
        [&] { dialog.resize(dialog.width(), layout->totalHeightForWidth(dialog.width())); },
        Qt::QueuedConnection);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(values) : std::nullopt;
}

}  // namespace bulkhead
