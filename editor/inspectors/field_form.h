#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/inspectors/field_editor.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

/// A row for each described field, over one subject or many.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldForm(QWidget* parent = nullptr);

    /// `subjects` has the values of each thing being edited. Rows are kept while `fields` stays the same.
    void present(const std::vector<FieldInfo>& fields, std::span<const Fields> subjects,
                 const Coordinates& coordinates);

    /// Says what to call an object that a field names.
    std::function<QString(ObjectId)> nameOfObject;

    void focusFirst();

    /// Shows why a value was refused, until the next edit.
    void report(const QString& problem);
    /// Whether the last thing typed was refused.
    bool hasProblem() const { return !problem_->isHidden(); }

signals:
    void edited(const simcore::FieldInfo& field, const simcore::Value& value);
    void pickRequested(const simcore::FieldInfo& field);
    void auditionRequested(const QString& clip);
    /// It has grown by a line that says why a value was refused.
    void reported();

private:
    struct Row {
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
    };

    void rebuild(const Coordinates& coordinates);

    std::vector<FieldInfo> fields_;
    Cell shownOrigin_;
    std::vector<Row> rows_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* problem_ = new QLabel;
};

}  // namespace bulkhead
