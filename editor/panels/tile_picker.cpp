#include "editor/panels/tile_picker.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <numeric>

#include "editor/map/marks.h"
#include "editor/render/scene.h"
#include "editor/render/tiled_images.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

TilePicker::TilePicker(Editor& editor) : editor_(editor) {
    setObjectName("tile_picker");
    setAccessibleName(tr("Tiles"));
    setFocusPolicy(Qt::TabFocus);
}

void TilePicker::present(const std::string& key, int room) {
    if (std::exchange(key_, key) != key) picked_.clear();
    ids_.clear();
    const std::shared_ptr<const TiledMap>& map = editor_.level().tiled;
    const Tileset* tileset = map ? map->tileOfType(key + ":0").tileset : nullptr;
    const QSize grid = tileset ? gridOf(*tileset) : QSize();
    constexpr int smallestSide = 16;
    constexpr int largestSide = 48;
    columns_ = grid.isEmpty() ? std::max(1, room / largestSide) : grid.width();
    side_ = std::clamp(room / columns_, smallestSide, largestSide);
    if (tileset && tileset->sheet.file.empty()) {
        for (const auto& entry : tileset->entries) ids_.push_back(entry.first);
    } else if (tileset) {
        constexpr int mostShown = 1 << 18;
        ids_.resize(std::min(grid.isEmpty() ? tileset->count : grid.width() * grid.height(), mostShown));
        std::iota(ids_.begin(), ids_.end(), 0);
    }
    setFixedSize(columns_ * side_, (static_cast<int>(ids_.size()) + columns_ - 1) / columns_ * side_);
    update();
}

std::string TilePicker::typeAt(int index) const {
    return index < std::ssize(ids_) ? fmt::format("{}:{}", key_, ids_[index]) : "";
}

std::map<std::pair<int, int>, std::string> TilePicker::picked() const {
    std::map<std::pair<int, int>, std::string> types;
    for (const int index : picked_) {
        if (index < std::ssize(ids_))
            types.emplace(std::pair(index % columns_, index / columns_), typeAt(index));
    }
    return types;
}

QPoint TilePicker::placeAt(QPoint pixel) const {
    return {std::clamp(pixel.x() / side_, 0, columns_ - 1),
            std::clamp(pixel.y(), 0, std::max(0, height() - 1)) / side_};
}

void TilePicker::pickTo(QPoint place) {
    end_ = place;
    picked_ = before_;
    const QRect block = QRect::span(start_, end_);
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) picked_.insert(y * columns_ + x);
    }
    update();
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    before_ = event->modifiers() & Qt::ControlModifier ? picked_ : std::set<int>();
    start_ = placeAt(event->pos());
    pickTo(start_);
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    pickTo(placeAt(event->pos()));
}

void TilePicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit pickChanged();
}

void TilePicker::keyPressEvent(QKeyEvent* event) {
    const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!steps.contains(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QPoint place = placeAt((end_ + steps[event->key()]) * side_);
    if (!(event->modifiers() & Qt::ShiftModifier)) start_ = place;
    before_.clear();
    pickTo(place);
    emit pickChanged();
}

bool TilePicker::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPoint place = placeAt(help->pos());
    const std::string type = typeAt(place.y() * columns_ + place.x());
    QToolTip::showText(help->globalPos(),
                       plainTip(toQt(type + '\n' + editor_.level().meaningOf({.type = type})).trimmed()),
                       this);
    return true;
}

void TilePicker::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x20, 0x25, 0x2f));
    Roles& roles = editor_.document().roles();
    SpritePainter sprites;
    const auto draw = [&](const QRect& rect, const Sprite& sprite) {
        painter.drawImage(rect, sprites.paint(sprite, qRound(rect.width() * devicePixelRatioF())));
    };
    const QRect seen = QRect::span(placeAt(event->rect().topLeft()), placeAt(event->rect().bottomRight()));
    for (int i = 0; i < seen.width() * seen.height(); ++i) {
        const int index = (seen.top() + i / seen.width()) * columns_ + seen.left() + i % seen.width();
        const Thing thing{.type = typeAt(index)};
        if (thing.type.empty()) continue;
        const QRect cell = rectOf(index).adjusted(0, 0, -1, -1);
        const Role& asTile = roles.ofTileThing(thing);
        draw(cell, {.picture = "hatch", .colour = areaColour(thing), .image = imageOf(asTile.picture)});
        if (asTile.known) {
            const QRect badge(cell.bottomRight() - QPoint(side_ / 2 - 1, side_ / 2 - 1), cell.bottomRight());
            const bool isTile =
                editor_.level().catalogue->find(&Catalogue::tiles, editor_.level().meaningOf(thing));
            painter.fillRect(badge, Qt::black);
            draw(badge.adjusted(1, 1, -1, -1), plainSpriteOf(isTile ? asTile : roles.ofObject(thing)));
        }
        if (!picked_.contains(index)) continue;
        painter.setPen(QPen(selectionColour, 2));
        painter.drawRect(cell.adjusted(1, 1, 0, 0));
    }
}

}  // namespace bulkhead
