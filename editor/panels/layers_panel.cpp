#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <ranges>

#include "editor/document/values.h"
#include "editor/panels/panels.h"
#include "editor/render/icon.h"
#include "editor/widgets/widgets.h"
#include "simcore/level/catalogue_list.h"
#include "simcore/level/reshape.h"

namespace bulkhead {

namespace {

constexpr int depthRole = Qt::UserRole + 1;

/// Sets the layers of a group in from it.
class IndentingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem moved = option;
        moved.rect.setLeft(option.rect.left() + 14 * std::min(index.data(depthRole).toInt(), 5));
        QStyledItemDelegate::paint(painter, moved, index);
    }
};

class LayersPanel : public QWidget {
public:
    explicit LayersPanel(Editor& editor) : editor_(editor) {
        list_->setObjectName("layers");
        list_->setAccessibleName(QObject::tr("Layers"));
        list_->setColumnCount(3);
        list_->setItemDelegateForColumn(NameColumn, new IndentingDelegate(list_));
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setTextElideMode(Qt::ElideLeft);
        list_->setFocusPolicy(Qt::TabFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setMinimumSectionSize(26);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        hider_->setObjectName("hide_type");
        hider_->setPlaceholderText(QObject::tr("Hide a type or /path"));
        hider_->setAccessibleName(hider_->placeholderText());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 4);
        layout->setSpacing(4);
        layout->addWidget(list_);
        layout->addLayout(makeButtons());

        connect(hider_, &QLineEdit::returnPressed, this, &LayersPanel::hideTyped);
        connect(list_, &QTreeWidget::itemClicked, this, &LayersPanel::click);
        connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item, int column) {
            if (column == NameColumn && idOf(item) != 0) list_->editItem(item, column);
        });
        connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            change(QObject::tr("Name a layer"), idOf(item),
                   [&](Layer& layer) { layer.name = item->text(NameColumn).trimmed().toStdString(); });
        });
        connect(&editor, &Editor::focusChanged, this, &LayersPanel::refresh);
        connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
            if (changes.structure || changes.settings) refresh();
        });
        refresh();
    }

