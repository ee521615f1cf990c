#include "editor/panels/palette_panel.h"

#include <QMenu>
#include <QPushButton>
#include <set>
#include <unordered_set>

#include "editor/document/shelf.h"
#include "editor/map/marks.h"
#include "editor/render/icon.h"
#include "editor/widgets/widgets.h"
#include "simcore/formats/dmm.h"

namespace bulkhead {

namespace {

class PaintItem : public QTreeWidgetItem {
public:
    PaintItem(Editor& editor, Paint held) : paint(std::move(held)), editor_(editor) {}

    /// A station has thousands of types, so an icon or a label is worked out only when it is asked for.
    QVariant data(int column, int role) const override {
        if (role == Qt::DecorationRole)
            return spriteIcon(spriteOf(paint, editor_.level(), editor_.document().roles()));
        if (role == Qt::DisplayRole && !QTreeWidgetItem::data(column, role).isValid())
            return paint.label(editor_.level());
        if (role != Qt::ToolTipRole) return QTreeWidgetItem::data(column, role);
        const CatalogueEntry* entry = paint.entry(editor_.level());
        return plainTip(entry ? localText(entry->help) : toQt(paint.thing.type));
    }

    Paint paint;

private:
    Editor& editor_;
};

const Paint& paintOf(const QTreeWidgetItem* item) {
    return static_cast<const PaintItem*>(item)->paint;
}

Paint paintOfPath(const std::string& path) {
    if (isUnder(path, "/area")) return {Paint::Kind::Area, {.type = path}};
    return {isUnder(path, "/turf") ? Paint::Kind::Tile : Paint::Kind::Object, {.type = path}};
}

}  // namespace

PalettePanel::PalettePanel(Editor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
    setMinimumWidth(190);
    search_->setObjectName("palette_search");
    search_->setAccessibleName(tr("Search the palette"));
    search_->setClearButtonEnabled(true);
    noMatch_->setObjectName("palette_no_match");
    tree_->setObjectName("palette");
    tree_->setAccessibleName(tr("Palette"));
    tree_->setHeaderHidden(true);
    tree_->setIconSize({22, 22});
    tree_->setIndentation(12);
    tree_->setUniformRowHeights(true);
    tree_->setTextElideMode(Qt::ElideLeft);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* catalogue = new QPushButton(lineIcon("catalogue"), tr("Edit the catalogue…"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search_);
    layout->addWidget(noMatch_);
    layout->addWidget(tree_);
    layout->addWidget(catalogue);

    connect(catalogue, &QPushButton::clicked, this, [this] { emit catalogueWanted({}, {}); });
    connect(search_, &QLineEdit::textChanged, this, &PalettePanel::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        tree_->clearSelection();
        pick(*QTreeWidgetItemIterator(
            tree_, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren));
        search_->clear();
        showCurrent();
    });
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { pick(item); });
    connect(tree_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        item->setExpanded(!item->isExpanded());
        pick(item);
    });
    connect(tree_, &QWidget::customContextMenuRequested, this, &PalettePanel::showMenu);
    connect(&editor, &Editor::paintChanged, this, &PalettePanel::showCurrent);
    connect(&editor, &Editor::switched, this, [this] { filledFor_.reset(); });
    connect(&editor, &Editor::stampsChanged, this, &PalettePanel::fill);
    connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
        // A new size brings no new types.
        if (changes.structure && !(filledFor_ && filledFor_->suits(editor_.level()))) {
            fill();
        } else if (areaCount_ != editor_.level().areas.valueCount()) {
            fillAreas();
            filter();
        }
    });
    fill();
}

