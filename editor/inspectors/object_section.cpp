#include <QPushButton>
#include <unordered_set>

#include "editor/inspectors/field_dialog.h"
#include "editor/inspectors/sections.h"
#include "editor/inspectors/variables_form.h"

namespace bulkhead {
namespace {

// No field of a catalogue has a colon in its name.
constexpr const char* traitsField = ":traits";

class ObjectSection : public Section {
public:
    explicit ObjectSection(Editor& editor) : Section(editor), help_(addNote()) {
        readings_->setObjectName("readings");
        layout_->addWidget(readings_);
        layout_->addLayout(actions_);
        layout_->addWidget(form_);
        layout_->addWidget(variables_);
        connect(variables_, &VariablesForm::edited, this,
                [this](const std::string& name, const std::string& bytes) {
                    change(QObject::tr("Set %1").arg(toQt(name)),
                           [&](Thing& thing) { applyVariable(thing, name, bytes); });
                });
        form_->nameOfObject = [this](ObjectId id) {
            const Object* object = editor_.level().objects.find(id);
            return object ? toQt(editor_.document().coordinates().text(object->cell))
                          : QObject::tr("Missing");
        };
        connect(form_, &FieldForm::pickRequested, this, [this](const FieldInfo& field) {
            editor_.askForDevice(labelOf(field), [this, field](ObjectId id) { set(field, id); });
        });
        connect(form_, &FieldForm::edited, this,
                [this](const FieldInfo& field, const Value& value) { set(field, value); });
    }

    void refresh() override {
        const std::vector<ObjectRef>& selected = editor_.selection().objects;
        setVisible(!selected.empty());
        if (selected.empty()) return;
        const Level& level = editor_.level();
        const ObjectRole first = roleOf(level, selected.front());
        std::vector<FieldInfo> fields = level.catalogue->fieldsOf(*first.role.type);
        const Fields defaults = first.defaults();
        for (FieldInfo& field : fields) field.initial = *defaults.find(field.name);
        std::vector<Fields> values;
        bool isOneType = true;
        std::unordered_set<std::uint64_t> seen;
        for (const ObjectRef& ref : selected) {
            const ObjectRole placed = roleOf(level, ref);
            if (!seen.insert(contentHash(placed.object.thing)).second) continue;
            values.push_back(placed.fields());
            values.back().set("name", givenName(placed.object.thing));
            values.back().set(traitsField, placed.object.thing.traits);
            isOneType = isOneType && placed.role.type == first.role.type;
            std::erase_if(fields, [&](const FieldInfo& field) {
                const Value* own = placed.role.fields.find(field.name);
                return !own || own->index() != field.initial.index();
            });
        }
        fields.push_back({.name = traitsField,
                          .label = "Traits",
                          .help = "Its own, beside those of its type.",
                          .choices = level.catalogue->names(&Catalogue::traits),
                          .initial = Names()});
        form_->present(fields, values, editor_.document().coordinates());

        const bool isOne = selected.size() == 1;
        const QString type = isOneType ? labelOf(*first.role.type) : QObject::tr("Objects");
        heading_->setText(isOne ? type : QString("%1 × %2").arg(type).arg(selected.size()));
        const Thing& thing = first.object.thing;
        const bool showsType = isOne && (thing.isForeign() || !first.role.known);
        help_->setText(showsType ? toQt(thing.type) : localText(first.role.type->help));
        help_->setVisible(isOneType && !help_->text().isEmpty());
        const Layer* layer = level.layer(first.object.layer);
        const bool hasProperties = thing.isTiled() && layer && layer->kind == LayerKind::Objects;
        variables_->present(thing.variables,
                            hasProperties ? VariablesForm::Dialect::Tiled : VariablesForm::Dialect::Dmm);
        variables_->setVisible(isOne && (thing.isPath() || hasProperties));
        offerActions(isOneType ? level.catalogue->behaviour(first.role.type->behaviour) : nullptr);
        editor_.playback().watch(isOne ? first.object.id : ObjectId::None);
        refreshReadings();
    }

