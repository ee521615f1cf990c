#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

#include "editor/panels/panels.h"
#include "editor/panels/tile_picker.h"
#include "editor/render/icon.h"
#include "editor/render/scene.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class TilesetsPanel : public QWidget {
public:
    explicit TilesetsPanel(Editor& editor) : editor_(editor), picker_(new TilePicker(editor)) {
        tilesets_->setObjectName("tileset");
        tilesets_->setAccessibleName(QObject::tr("Tileset"));
        meaning_->setObjectName("meaning");
        meaning_->setPlaceholderText(QObject::tr("Several things"));
        meaning_->setMaxVisibleItems(24);
        // Otherwise Fusion ignores that limit.
        meaning_->setStyleSheet("QComboBox { combobox-popup: 0; }");
        for (QComboBox* box : {tilesets_, meaning_})
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        asObjects_->setObjectName("as_objects");
        note_->setWordWrap(true);
        scroll_->setWidget(picker_);
        scroll_->setFocusPolicy(Qt::NoFocus);
        scroll_->setFrameShape(QFrame::NoFrame);
        auto* label = new QLabel(QObject::tr("The picked tiles stand for"));
        label->setBuddy(meaning_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        for (QWidget* each :
             std::initializer_list<QWidget*>{tilesets_, note_, scroll_, label, meaning_, asObjects_})
            layout->addWidget(each, each == scroll_ ? 1 : 0);

        connect(tilesets_, &QComboBox::activated, this, &TilesetsPanel::showTiles);
        connect(meaning_, &QComboBox::activated, this, &TilesetsPanel::giveMeaning);
        connect(picker_, &TilePicker::pickChanged, this, &TilesetsPanel::takeUp);
        connect(asObjects_, &QCheckBox::clicked, this, &TilesetsPanel::takeUp);
        connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
            if (changes.structure) refresh();
        });
        refresh();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showTiles(); }

private:
    void refresh() {
        const QString shown = tilesets_->currentText();
        tilesets_->clear();
        meaning_->clear();
        const Level& level = editor_.level();
        if (level.tiled) {
            for (const Tileset& tileset : level.tiled->tilesets)
                tilesets_->addItem(toQt(tileset.key), tileset.problem ? toQt(*tileset.problem) : QString());
            meaning_->addItem(QObject::tr("Scenery"), QString());
            Roles& roles = editor_.document().roles();
            for (const std::string& name : level.catalogue->names(&Catalogue::tiles))
                offer(roles.ofTileThing({.type = name}));
            meaning_->insertSeparator(meaning_->count());
            for (const std::string& name : level.catalogue->names(&Catalogue::objects))
                offer(roles.ofObject({.type = name}));
        }
        tilesets_->setCurrentIndex(
            std::max(0, tilesets_->findText(shown, Qt::MatchExactly | Qt::MatchCaseSensitive)));
        showTiles();
    }

    void offer(const Role& role) {
        const CatalogueEntry& entry = role.kind ? static_cast<const CatalogueEntry&>(*role.kind) : *role.type;
        if (entry.name != "unknown" && entry.name != "breach")
            meaning_->addItem(spriteIcon(spriteOf(role)), labelOf(entry), toQt(entry.name));
    }

    void showTiles() {
        note_->setText(tilesets_->count() == 0 ? QObject::tr("Open a Tiled map to see its tilesets here.")
                                               : tilesets_->currentData().toString());
        note_->setVisible(!note_->text().isEmpty());
        picker_->present(tilesets_->currentText().toStdString(),
                         width() - 14 - scroll_->verticalScrollBar()->sizeHint().width());
        showMeaning();
    }

    void showMeaning() {
        std::set<std::string> meanings;
        for (const auto& [place, type] : picker_->picked())
            meanings.insert(editor_.level().meaningOf({.type = type}));
        meaning_->setEnabled(!meanings.empty());
        meaning_->setPlaceholderText(meanings.empty() ? QObject::tr("Pick tiles above")
                                                      : QObject::tr("Several things"));
        if (meanings.size() != 1) meaning_->setCurrentIndex(-1);
        if (meanings.size() == 1)
            meaning_->setCurrentIndex(
                meanings.begin()->empty() ? 0 : meaning_->findData(toQt(*meanings.begin())));
    }

    /// A pick is kept only where the tileset says otherwise.
    void giveMeaning() {
        const std::string name = meaning_->currentData().toString().toStdString();
        editor_.document().edit(QObject::tr("Say what tiles stand for"), [&](Level& level) {
            for (const auto& [place, type] : picker_->picked()) {
                level.meanings.edit().erase(type);
                if (level.meaningOf({.type = type}) != name) level.meanings.edit()[type] = name;
            }
        });
    }

    void takeUp() {
        showMeaning();
        const auto picked = picker_->picked();
        if (picked.empty()) return;
        const Paint::Kind kind = asObjects_->isChecked() ? Paint::Kind::Object : Paint::Kind::Tile;
        if (picked.size() == 1) {
            editor_.choosePaint({kind, {.type = picked.begin()->second}});
            return;
        }
        QRect block;
        for (const auto& [place, type] : picked) block |= QRect(place.first, place.second, 1, 1);
        if (sizeProblem({block.width(), block.height(), 1})) return;
        Level stamp = Level::blank({block.width(), block.height(), 1}, editor_.level().catalogue->builtIn());
        stamp.tiled = editor_.level().tiled;
        for (const auto& [place, type] : picked) {
            const Cell cell{place.first - block.left(), place.second - block.top(), 0};
            if (kind == Paint::Kind::Tile) stamp.setTile(cell, {{.type = type}});
            if (kind == Paint::Kind::Object) stamp.addObject(newObjectId(), cell, {.type = type});
        }
        editor_.choosePaint(Paint::of(std::move(stamp)));
    }

    Editor& editor_;
    TilePicker* picker_;
    QComboBox* tilesets_ = new QComboBox;
    QLabel* note_ = plainLabel();
    QScrollArea* scroll_ = new QScrollArea;
    QComboBox* meaning_ = new QComboBox;
    QCheckBox* asObjects_ = new QCheckBox(QObject::tr("Paint them as objects"));
};

}  // namespace

QWidget* makeTilesetsPanel(Editor& editor) {
    return new TilesetsPanel(editor);
}

}  // namespace bulkhead
