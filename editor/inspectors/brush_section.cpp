#include "editor/inspectors/sections.h"

namespace bulkhead {
namespace {

class BrushSection : public Section {
public:
    explicit BrushSection(Editor& editor) : Section(editor), help_(addNote()) {
        layout_->addWidget(form_);
        connect(form_, &FieldForm::edited, this, [this](const FieldInfo& field, const Value& value) {
            Paint paint = editor_.paint();
            setField(paint.thing, editor_.document().roles(), field.name, value);
            editor_.setPaint(paint);
        });
    }

    void refresh() override {
        const Paint& paint = editor_.paint();
        setVisible(paint.kind == Paint::Kind::Object && !editor_.selection().isInspected());
        if (isHidden()) return;
        const Object sample{.thing = paint.thing};
        const ObjectRole placed = editor_.document().roles().of(sample);
        heading_->setText(QObject::tr("Brush: %1").arg(paint.label(editor_.level())));
        help_->setText(localText(placed.role.type->help));
        help_->setVisible(!placed.role.type->help.empty());
        std::vector<FieldInfo> fields = editor_.level().catalogue->fieldsOf(*placed.role.type);
        std::erase_if(fields, [](const FieldInfo& field) {
            return field.type() == FieldType::Object || field.name == "name";
        });
        const Fields values = placed.fields();
        form_->present(fields, {&values, 1}, editor_.document().coordinates());
    }

private:
    QLabel* help_;
    FieldForm* form_ = new FieldForm;
};

}  // namespace

Section* makeBrushSection(Editor& editor) {
    return new BrushSection(editor);
}

}  // namespace bulkhead
