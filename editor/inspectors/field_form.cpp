#include "editor/inspectors/field_form.h"

#include "editor/render/icon.h"

namespace bulkhead {
namespace {

QString helpOf(const FieldInfo& field, const Coordinates& coordinates) {
    QStringList lines{localText(field.help)};
    if (field.min != FieldInfo().min && field.max != FieldInfo().max) {
        lines << QObject::tr("From %1 to %2 %3").arg(field.min).arg(field.max).arg(localText(field.unit));
    }
    if (const QString initial = valueText(field.initial, coordinates); !initial.isEmpty())
        lines << QObject::tr("Default: %1").arg(initial);
    return plainTip(lines.join('\n').trimmed());
}

}  // namespace

FieldForm::FieldForm(QWidget* parent) : QWidget(parent) {
    problem_->setTextFormat(Qt::PlainText);
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    problem_->hide();
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(0, 78);
    grid_->setVerticalSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(grid_);
    layout->addWidget(problem_);
}

void FieldForm::present(const std::vector<FieldInfo>& fields, std::span<const Fields> subjects,
                        const Coordinates& coordinates) {
    if (fields != fields_ || coordinates.shown({}) != shownOrigin_) {
        fields_ = fields;
        shownOrigin_ = coordinates.shown({});
        rebuild(coordinates);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const FieldInfo& field = fields_[i];
        const auto valueIn = [&](const Fields& values) -> const Value& {
            return values.find(field.name) ? *values.find(field.name) : field.initial;
        };
        std::optional<Value> common = subjects.empty() ? field.initial : valueIn(subjects.front());
        if (!std::ranges::all_of(subjects, [&](const Fields& values) { return valueIn(values) == common; }))
            common.reset();
        rows_[i].editor->setValue(common);
        rows_[i].reset->setVisible(common != field.initial && !field.required);
    }
}

void FieldForm::focusFirst() {
    if (!rows_.empty()) rows_.front().editor->setFocus(Qt::TabFocusReason);
}

void FieldForm::rebuild(const Coordinates& coordinates) {
    for (const Row& row : std::exchange(rows_, {})) {
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.reset}) {
            // An edit in one of these may be what led here.
            widget->disconnect(this);
            widget->setParent(nullptr);
            widget->deleteLater();
        }
    }
    report({});
    for (const FieldInfo& field : fields_) {
        const Row row{plainLabel(labelOf(field)), new FieldEditor(field, coordinates), new QToolButton};
        row.label->setToolTip(helpOf(field, coordinates));
        row.editor->setToolTip(row.label->toolTip());
        row.reset->setIcon(lineIcon("reset"));
        row.reset->setIconSize({14, 14});
        row.reset->setAutoRaise(true);
        row.reset->setObjectName("reset_" + toQt(field.name));
        row.reset->setToolTip(tr("Reset to default"));
        row.reset->setAccessibleName(labelOf(field) + ": " + row.reset->toolTip());
        QSizePolicy policy = row.reset->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        row.reset->setSizePolicy(policy);

        const auto set = [this, field](const Value& value) {
            report({});
            emit edited(field, value);
        };
        connect(row.editor, &FieldEditor::edited, this, set);
        connect(row.editor, &FieldEditor::pickRequested, this, [this, field] { emit pickRequested(field); });
        if (nameOfObject) row.editor->nameOfObject = nameOfObject;
        connect(row.editor, &FieldEditor::refused, this, &FieldForm::report);
        connect(row.editor, &FieldEditor::auditionRequested, this, &FieldForm::auditionRequested);
        connect(row.reset, &QToolButton::clicked, this, [set, initial = field.initial] { set(initial); });
        const auto line = static_cast<int>(rows_.size());
        grid_->addWidget(row.label, line, 0);
        grid_->addWidget(row.editor, line, 1);
        grid_->addWidget(row.reset, line, 2);
        rows_.push_back(row);
    }
}

void FieldForm::report(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    if (!problem.isEmpty()) emit reported();
}

}  // namespace bulkhead
