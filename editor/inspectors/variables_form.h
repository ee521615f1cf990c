#pragma once

#include <QGridLayout>
#include <QLineEdit>

#include "editor/document/text.h"
#include "editor/inspectors/widgets.h"

namespace bulkhead {

/// Edits the variables of an SS13 atom, and refuses what would break the map.
class VariablesForm : public QWidget {
    Q_OBJECT

public:
    explicit VariablesForm(QWidget* parent = nullptr);

    void present(const Variables& variables);

signals:
    /// An empty value takes the variable away.
    void edited(const std::string& name, const std::string& bytes);

private:
    void submit(const QString& name, const QString& value);

    Variables shown_;
    QWidget* rows_ = nullptr;
    QLineEdit* adder_ = new QLineEdit;
    QLabel* problem_ = plainLabel();
};

void applyVariable(Thing& atom, const std::string& name, const std::string& bytes);

}  // namespace bulkhead
