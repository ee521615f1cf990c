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

/// Leaves the wheel to the panel, so that scrolling past it edits nothing.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

QString choiceLabel(const std::string& name) {
    QString label = toQt(name).replace('_', ' ');
    return localText((label.left(1).toUpper() + label.mid(1)).toStdString());
}

FieldEditor::FieldEditor(FieldInfo field, const Coordinates& coordinates, QWidget* parent)
    : QWidget(parent), field_(std::move(field)), coordinates_(coordinates) {
    QWidget* control = makeControl();
    control->setObjectName(toQt(field_.name));
    control->setAccessibleName(labelOf(field_));
    setFocusProxy(control);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(control, 1);
    if (field_.unit.empty()) return;
    auto* unit = new QLabel(localText(field_.unit));
    unit->setTextFormat(Qt::PlainText);
    unit->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(unit);
}

QWidget* FieldEditor::makeControl() {
    if (field_.type() == FieldType::Bool) return makeCheckBox();
    if (field_.type() == FieldType::Object) return makeLink();
    if (field_.textKind == TextKind::Colour) return makeColour();
    if (field_.textKind == TextKind::Picture) return makePicture();
    if (field_.textKind == TextKind::Sound)
        return field_.type() == FieldType::Names ? makeClips() : makeClip();
    if (field_.choices.empty()) return makeLine();
    return field_.type() == FieldType::Names ? makeChoices() : makeChoice();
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
    for (const std::string& choice : field_.choices)
        box->addItem(choice.empty() ? tr("None") : choiceLabel(choice), toQt(choice));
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
