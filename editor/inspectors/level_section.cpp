#include <QPushButton>

#include "editor/inspectors/field_dialog.h"
#include "editor/inspectors/sections.h"

namespace bulkhead {
namespace {

class LevelSection : public Section {
public:
    explicit LevelSection(Editor& editor) : Section(editor), summary_(addNote()) {
        heading_->setText(QObject::tr("Level"));
        layout_->addWidget(form_);
        auto* custom = new QPushButton(QObject::tr("Custom outside…"));
        custom->setObjectName("custom_outside");
        custom->setToolTip(QObject::tr("Surround the station with a mixture of your own"));
        layout_->addWidget(custom);
        connect(custom, &QPushButton::clicked, this, [this] { askForOutside(); });
        addNote()->setText(QObject::tr("Click a tile with the Select tool to inspect it."));
        connect(form_, &FieldForm::edited, this,
                [this](const FieldInfo& field, const Value& value) { set(field, value); });
    }

    void refresh() override {
        const bool wasHidden = isHidden();
        setVisible(!editor_.selection().isInspected());
        if (isHidden()) return;
        const Level& level = editor_.level();
        if (std::exchange(size_, level.size) != level.size || wasHidden) refreshReadings();

        std::vector<FieldInfo> fields = level.catalogue->withChoices(described<Settings>().fields());
        Fields values = described<Settings>().values(level.settings);
        if (level.profile) {
            fields.push_back({.name = "profile",
                              .label = QObject::tr("Profile").toStdString(),
                              .help = QObject::tr("Says what this map's SS13 paths mean.").toStdString(),
                              .choices = editor_.library().profileNames(),
                              .initial = level.profile->name});
        }
        form_->present(fields, {&values, 1}, editor_.document().coordinates());
    }

    /// The count waits for this, as a new text has the inspector laid out again.
    void refreshReadings() override {
        summary_->setText(QObject::tr("%1 × %2 × %3 tiles. Objects: %L4")
                              .arg(size_.width)
                              .arg(size_.height)
                              .arg(size_.decks)
                              .arg(editor_.level().objects.size()));
    }

private:
    void askForOutside() {
        const FieldList fields = described<GasSpec>().fields();
        const auto values = askForFields(
            this, QObject::tr("One cell of the outside"), {fields.begin(), fields.end()},
            described<GasSpec>().values(editor_.level().outsideGas()), editor_.document().coordinates());
        if (!values) return;
        editor_.document().edit(QObject::tr("Set the outside"), [&](Level& level) {
            NamedMixture custom = described<NamedMixture>().make(*values);
            level.settings.outside = custom.name = "custom";
            std::vector<NamedMixture>& mixtures = level.catalogue.edit().mixtures;
            std::erase_if(mixtures, [&](const NamedMixture& other) { return other.name == custom.name; });
            mixtures.push_back(custom);
        });
    }

    void set(const FieldInfo& field, const Value& value) {
        editor_.document().edit(QObject::tr("Set %1").arg(labelOf(field)), [&](Level& level) {
            described<Settings>().assign(level.settings, {{field.name, value}});
            if (field.name != "profile") return;
            const bool outsideWasImplied = level.settings.outside == impliedOutside(level);
            level.profile = editor_.library().profile(std::get<std::string>(value)).value_or(level.profile);
            if (outsideWasImplied) level.settings.outside = impliedOutside(level);
        });
    }

    QLabel* summary_;
    Extent size_;
    FieldForm* form_ = new FieldForm;
};

}  // namespace

Section* makeLevelSection(Editor& editor) {
    return new LevelSection(editor);
}

}  // namespace bulkhead
