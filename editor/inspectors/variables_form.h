#pragma once

#include <QGridLayout>
#include <QLineEdit>

#include "editor/document/text.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

/// Edits the variables of an SS13 atom or the properties of a Tiled object, and refuses what would break the
/// map.
class VariablesForm : public QWidget {
    Q_OBJECT

public:
    explicit VariablesForm(QWidget* parent = nullptr);

    enum class Dialect : std::uint8_t { Dmm, Tiled };

    void present(const Variables& variables, Dialect dialect = Dialect::Dmm);

signals:
    /// An empty value takes the variable away.
    void edited(const std::string& name, const std::string& bytes);

private:
    void submit(const QString& name, const QString& value);

    Variables shown_;
    Dialect dialect_ = Dialect::Dmm;
    QWidget* rows_ = nullptr;
    QLabel* title_ = noteLabel();
    QLineEdit* adder_ = new QLineEdit;
    QLabel* problem_ = plainLabel();
};

void applyVariable(Thing& atom, const std::string& name, const std::string& bytes);

}  // namespace bulkhead
