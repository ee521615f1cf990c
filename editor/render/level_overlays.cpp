#include <QPainter>

#include "editor/render/colours.h"
#include "editor/render/overlay.h"
#include "editor/render/sprite.h"

namespace bulkhead {

namespace {

using Subject = Overlay::Subject;
using Categories = std::vector<Overlay::Category>;

/// Tints each cell by its value in `map`.
template <class T, class ColourOf>
void tintBy(const CellMap<T>& map, Cell chunk, Tints& tints, ColourOf colourOfValue) {
    const auto& indices = map.chunk(chunk);
    for (int i = 0; i < chunkCells; ++i) {
        if (indices[i] != 0)
            tints[i] =
                i > 0 && indices[i] == indices[i - 1] ? tints[i - 1] : colourOfValue(map.value(indices[i]));
    }
}

QRgb traitColour(const Level& level, const std::string& name) {
    const Trait* trait = level.catalogue->find(&Catalogue::traits, name);
    return colourOf(trait ? trait->colour : "");
}

QRgb onObject(QRgb colour) {
    return QColor(colour).darker(165).rgb();
}

void tintTraits(const Subject& subject, Cell chunk, Tints& tints) {
    const std::string& wanted = subject.choice.trait;
    const auto tintAt = [&](int index, const Names& traits, bool isObject) {
        const auto found = wanted.empty() ? traits.begin() : std::ranges::find(traits, wanted);
        if (found == traits.end()) return;
        const QRgb colour = traitColour(subject.level, *found);
        tints[index] = tintOf(isObject && !wanted.empty() ? onObject(colour) : colour);
    };
    for (const Object& object : subject.level.objects.inChunk(chunk)) {
        tintAt(indexInChunk(object.cell), subject.roles.ofObject(object.thing).traits, true);
        tintAt(indexInChunk(object.cell), object.thing.traits, true);
    }
    subject.roles.forEachTileIn(subject.level, chunk, [&](int index, const Tile& tile, const Role& role) {
        for (const Names* traits :
             {&role.traits, &tile.top.traits, &subject.level.traits.at(cellInChunk(chunk, index))})
            tintAt(index, *traits, false);
    });
}

Categories traitCategories(const Level& level, const OverlayChoice& choice) {
    Categories categories;
    for (const std::string& name : level.catalogue->names(&Catalogue::traits)) {
        const QString label = labelOf(*level.catalogue->find(&Catalogue::traits, name));
        const QRgb colour = traitColour(level, name);
        if (name == choice.trait)
            return {{colour, QObject::tr("%1 tile").arg(label)},
                    {onObject(colour), QObject::tr("%1 object").arg(label)}};
        categories.push_back({colour, label});
    }
    return categories;
}

void tintAreas(const Subject& subject, Cell chunk, Tints& tints) {
    tintBy(subject.level.areas, chunk, tints, [](const Thing& area) {
        return isUnder(area.type, "/area/space") ? 0 : tintOf(areaColour(area));
    });
}

/// Writes each area's name at the middle of what shows of it, where there is room.
void nameAreas(QPainter& painter, const Viewport& view, const Level& level) {
    const double ratio = painter.device()->devicePixelRatioF();
    if (view.scale < 6 * ratio) return;
    const QRect cells =
        view.visibleCells(QSizeF(painter.device()->width(), painter.device()->height()), level.size);
    std::vector<std::pair<QPointF, int>> sums(level.areas.valueCount());
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            auto& [sum, count] = sums[level.areas.indexAt({x, y, view.deck})];
            sum += QPointF(x + 0.5, y + 0.5);
            ++count;
        }
    }
    QFont font = painter.font();
    font.setPixelSize(qRound(12 * ratio));
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (std::uint32_t i = 1; i < sums.size(); ++i) {
        const auto& [sum, count] = sums[i];
        if (count == 0 || level.areas.indexAt(view.cellAt(view.toPixels(sum / count))) != i) continue;
        const QString name = toQt(areaName(level.areas.value(i))).section('/', -1);
        QRectF card = QRectF(painter.fontMetrics().boundingRect(name)).adjusted(-5, -2, 5, 2);
        if (card.width() > 2 * std::sqrt(count) * view.scale) continue;
        card.moveCenter(view.toPixels(sum / count));
        painter.fillRect(card, QColor(18, 22, 30, 210));
        painter.drawText(card, Qt::AlignCenter, name);
    }
}

const NamedMixture* mixtureWith(const Catalogue& catalogue, const GasSpec& gas) {
    for (const std::string& name : catalogue.names(&Catalogue::mixtures)) {
        if (const NamedMixture* mixture = catalogue.find(&Catalogue::mixtures, name); mixture->gas == gas)
            return mixture;
    }
    return nullptr;
}

QRgb kindColour(const TileKind& kind) {
    constexpr std::array colours{green, orange, purple};
    return colours[static_cast<std::size_t>(kind.medium)];
}

void tintKinds(const Subject& subject, Cell chunk, Tints& tints) {
    subject.roles.forEachTileIn(subject.level, chunk, [&](int index, const Tile& tile, const Role& role) {
        if (!tile.top.type.empty()) tints[index] = tintOf(role.known ? kindColour(*role.kind) : yellow);
    });
    subject.roles.forEachObjectOver(subject.level, chunk, [&](const ObjectRole& placed, Cell cell) {
        if (placed.role.type->barrier != Barrier::None) tints[indexInChunk(cell)] = tintOf(sky);
    });
}

Categories kindCategories(const Level& /*level*/, const OverlayChoice& /*choice*/) {
    return {{green, QObject::tr("Holds air")},
            {orange, QObject::tr("Solid")},
            {sky, QObject::tr("Door or window")},
            {purple, QObject::tr("Outside")},
            {yellow, QObject::tr("Not marked: a floor")}};
}

void tintGas(const Subject& subject, Cell chunk, Tints& tints) {
    tintBy(subject.level.gas, chunk, tints, [&](const std::optional<GasSpec>& gas) {
        const NamedMixture* mixture = mixtureWith(*subject.level.catalogue, *gas);
        return tintOf(mixture ? colourOf(mixture->colour) : purple);
    });
}

Categories gasCategories(const Level& level, const OverlayChoice& /*choice*/) {
    Categories categories;
    bool hasOther = false;
    for (std::uint32_t i = 1; i < level.gas.valueCount(); ++i) {
        const NamedMixture* mixture = mixtureWith(*level.catalogue, *level.gas.value(i));
        if (mixture) categories.push_back({colourOf(mixture->colour), labelOf(*mixture)});
        hasOther = hasOther || !mixture;
    }
    if (hasOther) categories.push_back({purple, QObject::tr("Custom")});
    categories.push_back({0x626b79, QObject::tr("As the tile says")});
    return categories;
}

}  // namespace

std::vector<Overlay> levelOverlays() {
    const auto areaCategories = [](const Level&, const OverlayChoice&) {
        return Categories{{sky, QObject::tr("Each area has a colour of its own")}};
    };
    return {{.id = "traits",
             .label = QObject::tr("Traits"),
             .tintLevel = tintTraits,
             .categoriesOf = traitCategories},
            {.id = "areas",
             .label = QObject::tr("Areas"),
             .tintLevel = tintAreas,
             .categoriesOf = areaCategories,
             .markLevel = nameAreas},
            {.id = "painted_gas",
             .label = QObject::tr("Painted gas"),
             .tintLevel = tintGas,
             .categoriesOf = gasCategories},
            {.id = "kinds",
             .label = QObject::tr("Walls and floors"),
             .tintLevel = tintKinds,
             .categoriesOf = kindCategories}};
}

}  // namespace bulkhead
