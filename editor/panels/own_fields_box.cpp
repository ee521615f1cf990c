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

    static std::vector<FieldInfo> rowsFor(const Fields& values) {
        const NewField field = described<NewField>().make(values);
        std::vector<FieldInfo> rows;
        std::ranges::copy_if(
            described<NewField>().fields(), std::back_inserter(rows), [&](const FieldInfo& row) {
                return row.name == "min" || row.name == "max" ? field.isNumber()
                                                              : row.name != "choices" || field.takesChoices();
            });
        return rows;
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

/// `Entry` is `CatalogueEntry`, const or not.
template <class Entry>
auto& ownFieldsOf(Entry& entry, bool isAction) {
    using Action = std::conditional_t<std::is_const_v<Entry>, const GameAction, GameAction>;
    using Type = std::conditional_t<std::is_const_v<Entry>, const ObjectType, ObjectType>;
    return isAction ? static_cast<Action&>(entry).parameters : static_cast<Type&>(entry).ownFields;
}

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
        change(tr("Set the default of %1").arg(labelOf(field)), [&](CatalogueEntry& entry) {
            if (isAction()) {
                std::ranges::find(ownFieldsOf(entry, true), field.name, &FieldInfo::name)->initial = value;
                return;
            }
            Fields& defaults = static_cast<ObjectType&>(entry).defaults;
            defaults.erase(field.name);
            if (value != field.initial) defaults.set(field.name, value);
        });
    });
    connect(removable_, &QMenu::aboutToShow, this, [this] {
        removable_->clear();
        for (const FieldInfo& field : ownFieldsOf(entry(), isAction())) {
            removable_->addAction(labelOf(field).replace("&", "&&"), this, [this, field] {
                change(tr("Remove the field %1").arg(labelOf(field)),
                       [&](CatalogueEntry& entry) { std::erase(ownFieldsOf(entry, isAction()), field); });
            });
        }
    });
}

void OwnFieldsBox::present(const CatalogueList& list, const std::string& name) {
    list_ = &list;
    name_ = name;
    setVisible(list.key == "objects" || isAction());
    if (isHidden()) return;
    std::vector<FieldInfo> fields = allFields();
    if (!isAction()) std::erase_if(fields, [](const FieldInfo& field) { return field.name == "name"; });
    const Fields values = isAction() ? Fields() : static_cast<const ObjectType&>(entry()).defaults;
    defaults_->present(fields, {&values, 1}, editor_.document().coordinates());
    remove_->setEnabled(!ownFieldsOf(entry(), isAction()).empty());
}

const CatalogueEntry& OwnFieldsBox::entry() const {
    return *list_->find(*editor_.level().catalogue, name_);
}

std::vector<FieldInfo> OwnFieldsBox::allFields() const {
    if (isAction()) return ownFieldsOf(entry(), true);
    ObjectType plain = static_cast<const ObjectType&>(entry());
    plain.defaults = {};
    return editor_.level().catalogue->fieldsOf(plain);
}

void OwnFieldsBox::change(const QString& label, const std::function<void(CatalogueEntry&)>& edit) {
    editor_.document().edit(label,
                            [&, name = name_](Level& level) { changeEntry(level, *list_, name, edit); });
}

void OwnFieldsBox::askForField() {
    const auto problemOf = [&](const Fields& values) -> QString {
        const FieldInfo field = described<NewField>().make(values).info();
        if (!isVariableName(field.name)) return tr("Give it a name of letters, digits and _.");
        if (findField(allFields(), field.name)) return tr("It has a field of that name already.");
        return field.check(field.initial) ? QString() : tr("No number lies in that range.");
    };
    const auto values = askForChangingFields(this, tr("New field"), NewField::rowsFor, {},
                                             editor_.document().coordinates(), problemOf);
    if (values)
        change(tr("Add a field"), [&](CatalogueEntry& entry) {
            ownFieldsOf(entry, isAction()).push_back(described<NewField>().make(*values).info());
        });
}

}  // namespace bulkhead
