#include "editor/map/palette_panel.h"

#include <QVBoxLayout>

#include "editor/map/marks.h"
#include "editor/render/icon.h"

namespace bulkhead {
namespace {

constexpr int kindRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1;

Paint paintOf(const QTreeWidgetItem& item) {
    return {.kind = static_cast<Paint::Kind>(item.data(0, kindRole).toInt()),
            .thing = {.type = item.data(0, nameRole).toByteArray().toStdString()}};
}

}  // namespace

PalettePanel::PalettePanel(Editor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
    setMinimumWidth(205);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the palette"));
    search_->setClearButtonEnabled(true);
    tree_->setObjectName("palette");
    tree_->setAccessibleName(tr("Palette"));
    tree_->setHeaderHidden(true);
    tree_->setIconSize({22, 22});
    tree_->setIndentation(12);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setExpandsOnDoubleClick(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search_);
    layout->addWidget(tree_);

    connect(search_, &QLineEdit::textChanged, this, &PalettePanel::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        pick(*QTreeWidgetItemIterator(
            tree_, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren));
    });
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { pick(item); });
    connect(tree_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        item->setExpanded(!item->isExpanded());
        pick(item);
    });
    connect(&editor, &Editor::paintChanged, this, &PalettePanel::showCurrent);
    connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
        if (changes.structure) fill();
    });
    fill();
}

void PalettePanel::fill() {
    tree_->clear();
    const Catalogue& catalogue = *editor_.level().catalogue;
    for (const std::string& name : catalogue.names(&Catalogue::tiles)) {
        if (name != "unknown" && name != "breach")
            addEntry(tr("Tiles"), *catalogue.find(&Catalogue::tiles, name), Paint::Kind::Tile);
    }
    for (const std::string& name : catalogue.names(&Catalogue::objects)) {
        const ObjectType& type = *catalogue.find(&Catalogue::objects, name);
        if (!type.group.empty()) addEntry(toQt(type.group), type, Paint::Kind::Object);
    }
    for (const std::string& name : catalogue.names(&Catalogue::mixtures)) {
        addEntry(tr("Starting gas"), *catalogue.find(&Catalogue::mixtures, name), Paint::Kind::Gas);
    }
    tree_->expandAll();
    filter();
    showCurrent();
}

void PalettePanel::addEntry(const QString& group, const CatalogueEntry& entry, Paint::Kind kind) {
    QTreeWidgetItem* heading = tree_->findItems(group, Qt::MatchExactly).value(0);
    if (!heading) {
        heading = new QTreeWidgetItem(tree_, {group});
        QFont font = heading->font(0);
        font.setWeight(QFont::DemiBold);
        heading->setFont(0, font);
        heading->setFlags(Qt::ItemIsEnabled);
    }
    auto* item = new QTreeWidgetItem(heading, {labelOf(entry)});
    item->setData(0, kindRole, static_cast<int>(kind));
    item->setData(0, nameRole, QByteArray::fromStdString(entry.name));
    item->setIcon(0, spriteIcon(spriteOf(paintOf(*item), editor_.level())));
    item->setToolTip(0, plainTip(toQt(entry.help)));
}

void PalettePanel::filter() {
    const QString wanted = search_->text().trimmed();
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* heading = tree_->topLevelItem(i);
        bool anyShown = false;
        for (int j = 0; j < heading->childCount(); ++j) {
            QTreeWidgetItem* item = heading->child(j);
            const QString words =
                item->text(0) + ' ' + item->data(0, nameRole).toString() + ' ' + heading->text(0);
            item->setHidden(!words.contains(wanted, Qt::CaseInsensitive));
            anyShown = anyShown || !item->isHidden();
        }
        heading->setHidden(!anyShown);
        if (!wanted.isEmpty()) heading->setExpanded(true);
    }
}

void PalettePanel::pick(const QTreeWidgetItem* item) {
    if (!item || !item->parent()) return;
    editor_.select({});
    editor_.setPaint(paintOf(*item));
    emit picked();
}

void PalettePanel::showCurrent() {
    tree_->clearSelection();
    for (QTreeWidgetItemIterator item(tree_, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        const Paint paint = paintOf(**item);
        if (paint.kind == editor_.paint().kind && paint.thing.type == editor_.paint().thing.type)
            tree_->setCurrentItem(*item);
    }
}

}  // namespace bulkhead