void PalettePanel::fill() {
    filledFor_.emplace(editor_.level());
    tree_->clear();
    const Catalogue& catalogue = *editor_.level().catalogue;
    search_->setPlaceholderText(editor_.level().profile ? tr("Search, or type a /path") : tr("Search"));
    typed_ = add(group(tr("Typed path")), {});
    for (const std::string& name : catalogue.names(&Catalogue::tiles)) {
        if (name != "unknown" && name != "breach")
            add(group(tr("Tiles")), {Paint::Kind::Tile, {.type = name}});
    }
    fillStamps();
    for (const std::string& name : catalogue.names(&Catalogue::traits))
        add(group(tr("Traits")), {Paint::Kind::Trait, {.type = name}});
    for (const std::string& name : catalogue.names(&Catalogue::objects)) {
        const std::string& heading = catalogue.find(&Catalogue::objects, name)->group;
        if (!heading.empty() || !catalogue.builtIn()->find(&Catalogue::objects, name))
            add(group(heading.empty() ? tr("Objects") : localText(heading)),
                {Paint::Kind::Object, {.type = name}});
    }
    for (const std::string& name : catalogue.names(&Catalogue::mixtures))
        add(group(tr("Starting gas")), {Paint::Kind::Gas, {.type = name}});
    fillAreas();
    fillForeignTypes();
    filter();
    showCurrent();
}

void PalettePanel::fillAreas() {
    QTreeWidgetItem* heading = group(tr("Named areas"));
    qDeleteAll(heading->takeChildren());
    const CellMap<Thing>& areas = editor_.level().areas;
    areaCount_ = areas.valueCount();
    std::map<std::string, const Thing*> byName;
    const std::vector<std::size_t> usage = areas.usage();
    for (std::uint32_t i = 1; i < areaCount_; ++i) {
        if (usage[i] > 0) byName.emplace(areaName(areas.value(i)), &areas.value(i));
    }
    QList<QTreeWidgetItem*> items{new PaintItem(editor_, {Paint::Kind::Area, {}})};
    for (const auto& [name, area] : byName) items << new PaintItem(editor_, {Paint::Kind::Area, *area});
    heading->addChildren(items);
}

void PalettePanel::fillStamps() {
    for (const QString& name : Shelf::stamps().names())
        add(group(tr("Stamps")), {Paint::Kind::Stamp, {.type = name.toStdString()}},
            localText(name.toStdString()));
}

void PalettePanel::fillForeignTypes() {
    const Level& level = editor_.level();
    std::set<std::pair<std::string_view, Paint::Kind>> types;
    for (const Layer& layer : level.layers) {
        for (std::uint32_t i = 1; i < layer.tiles.valueCount(); ++i) {
            if (const Thing& thing = layer.tiles.value(i).top; thing.isForeign())
                types.emplace(thing.type, Paint::Kind::Tile);
        }
    }
    std::unordered_set<std::string_view> objects;
    level.objects.forEach([&](const Object& object) {
        if (object.thing.isForeign() && !object.thing.type.starts_with(tiled::shapeMark) &&
            objects.insert(object.thing.type).second)
            types.emplace(object.thing.type, Paint::Kind::Object);
    });
    for (const Paint::Kind kind : {Paint::Kind::Tile, Paint::Kind::Object}) {
        QTreeWidgetItem* heading =
            group(kind == Paint::Kind::Tile ? tr("This map's tiles") : tr("This map's objects"));
        heading->setExpanded(false);
        for (const auto& [type, itsKind] : types) {
            if (itsKind == kind) add(heading, {kind, {.type = std::string(type)}}, toQt(type));
        }
    }
}

QTreeWidgetItem* PalettePanel::group(const QString& name) {
    if (QTreeWidgetItem* known = tree_->findItems(name, Qt::MatchExactly).value(0)) return known;
    auto* heading = new QTreeWidgetItem(tree_, {name});
    QFont font = heading->font(0);
    font.setWeight(QFont::DemiBold);
    heading->setFont(0, font);
    heading->setSizeHint(0, {0, 25});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setExpanded(true);
    return heading;
}

QTreeWidgetItem* PalettePanel::add(QTreeWidgetItem* heading, const Paint& paint, const QString& label) {
    auto* item = new PaintItem(editor_, paint);
    if (!label.isEmpty()) item->setText(0, label);
    heading->addChild(item);
    return item;
}