    void refreshReadings() override {
        QStringList lines;
        for (const FieldInfo& reading : behaviour_ ? FieldList(behaviour_->readings) : FieldList()) {
            const Value* value = editor_.playback().deviceValues().find(reading.name);
            if (value && !reading.label.empty() && editor_.playback().state() != Playback::State::Stopped)
                lines << QString("%1: %2 %3")
                             .arg(labelOf(reading), readingText(*value), localText(reading.unit));
        }
        readings_->setText(lines.join('\n'));
        readings_->setVisible(!lines.isEmpty());
    }

private:
    QString readingText(const Value& value) const {
        if (const auto* flag = std::get_if<bool>(&value))
            return *flag ? QObject::tr("yes") : QObject::tr("no");
        const auto* number = std::get_if<double>(&value);
        return number ? QString::number(std::round(*number * 1000) / 1000, 'g', 5)
                      : valueText(value, editor_.document().coordinates());
    }

    ObjectRole roleOf(const Level& level, const ObjectRef& ref) const {
        return editor_.document().roles().of(*level.objects.find(ref.id, ref.cell));
    }

    void change(const QString& label, const std::function<void(Thing&)>& edit) {
        CellSet cells;
        std::unordered_set<ObjectId> ids;
        for (const ObjectRef& ref : editor_.selection().objects) {
            cells.insert(ref.cell);
            ids.insert(ref.id);
        }
        editor_.document().edit(label, [&](Level& level) {
            level.objects.change(
                cells, [&](const Object& object) { return ids.contains(object.id); }, onceForEachKind(edit));
        });
    }

    void set(const FieldInfo& field, const Value& value) {
        change(QObject::tr("Set %1").arg(labelOf(field)), [&](Thing& thing) {
            Roles& roles = editor_.document().roles();
            if (field.name == traitsField) thing.traits = std::get<Names>(value);
            // Two types may have fields of one name with different ranges or choices.
            if (checkField(editor_.level().catalogue->fieldsOf(*roles.ofObject(thing).type), field.name,
                           value))
                setField(thing, roles, field.name, value);
        });
    }

    void offerActions(const Behaviour* behaviour) {
        if (std::exchange(behaviour_, behaviour) == behaviour) return;
        qDeleteAll(std::exchange(buttons_, {}));
        if (!behaviour) return;
        for (const ActionInfo& info : behaviour->actions) {
            auto* button = new QPushButton(localText(info.label));
            button->setObjectName("action_" + toQt(info.name));
            button->setToolTip(
                plainTip(localText(info.help) + '\n' +
                         QObject::tr("It acts on the running world, and leaves the level alone.")));
            connect(button, &QPushButton::clicked, this, [this, &info] { call(info); });
            buttons_ << button;
        }
        // Some languages have longer words.
        const auto isWide = [](const QPushButton* button) { return button->sizeHint().width() > 88; };
        const int columns = std::ranges::any_of(buttons_, isWide) ? 2 : 3;
        for (int i = 0; i < buttons_.size(); ++i) actions_->addWidget(buttons_[i], i / columns, i % columns);
    }

    void call(const ActionInfo& info) {
        Fields current;
        for (const auto& [name, value] : editor_.playback().deviceValues()) {
            if (checkField(info.parameters, name, value)) current.set(name, value);
        }
        std::optional<Fields> arguments = Fields();
        if (!info.parameters.empty())
            arguments = askForFields(this, localText(info.label), info.parameters, current,
                                     editor_.document().coordinates());
        if (!arguments) return;
        for (const ObjectRef& ref : editor_.selection().objects)
            editor_.playback().poke({.name = info.name, .target = ref.id, .arguments = *arguments});
    }

    QLabel* help_;
    FieldForm* form_ = new FieldForm;
    VariablesForm* variables_ = new VariablesForm;
    QLabel* readings_ = plainLabel();
    QGridLayout* actions_ = new QGridLayout;
    QList<QPushButton*> buttons_;
    const Behaviour* behaviour_ = nullptr;
};

}  // namespace

Section* makeObjectSection(Editor& editor) {
    return new ObjectSection(editor);
}

}  // namespace bulkhead
