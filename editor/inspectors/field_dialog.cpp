#include "editor/inspectors/field_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace bulkhead {

std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates,
                                   const std::function<QString(const Fields&)>& problemOf) {
    return askForChangingFields(
        parent, title, [&](const Fields&) { return fields; }, std::move(values), coordinates, problemOf);
}

std::optional<Fields> askForChangingFields(
    QWidget* parent, const QString& title,
    const std::function<std::vector<FieldInfo>(const Fields&)>& fieldsFor, Fields values,
    const Coordinates& coordinates, const std::function<QString(const Fields&)>& problemOf) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    // A title bar also has the program's name, and buttons.
    dialog.setMinimumWidth(std::clamp(dialog.fontMetrics().horizontalAdvance(title) * 9 / 8 + 220, 360, 640));
    auto* form = new FieldForm;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addStretch();
    layout->addWidget(buttons);

    const auto present = [&] {
        std::vector<FieldInfo> shown;
        // A field that gets its default may bring others.
        for (std::vector<FieldInfo> fields = fieldsFor(values); fields != shown; fields = fieldsFor(values)) {
            shown = std::move(fields);
            for (const FieldInfo& field : shown) {
                if (!values.find(field.name) || !field.check(*values.find(field.name)))
                    values.set(field.name, field.initial);
            }
        }
        const QWidget* focused = dialog.focusWidget();
        const QString focusedName = focused ? focused->objectName() : QString();
        form->present(shown, {&values, 1}, coordinates);
        if (auto* again = focusedName.isEmpty() ? nullptr : form->findChild<QWidget*>(focusedName))
            again->setFocus();
        QWidget* last = nullptr;
        for (QWidget* each : form->findChildren<FieldEditor*>()) {
            if (QWidget* before = std::exchange(last, each)) QWidget::setTabOrder(before, each);
        }
        if (last) QWidget::setTabOrder(last, buttons->button(QDialogButtonBox::Ok));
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
