#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/inspectors/field_editor.h"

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
    /// Whether the last thing typed was refused.
    bool hasProblem() const { return !problem_->isHidden(); }

signals:
    void edited(const simcore::FieldInfo& field, const simcore::Value& value);
    void pickRequested(const simcore::FieldInfo& field);

private:
    struct Row {
        QLabel* label;
        FieldEditor* editor;
        QToolButton* reset;
    };

    void rebuild(const Coordinates& coordinates);
    void report(const QString& problem);

    std::vector<FieldInfo> fields_;
    Cell shownOrigin_;
    std::vector<Row> rows_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* problem_ = new QLabel;
};

/// For text that users wrote, which a label would otherwise read as HTML.
QLabel* plainLabel(const QString& text = {});

}  // namespace bulkhead