void PalettePanel::filter() {
    const QString wanted = search_->text().trimmed();
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    const bool isPath = editor_.level().profile && isTypePath(wanted.toStdString());
    static_cast<PaintItem*>(typed_)->paint = paintOfPath(wanted.toStdString());
    typed_->setText(0, wanted);
    bool hasMatch = false;
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* heading = tree_->topLevelItem(i);
        bool anyShown = false;
        for (int j = 0; j < heading->childCount(); ++j) {
            QTreeWidgetItem* item = heading->child(j);
            const auto has = [&](const QString& word) {
                return (item->text(0) + ' ' + toQt(paintOf(item).thing.type))
                    .contains(word, Qt::CaseInsensitive);
            };
            const bool isShown = item == typed_
                                     ? isPath
                                     : std::ranges::all_of(words, has) ||
                                           heading->text(0).compare(wanted, Qt::CaseInsensitive) == 0;
            if (item->isHidden() == isShown) item->setHidden(!isShown);
            anyShown = anyShown || isShown;
        }
        heading->setHidden(!anyShown);
        hasMatch = hasMatch || anyShown;
        if (!wanted.isEmpty()) heading->setExpanded(true);
    }
    noMatch_->setHidden(hasMatch);
}

void PalettePanel::pick(const QTreeWidgetItem* item) {
    if (!item || !item->parent()) return;
    std::vector<Paint> several;
    for (const QTreeWidgetItem* each : tree_->selectedItems()) {
        if (paintOf(each).kind == Paint::Kind::Tile || paintOf(each).kind == Paint::Kind::Object)
            several.push_back(paintOf(each));
    }
    const Paint paint = paintOf(item);
    if (several.size() > 1) {
        editor_.setRandom(true);
        editor_.choosePaint(paintOfSeveral(editor_.level(), several));
    } else if (paint.kind != Paint::Kind::Stamp) {
        editor_.choosePaint(paint);
    } else if (const Result<Level> stamp = Shelf::stamps().load(toQt(paint.thing.type), editor_.library())) {
        editor_.setRandom(false);
        editor_.choosePaint(Paint::of(*stamp, paint.thing.type));
    } else {
        ask(this, QMessageBox::Critical, toQt(stamp.error()));
    }
}

void PalettePanel::showCurrent() {
    const Paint& current = editor_.paint();
    if (editor_.isRandom() && tree_->selectedItems().size() > 1 && current.stamp) return;
    tree_->clearSelection();
    for (QTreeWidgetItemIterator item(
             tree_, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
         *item; ++item) {
        if (paintOf(*item).kind != current.kind || paintOf(*item).thing.type != current.thing.type) continue;
        tree_->setCurrentItem(*item);
        return;
    }
}

void PalettePanel::showMenu(QPoint position) {
    const QTreeWidgetItem* item = tree_->itemAt(position);
    if (!item || !item->parent()) return;
    const Paint paint = paintOf(item);
    const QString name = toQt(paint.thing.type);
    QMenu menu;
    if (paint.entry(editor_.level())) {
        const std::map<Paint::Kind, std::string> lists{{Paint::Kind::Tile, "tiles"},
                                                       {Paint::Kind::Object, "objects"},
                                                       {Paint::Kind::Gas, "mixtures"},
                                                       {Paint::Kind::Trait, "traits"}};
        menu.addAction(tr("Edit in the Catalogue…"), this,
                       [&, list = lists.at(paint.kind)] { emit catalogueWanted(list, paint.thing.type); });
    }
    if (paint.kind == Paint::Kind::Tile || paint.kind == Paint::Kind::Object) {
        menu.addAction(tr("Find on the Map"), this, [&] { emit searchWanted(name); });
        menu.addAction(tr("Hide on the Map"), this, [&] { editor_.hideType(paint.thing.type, true); });
    }
    if (paint.kind == Paint::Kind::Stamp && Shelf::stamps().isUsersOwn(name)) {
        menu.addAction(tr("Delete the Stamp…"), this, [&] {
            if (ask(this, QMessageBox::Question, tr("Delete the stamp %1? This cannot be undone.").arg(name),
                    QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes &&
                Shelf::stamps().remove(name))
                emit editor_.stampsChanged();
        });
    }
    menu.exec(tree_->viewport()->mapToGlobal(position));
}

}  // namespace bulkhead