private:
    enum Column : std::uint8_t { NameColumn, ShownColumn, LockedColumn };

    /// 0 for the row of a hidden type.
    static int idOf(const QTreeWidgetItem* item) {
        return item ? item->data(NameColumn, Qt::UserRole).toInt() : 0;
    }

    QLayout* makeButtons() {
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(2);
        buttons->addWidget(hider_, 1);
        auto* kinds = new QMenu(this);
        kinds->addAction(QObject::tr("Layer of Tiles"), this, [this] { add(LayerKind::Tiles); })
            ->setObjectName("add_tile_layer");
        kinds->addAction(QObject::tr("Layer of Objects"), this, [this] { add(LayerKind::Objects); })
            ->setObjectName("add_object_layer");
        QToolButton* adder = addIconButton(buttons, "new_layer", "add", QObject::tr("Add a layer"), [] {});
        adder->setMenu(kinds);
        adder->setPopupMode(QToolButton::InstantPopup);
        addIconButton(buttons, "raise_layer", "up", QObject::tr("Move this layer up"), [this] { move(1); });
        addIconButton(buttons, "lower_layer", "down", QObject::tr("Move this layer down"),
                      [this] { move(-1); });
        addIconButton(buttons, "drop_layer", "remove",
                      QObject::tr("Remove this layer, with all that is on it"), [this] { remove(); });
        return buttons;
    }

    void change(const QString& label, int id, const std::function<void(Layer&)>& edit) {
        editor_.document().edit(label, [&](Level& level) { edit(*level.layer(id)); });
    }

    void click(const QTreeWidgetItem* item, int column) {
        const int id = idOf(item);
        if (id == 0) {
            if (column == ShownColumn) editor_.hideType(item->text(NameColumn).toStdString(), false);
        } else if (column == ShownColumn) {
            change(QObject::tr("Hide or show a layer"), id,
                   [](Layer& layer) { layer.visible = !layer.visible; });
        } else if (column == LockedColumn) {
            change(QObject::tr("Lock or unlock a layer"), id,
                   [](Layer& layer) { layer.locked = !layer.locked; });
        } else {
            makeCurrent(id);
        }
    }

    void makeCurrent(int id) {
        Focus focus = editor_.focus();
        if (editor_.level().layer(id)->kind == LayerKind::Tiles) focus.tileLayer = id;
        if (editor_.level().layer(id)->kind == LayerKind::Objects) focus.objectLayer = id;
        editor_.setFocus(focus);
    }

    void hideTyped() {
        const QString text = hider_->text().trimmed();
        std::string type =
            text.startsWith('/') ? QString(text).remove(QRegularExpression("/+$")).toStdString() : "";
        for (const char* list : {"tiles", "objects"}) {
            if (type.empty()) type = entryCalled(*editor_.level().catalogue, list, text);
        }
        if (type.empty()) {
            emit editor_.notice(
                QObject::tr("Give a name from the palette, or a path such as /obj/structure/cable."));
            return;
        }
        hider_->clear();
        editor_.hideType(type, true);
    }

    void add(LayerKind kind) {
        if (editor_.level().layers.size() + 2 >= maxLayers) return;
        const int id = std::ranges::max(editor_.level().layers | std::views::transform(&Layer::id)) + 1;
        editor_.document().edit(QObject::tr("Add a layer"), [&](Level& level) {
            level.layers.push_back(
                {{.id = id, .name = QObject::tr("Layer %1").arg(id).toStdString(), .kind = kind}});
        });
        makeCurrent(id);
    }

    void move(int step) {
        const int id = idOf(list_->currentItem());
        editor_.document().edit(QObject::tr("Move a layer"),
                                [&](Level& level) { moveLayer(level, id, step); });
    }

    void remove() {
        const Layer* layer = editor_.level().layer(idOf(list_->currentItem()));
        if (!layer) return;
        const int id = layer->id;
        if (std::ranges::contains(editor_.level().layers, id, &Layer::group)) {
            emit editor_.notice(QObject::tr("Remove the layers of that group first."));
        } else if (layer->kind <= LayerKind::Objects &&
                   std::ranges::count(editor_.level().layers, layer->kind, &Layer::kind) == 1) {
            emit editor_.notice(QObject::tr("A level needs a layer of tiles and a layer of objects."));
        } else {
            editor_.document().edit(QObject::tr("Remove a layer"), [&](Level& level) {
                changeThings(
                    level, [&](const Thing&, Holder holder) { return holder.layer == id; },
                    [](Thing& thing, Holder) { thing = {}; });
                std::erase_if(level.layers, [&](const Layer& each) { return each.id == id; });
            });
        }
    }

    /// Rows are kept, as a click on one may be what led here.
    void refresh() {
        const QSignalBlocker quiet(list_);
        const int chosen = idOf(list_->currentItem());
        const Level& level = editor_.level();
        const Names& hidden = editor_.focus().hiddenTypes;
        const auto count = static_cast<int>(level.layers.size() + hidden.size());
        while (list_->topLevelItemCount() < count)
            (new QTreeWidgetItem(list_))
                ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        for (int row = 0; row < list_->topLevelItemCount(); ++row)
            list_->topLevelItem(row)->setHidden(row >= count);
        int row = 0;
        const auto show = [&](int id, const std::string& name, const char* icon, bool isShown,
                              const QIcon& lock, bool isCurrent) {
            QTreeWidgetItem* item = list_->topLevelItem(row++);
            QFont font = list_->font();
            font.setWeight(isCurrent ? QFont::DemiBold : QFont::Normal);
            item->setData(NameColumn, Qt::UserRole, id);
            item->setData(NameColumn, depthRole, 0);
            item->setText(NameColumn, toQt(name));
            item->setFont(NameColumn, font);
            item->setSizeHint(NameColumn, {0, 24});
            item->setIcon(NameColumn, lineIcon(icon));
            item->setIcon(ShownColumn, lineIcon(isShown ? "eye" : "hidden"));
            item->setIcon(LockedColumn, lock);
            item->setToolTip(ShownColumn, isShown ? QObject::tr("Hide") : QObject::tr("Show"));
            item->setToolTip(LockedColumn, id == 0 ? QString() : QObject::tr("Lock or unlock"));
            if (id != 0 && id == chosen) list_->setCurrentItem(item);
        };
        const Reach reach = editor_.reach();
        for (const Layer& layer : level.layers | std::views::reverse) {
            constexpr std::array icons{"tiles", "objects", "open", "rectangle"};
            show(layer.id, layer.name, icons[static_cast<int>(layer.kind)], layer.visible,
                 lineIcon(layer.locked ? "locked" : "unlocked"),
                 layer.kind <= LayerKind::Objects && reach.currentLayer(layer.kind).id == layer.id);
            list_->topLevelItem(row - 1)->setData(NameColumn, depthRole, depthOf(level, layer));
        }
        for (const std::string& type : hidden) show(0, type, "find", false, {}, false);
    }

    Editor& editor_;
    QTreeWidget* list_ = new QTreeWidget;
    QLineEdit* hider_ = new QLineEdit;
};

}  // namespace

QWidget* makeLayersPanel(Editor& editor) {
    return new LayersPanel(editor);
}

}  // namespace bulkhead
