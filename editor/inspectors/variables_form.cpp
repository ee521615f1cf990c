#include "editor/inspectors/variables_form.h"

#include "simcore/formats/dmm.h"
#include "simcore/formats/tiled.h"

namespace bulkhead {

namespace {

/// Empty for one that is not for people to edit.
QString tiledLabelOf(std::string_view variable) {
    if (variable == "@type" || variable == "@class") return VariablesForm::tr("Class");
    if (variable == "@width") return VariablesForm::tr("Width");
    if (variable == "@height") return VariablesForm::tr("Height");
    if (variable == "@rotation") return VariablesForm::tr("Rotation");
    return toQt(std::string(tiled::typeAndNameOf(variable).second));
}

/// The first type that the value fits.
QString newPropertyOf(const QString& name, const QString& value) {
    for (const char* type : {"bool:", "int:", "float:"}) {
        if (!tiledValueProblem(type + name.toStdString(), value.toStdString())) return type + name;
    }
    return "string:" + name;
}

}  // namespace

VariablesForm::VariablesForm(QWidget* parent) : QWidget(parent) {
    adder_->setObjectName("add_variable");

    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    problem_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(title_);
    layout->addWidget(adder_);
    layout->addWidget(problem_);
    connect(adder_, &QLineEdit::editingFinished, this, [this] {
        if (!adder_->isModified() || adder_->text().trimmed().isEmpty()) return;
        adder_->setModified(false);
        const QString value = adder_->text().section('=', 1);
        const QString name = adder_->text().section('=', 0, 0).trimmed();
        submit(dialect_ == Dialect::Tiled ? newPropertyOf(name, value.trimmed()) : name,
               value.trimmed().isEmpty() ? "?" : value);
        if (problem_->isHidden()) adder_->clear();
    });
}

void VariablesForm::present(const Variables& variables, Dialect dialect) {
    if (rows_ && variables == shown_ && dialect == dialect_) return;
    dialect_ = dialect;
    title_->setText(dialect == Dialect::Tiled ? tr("Properties") : tr("Variables"));
    adder_->setPlaceholderText(dialect == Dialect::Tiled ? tr("Add a property: name = value")
                                                         : tr("Add a variable: name = value"));
    adder_->setAccessibleName(adder_->placeholderText());
    shown_ = variables;
    problem_->hide();
    adder_->clear();
    if (rows_) {
        // An edit in one of its lines may be what led here.
        for (QObject* child : rows_->children()) child->disconnect(this);
        rows_->hide();
        rows_->deleteLater();
    }
    rows_ = new QWidget;
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, 78);
    for (const Variable& variable : variables) {
        const QString name = toQt(variable.name);
        const QString title = dialect == Dialect::Tiled ? tiledLabelOf(variable.name) : name;
        if (title.isEmpty()) continue;
        auto* line = new QLineEdit(toQt(variable.bytes));
        line->setObjectName("variable_" + name);
        line->setAccessibleName(title);
        line->setToolTip(tr("Clear it to take the variable away"));
        line->setCursorPosition(0);
        connect(line, &QLineEdit::editingFinished, this, [this, line, name] {
            if (!line->isModified()) return;
            line->setModified(false);
            submit(name, line->text());
        });
        QLabel* label = plainLabel(fontMetrics().elidedText(title, Qt::ElideMiddle, 120));
        label->setToolTip(plainTip(name));
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(line, row, 1);
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, rows_);
}

void VariablesForm::submit(const QString& name, const QString& value) {
    const std::string plainName = name.trimmed().toStdString();
    const std::string bytes = value.trimmed().toStdString();
    std::optional<Message> problem = bytes.empty() ? std::nullopt : valueProblem(bytes);
    if (!isVariableName(plainName)) problem = Message("A variable's name has only letters, digits and _.");
    if (dialect_ == Dialect::Tiled)
        problem = bytes.empty() ? std::nullopt : tiledValueProblem(plainName, bytes);
    problem_->setText(problem ? toQt(*problem) : QString());
    problem_->setVisible(problem.has_value());
    if (problem) scrollIntoView(problem_);
    if (!problem) emit edited(plainName, bytes);
}

void applyVariable(Thing& atom, const std::string& name, const std::string& bytes) {
    const std::string_view property = tiled::typeAndNameOf(name).second;
    if (!property.empty()) {
        std::erase_if(atom.variables, [&](const Variable& other) {
            return other.name != name && tiled::typeAndNameOf(other.name).second == property;
        });
        atom.fields.erase(property);
    }
    const auto last =
        std::ranges::find(atom.variables.rbegin(), atom.variables.rend(), name, &Variable::name);
    if (bytes.empty()) {
        eraseVariable(atom.variables, name);
    } else if (last != atom.variables.rend()) {
        last->bytes = bytes;
    } else {
        setVariable(atom.variables, name, bytes);
    }
    // A field would hide what the variable now says.
    if (name == "name") atom.fields.erase("name");
    if (name == "dir") atom.fields.erase("facing");
}

}  // namespace bulkhead
