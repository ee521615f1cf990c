#include "editor/document/air_text.h"
#include "editor/inspectors/sections.h"
#include "editor/inspectors/variables_form.h"
#include "editor/render/icon.h"
#include "editor/render/scene.h"

namespace bulkhead {
namespace {

class TileSection : public Section {
public:
    explicit TileSection(Editor& editor) : Section(editor), details_(addNote()) {
        layout_->addWidget(variables_);
        connect(variables_, &VariablesForm::edited, this,
                [this](const std::string& name, const std::string& bytes) {
                    editor_.document().edit(QObject::tr("Set %1").arg(toQt(name)), [&](Level& level) {
                        Tile tile = level.tileAt(*editor_.selection().focus);
                        applyVariable(tile.top, name, bytes);
                        level.setTile(*editor_.selection().focus, tile);
                    });
                });
        reading_->setObjectName("reading");
        layout_->addWidget(reading_);
        mixture_ = addNote();
        stack_->setObjectName("stack");
        stack_->setAccessibleName(QObject::tr("Objects on this tile"));
        stack_->setIconSize({20, 20});
        stack_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        stack_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        stack_->setTextElideMode(Qt::ElideMiddle);
        layout_->addWidget(stack_);
        connect(stack_, &QListWidget::itemSelectionChanged, this, [this] {
            Selection selection = editor_.selection();
            selection.objects.clear();
            for (const QListWidgetItem* item : stack_->selectedItems())
                selection.objects.push_back({listed_.at(stack_->row(item)).id, listed_.front().cell});
            editor_.select(std::move(selection));
        });
    }

    void refresh() override {
        const std::optional<Cell> cell = editor_.selection().focus;
        setVisible(cell.has_value());
        if (!cell) return;
        const Level& level = editor_.level();
        Roles& roles = editor_.document().roles();
        const Tile& tile = level.tileAt(*cell);
        heading_->setText(
            QObject::tr("%1 at %2")
                .arg(kindLabel(roles.ofTile(tile)), toQt(editor_.document().coordinates().text(*cell))));

        QStringList lines;
        if (tile.top.isForeign()) lines << toQt(tile.top.type);
        variables_->present(tile.top.variables);
        variables_->setVisible(tile.top.isPath() && editor_.selection().objects.empty());
        if (level.areas.indexAt(*cell) != 0)
            lines << QObject::tr("Area: %1").arg(toQt(areaName(level.areas.at(*cell))));
        if (const Names traits = roles.traitsAt(level, *cell); !traits.empty()) {
            lines << QObject::tr("Traits: %1").arg(valueText(traits, editor_.document().coordinates()));
        }
        details_->setText(lines.join('\n'));
        details_->setVisible(!lines.isEmpty());
        listObjects(level.objects.at(*cell));
        refreshReadings();
    }

    void refreshReadings() override {
        const Frame* frame = editor_.playback().frame();
        const std::optional<Cell> cell = editor_.selection().focus;
        if (!frame || !cell) return;

        reading_->setText(airText(frame->air, *cell));
        mixture_->setText(cellDetails(*frame, *cell));
        mixture_->setVisible(!mixture_->text().isEmpty());
    }

private:
    void listObjects(std::span<const Object> objects) {
        const QSignalBlocker quiet(stack_);
        if (!std::ranges::equal(objects.rbegin(), objects.rend(), listed_.begin(), listed_.end())) {
            listed_.assign(objects.rbegin(), objects.rend());
            stack_->clear();
            for (const Object& object : listed_) {
                const Role& role = editor_.document().roles().of(object).role;
                (new QListWidgetItem(spriteIcon(spriteOf(role)), labelOf(object.thing, role), stack_))
                    ->setToolTip(plainTip(toQt(object.thing.type)));
            }
        }
        for (int row = 0; row < stack_->count(); ++row) {
            stack_->item(row)->setSelected(
                std::ranges::contains(editor_.selection().objects, listed_[row].id, &ObjectRef::id));
        }
        stack_->setVisible(!objects.empty());
        stack_->setFixedHeight(std::min(stack_->count(), 6) * stack_->sizeHintForRow(0) +
                               2 * stack_->frameWidth() + 2);
    }

    QLabel* details_;
    VariablesForm* variables_ = new VariablesForm;
    QLabel* reading_ = plainLabel();
    QLabel* mixture_ = nullptr;
    QListWidget* stack_ = new QListWidget;
    /// The top one first.
    std::vector<Object> listed_;
};

}  // namespace

Section* makeTileSection(Editor& editor) {
    return new TileSection(editor);
}

}  // namespace bulkhead
