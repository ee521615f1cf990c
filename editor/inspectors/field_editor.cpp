#include "editor/inspectors/field_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QWheelEvent>

#include "editor/render/icon.h"
#include "simcore/base/text.h"

namespace bulkhead {
namespace {

std::optional<double> typedNumber(const QString& text) {
    return parseNumber<double>(
        text.trimmed().replace(',', '.').remove(QRegularExpression("^\\+")).toStdString());
}

/// With semicolons or spaces between the numbers, a comma is a decimal one.
std::vector<double> typedNumbers(const QString& text) {
    const bool commasSeparate = !text.trimmed().contains(QRegularExpression("[; ]"));
    std::vector<double> numbers;
    for (const QString& part :
         text.split(QRegularExpression(commasSeparate ? "," : ",? +|;"), Qt::SkipEmptyParts)) {
        const std::optional<double> number = typedNumber(part);
        if (!number || !(std::abs(*number) <= Coordinates::largest)) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// Leaves the wheel to the panel, so that scrolling past it edits nothing.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString choiceLabel(const std::string& name) {
    QString label = toQt(name).replace('_', ' ');
    return label.left(1).toUpper() + label.mid(1);
}

}  // namespace

QString valueText(const Value& value, const Coordinates& coordinates) {
    return toQt(std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, Vec2>) {
                return fmt::format("{}; {}", held.x, held.y);
            } else if constexpr (std::is_same_v<T, Cell>) {
                return coordinates.text(held);
            } else if constexpr (std::is_same_v<T, ObjectId>) {
                return held == ObjectId::None ? std::string() : toText(held);
            } else if constexpr (std::is_same_v<T, Names>) {
                return fmt::to_string(fmt::join(held, ", "));
            } else {
                return fmt::to_string(held);
            }
        },
        value));
}

tl::expected<Value, Message> parseValue(const QString& text, const FieldInfo& field,
                                        const Coordinates& coordinates) {
    // Text that does not parse stays text, which `check` then refuses in the field's own terms.
    Value value = text.toStdString();
    const std::vector<double> numbers = typedNumbers(text);
    if (const auto number = typedNumber(text); number && field.type() == FieldType::Float) {
        value = *number;
    } else if (number && field.type() == FieldType::Int && *number == std::round(*number) &&
               std::abs(*number) < 1e15) {
        value = static_cast<std::int64_t>(*number);
    } else if (field.type() == FieldType::Vector && numbers.size() == 2) {
        value = Vec2{numbers[0], numbers[1]};
    } else if (field.type() == FieldType::Tile && numbers.size() == 3) {
        return coordinates.locate({qRound(numbers[0]), qRound(numbers[1]), qRound(numbers[2])})
            .map([](Cell cell) { return Value(cell); });
    } else if (field.type() == FieldType::Names) {
        Names names;
        for (const QString& name : text.split(',')) {
            if (!name.trimmed().isEmpty()) names.push_back(name.trimmed().toStdString());
        }
        value = names;
    }
    FieldInfo labelled = field;
    labelled.name = labelOf(field).toStdString();
    return labelled.check(value);
}

FieldEditor::FieldEditor(FieldInfo field, const Coordinates& coordinates, QWidget* parent)
    : QWidget(parent), field_(std::move(field)), coordinates_(coordinates) {
    QWidget* control = nullptr;
    if (field_.type() == FieldType::Bool) {
        control = makeCheckBox();
    } else if (field_.type() == FieldType::Object) {
        control = makeLink();
    } else {
        control = field_.type() == FieldType::Text && !field_.choices.empty() ? makeChoice() : makeLine();
    }
    control->setObjectName(toQt(field_.name));
    control->setAccessibleName(labelOf(field_));
    setFocusProxy(control);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(control, 1);
    if (field_.unit.empty()) return;
    auto* unit = new QLabel(toQt(field_.unit));
    unit->setTextFormat(Qt::PlainText);
    unit->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(unit);
}

void FieldEditor::setValue(const std::optional<Value>& value) {
    show_(value && value->index() == field_.initial.index() ? value : std::nullopt);
}

QWidget* FieldEditor::makeCheckBox() {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this](bool isChecked) { emit edited(isChecked); });
    show_ = [box](const std::optional<Value>& value) {
        const Qt::CheckState state = value == Value(true) ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(value ? state : Qt::PartiallyChecked);
        box->setTristate(!value);
    };
    return box;
}

QWidget* FieldEditor::makeChoice() {
    auto* box = new ChoiceBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setPlaceholderText(tr("Mixed"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& choice : field_.choices) box->addItem(choiceLabel(choice), toQt(choice));
    connect(box, &QComboBox::activated, this, [this](int index) { emit edited(field_.choices.at(index)); });
    show_ = [box](const std::optional<Value>& value) {
        box->setCurrentIndex(value ? box->findData(toQt(std::get<std::string>(*value))) : -1);
    };
    return box;
}

QWidget* FieldEditor::makeLink() {
    auto* button = new QPushButton(lineIcon("link"), {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, &FieldEditor::pickRequested);
    show_ = [this, button](const std::optional<Value>& value) {
        const ObjectId id = value ? std::get<ObjectId>(*value) : ObjectId::None;
        const QString unset = value ? tr("Pick on map") : tr("Mixed");
        button->setText(id == ObjectId::None ? unset : nameOfObject(id).replace("&", "&&"));
    };
    return button;
}

QWidget* FieldEditor::makeLine() {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
        if (!line->isModified()) return;
        line->setModified(false);
        const auto value = parseValue(line->text(), field_, coordinates_);
        if (value) {
            emit edited(*value);
        } else {
            emit refused(toQt(value.error()));
        }
    });
    show_ = [this, line](const std::optional<Value>& value) {
        if (line->isModified()) return;
        line->setPlaceholderText(value ? QString() : tr("Mixed"));
        line->setText(value ? valueText(*value, coordinates_) : QString());
        line->setCursorPosition(0);
    };
    return line;
}

}  // namespace bulkhead
