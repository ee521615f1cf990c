#include "editor/panels/own_fields_box.h"

#include <QMenu>

#include "editor/inspectors/field_dialog.h"
#include "simcore/formats/dmm.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

namespace {

/// What users say of a field that they add.
struct NewField {
    std::string name;
    FieldType type = FieldType::Float;
    std::string unit;
    std::string help;
    double min = -1e9;
    double max = 1e9;
    Names choices;

    static Description<NewField> describe() {
        return Description<NewField>()
            .field(&NewField::name,
                   {.name = "name", .label = "Name", .help = "Letters, digits and _.", .required = true})
            .field(&NewField::type, {.name = "type",
                                     .label = "Type",
                                     .choices = {"yes_or_no", "whole_number", "number", "text", "vector",
                                                 "tile", "object", "list"}})
            .field(&NewField::unit, {.name = "unit", .label = "Unit"})
            .field(&NewField::help, {.name = "help", .label = "Help"})
            .field(&NewField::min, {.name = "min", .label = "At least", .min = -1e15, .max = 1e15})
            .field(&NewField::max, {.name = "max", .label = "At most", .min = -1e15, .max = 1e15})
            .field(&NewField::choices, {.name = "choices",
                                        .label = "Choices",
                                        .help = "For text that is one of a few, with commas between."});
    }

    bool isNumber() const { return type == FieldType::Int || type == FieldType::Float; }
    bool takesChoices() const { return type == FieldType::Text || type == FieldType::Names; }

    static bool applies(const FieldInfo& row, const Fields& values) {
        const NewField field = described<NewField>().make(values);
        if (row.name == "min" || row.name == "max") return field.isNumber();
        return row.name != "choices" || field.takesChoices();
    }

    FieldInfo info() const {
        const double least = std::max(min, std::min(0.0, max));
        const std::array<Value, std::variant_size_v<Value>> initials{
            false,          static_cast<std::int64_t>(std::ceil(least)),
            least,          choices.empty() ? "" : choices.front(),
            Vec2(),         Cell(),
            ObjectId::None, Names()};
        FieldInfo field{.name = name,
                        .label = choiceLabel(name).toStdString(),
                        .help = help,
                        .unit = unit,
                        .initial = initials.at(static_cast<std::size_t>(type))};
        if (isNumber()) std::tie(field.min, field.max) = std::pair(min, max);
        if (takesChoices()) field.choices = choices;
        return field;
    }
};

}  // namespace

OwnFieldsBox::OwnFieldsBox(Editor& editor) : editor_(editor), removable_(new QMenu(this)) {
    QLabel* heading = plainLabel(tr("Fields, and their defaults"));
    heading->setObjectName("heading");
    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    QToolButton* add = addIconButton(top, "add_field", "add", tr("Add a field for your own game to read"),
                                     [this] { askForField(); });
    add->setText(tr("Add a field"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    remove_ = addIconButton(top, "remove_field", "remove", tr("Remove a field, and its values"), [] {});
    remove_->setMenu(removable_);
    remove_->setPopupMode(QToolButton::InstantPopup);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(defaults_);
    connect(defaults_, &FieldForm::edited, this, [this](const FieldInfo& field, const Value& value) {
        change(tr("Set the default of %1").arg(labelOf(field)), [&](ObjectType& type) {
            type.defaults.erase(field.name);
            if (value != field.initial) type.defaults.set(field.name, value);
        });
    });
    connect(removable_, &QMenu::aboutToShow, this, [this] {
        removable_->clear();
        for (const FieldInfo& field :
             editor_.level().catalogue->find(&Catalogue::objects, type_)->ownFields) {
            removable_->addAction(labelOf(field).replace("&", "&&"), this, [this, field] {
                change(tr("Remove the field %1").arg(labelOf(field)),
                       [&](ObjectType& type) { std::erase(type.ownFields, field); });
            });
        }
    });
}

void OwnFieldsBox::present(const std::string& type) {
    type_ = type;
    setVisible(!type.empty());
    if (type.empty()) return;
    ObjectType plain = *editor_.level().catalogue->find(&Catalogue::objects, type);
    const Fields values = std::exchange(plain.defaults, {});
    std::vector<FieldInfo> fields = editor_.level().catalogue->fieldsOf(plain);
    std::erase_if(fields, [](const FieldInfo& field) { return field.name == "name"; });
    defaults_->present(fields, {&values, 1}, editor_.document().coordinates());
    remove_->setEnabled(!plain.ownFields.empty());
}

void OwnFieldsBox::change(const QString& label, const std::function<void(ObjectType&)>& edit) {
    editor_.document().edit(label, [&, name = type_](Level& level) {
        changeEntry(level, CatalogueList::named("objects"), name,
                    [&](CatalogueEntry& entry) { edit(static_cast<ObjectType&>(entry)); });
    });
}

void OwnFieldsBox::askForField() {
    const FieldList fields = described<NewField>().fields();
    const Catalogue catalogue = *editor_.level().catalogue;
    const auto problemOf = [&](const Fields& values) -> QString {
        const FieldInfo field = described<NewField>().make(values).info();
        if (!isVariableName(field.name)) return tr("Give it a name of letters, digits and _.");
        if (findField(catalogue.fieldsOf(*catalogue.find(&Catalogue::objects, type_)), field.name))
            return tr("It has a field of that name already.");
        return field.check(field.initial) ? QString() : tr("No number lies in that range.");
    };
    const auto values = askForFields(this, tr("New field"), {fields.begin(), fields.end()}, {},
                                     editor_.document().coordinates(), problemOf, NewField::applies);
    if (values)
        change(tr("Add a field"), [&](ObjectType& type) {
            type.ownFields.push_back(described<NewField>().make(*values).info());
        });
}

}  // namespace bulkhead
