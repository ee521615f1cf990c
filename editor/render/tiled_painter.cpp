#include "editor/render/tiled_painter.h"

#include <ranges>

#include "editor/render/scene.h"
#include "editor/render/tiled_images.h"
#include "editor/render/tiled_shapes.h"
#include "simcore/world/devices/part.h"

namespace bulkhead {

namespace {

// Below this many pixels, a tile or an object is one colour.
constexpr double smallestPicture = 5;
constexpr double largestRaster = 512;

QColor product(const QColor& a, const QColor& b) {
    return QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF(),
                            a.alphaF() * b.alphaF());
}

QSizeF fitted(QSizeF picture, QSizeF room, const Tileset& tileset) {
    return tileset.keepsAspect ? picture.scaled(room, Qt::KeepAspectRatio) : room;
}

/// Pixel art stays crisp when it is enlarged.
void drawPicture(QPainter& painter, const QRectF& rect, const QImage& image) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          painter.transform().mapRect(rect).width() < image.width());
    painter.drawImage(rect, image);
}

void beginInPixels(QPainter& painter, QImage& image) {
    painter.begin(&image);
    painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
}

}  // namespace

/// Draws one layer of tiles.
class TiledPainter::TilePass {
public:
    TilePass(TiledPainter& owner, const Viewport& view, const Layer& layer, const Reach& reach)
        : level_(owner.level_),
          layer_(layer),
          view_(view),
          pictures_(layer.tiles.valueCount()),
          averages_(pictures_.size()),
          isOwn_(pictures_.size()) {
        const Look& look = owner.looks_.at(layer.id);
        view_.corner -=
            QPointF(look.offset.x / level_.tiled->tileWidth, look.offset.y / level_.tiled->tileHeight);
        for (std::uint32_t i = 1; i < pictures_.size(); ++i) {
            const Thing& thing = layer.tiles.value(i).top;
            if (!reach.shows(thing, {Holder::Kind::Tile, layer.id})) continue;
            pictures_[i] = &owner.pictureOf(thing, look, reach.roles());
            averages_[i] = pictures_[i]->average;
            isOwn_[i] = thing.isTiled() ? 0 : 1;
            extent_ |= pictures_[i]->rect;
            areOneCell_ = areOneCell_ && pictures_[i]->isOneCell;
        }
    }

    void paint(QImage& image, ThreadPool& pool) {
        const QRect cells = cellsReaching(image.rect());
        const bool isSmall = view_.scale < smallestPicture;
        if (!isSmall && std::max(extent_.width(), extent_.height()) * view_.scale > largestRaster) {
            QPainter painter;
            beginInPixels(painter, image);
            forEachTile(cells, [&](Picture& picture, int x, int y) {
                drawPicture(painter,
                            {view_.toPixels(picture.rect.topLeft() + QPointF(x, y)),
                             picture.rect.size() * view_.scale},
                            picture.image);
            });
            return;
        }
        if (!isSmall) forEachTile(cells, [&](Picture& picture, int, int) { prepare(picture); });
        // As the grid is rounded, so that Bulkhead's own sprites line up.
        const QPoint shift(qRound(view_.corner.x() * view_.scale), qRound(view_.corner.y() * view_.scale));
        const auto edge = [&](double tiles) { return qRound(tiles * view_.scale); };
        const std::vector<int> columns =
            pixelEdges(cells.left(), cells.width(), view_.corner.x(), view_.scale);
        const std::vector<int> rows = pixelEdges(cells.top(), cells.height(), view_.corner.y(), view_.scale);
        constexpr int bandHeight = 96;
        const Canvas canvas(image);
        pool.forEach((image.height() + bandHeight - 1) / bandHeight, [&](int index) {
            Canvas band = canvas.band(index * bandHeight, bandHeight);
            if (isSmall && areOneCell_) {
                paintAverages(band, cells, PixelColumns(columns, image.width()), rows);
                return;
            }
            forEachTile(cellsReaching(band.bounds()) & cells, [&](const Picture& picture, int x, int y) {
                if (isSmall && picture.isOneCell) {
                    band.fillSmall(columns[x - cells.left()], rows[y - cells.top()],
                                   columns[x - cells.left() + 1], rows[y - cells.top() + 1], picture.average);
                    return;
                }
                const QPoint corner =
                    QPoint(edge(x + picture.rect.left()), edge(y + picture.rect.top())) - shift;
                if (isSmall)
                    band.fill({corner, QPoint(edge(x + picture.rect.right()) - 1,
                                              edge(y + picture.rect.bottom()) - 1) -
                                           shift},
                              picture.average);
                if (!isSmall) band.draw(corner, picture.raster);
            });
        });
    }

private:
    QRect cellsReaching(const QRect& pixels) const {
        const QRectF seen(view_.toCells(pixels.topLeft() - QPoint(1, 1)),
                          QSizeF(pixels.size() + QSize(2, 2)) / view_.scale);
        return (seen.adjusted(1 - extent_.right(), 1 - extent_.bottom(), -extent_.left(), -extent_.top()) &
                QRectF(0, 0, level_.size.width, level_.size.height))
            .toAlignedRect();
    }

    /// Each tile as one colour, a row at a time.
    void paintAverages(Canvas& band, const QRect& cells, const PixelColumns& columns,
                       std::span<const int> rows) const {
        const QRect own = cellsReaching(band.bounds()) & cells;
        if (own.isEmpty()) return;
        std::vector<std::uint32_t> indices(cells.right() + 1);
        std::vector<QRgb> colours(cells.width());
        for (int y = own.top(); y <= own.bottom(); ++y) {
            const int* const edges = &rows[y - cells.top()];
            if (edges[0] == edges[1]) continue;
            layer_.tiles.getRow(y, view_.deck, indices);
            for (int x = cells.left(); x <= cells.right(); ++x) {
                const bool isLeftToScene = isOwn_[indices[x]] && !isCovered({x, y, view_.deck});
                colours[x - cells.left()] = isLeftToScene ? 0 : averages_[indices[x]];
            }
            band.fillRow(columns, edges[0], edges[1], colours);
        }
    }

    void prepare(Picture& picture) const {
        if (picture.rasterScale == view_.scale) return;
        picture.rasterScale = view_.scale;
        const auto pixels = [&](double cells) {
            return std::max(1, static_cast<int>(std::ceil(cells * view_.scale - 1e-6)));
        };
        const QSize size(pixels(picture.rect.width()), pixels(picture.rect.height()));
        picture.raster = Raster(picture.image.scaled(
            size, Qt::IgnoreAspectRatio,
            size.width() < picture.image.width() ? Qt::SmoothTransformation : Qt::FastTransformation));
    }

    /// Bulkhead's own tile is drawn here only where a tile of a higher layer lies over it.
    bool isCovered(Cell cell) const {
        return std::any_of(&layer_ + 1, level_.layers.data() + level_.layers.size(),
                           [&](const Layer& higher) { return higher.tiles.indexAt(cell) != 0; });
    }

    /// In the map's order of drawing. Rows and columns that are less than a pixel across are sampled.
    template <class Visit>
    void forEachTile(const QRect& cells, Visit visit) const {
        const TiledMap& map = *level_.tiled;
        const auto isUnseen = [&](int line) {
            return view_.scale < 1 && qRound(line * view_.scale) == qRound((line + 1) * view_.scale);
        };
        std::vector<int> columns;
        for (int i = 0; i < cells.width(); ++i) {
            if (const int x = map.drawsLeftward ? cells.right() - i : cells.left() + i; !isUnseen(x))
                columns.push_back(x);
        }
        for (int i = 0; i < cells.height(); ++i) {
            const int y = map.drawsUpward ? cells.bottom() - i : cells.top() + i;
            if (isUnseen(y)) continue;
            const std::uint32_t* row = nullptr;
            int chunk = -1;
            for (const int x : columns) {
                if (std::exchange(chunk, x / chunkSide) != x / chunkSide)
                    row = &layer_.tiles.chunk({chunk, y / chunkSide, view_.deck})[indexInChunk({0, y, 0})];
                const std::uint32_t index = row[x % chunkSide];
                if (pictures_[index] && (!isOwn_[index] || isCovered({x, y, view_.deck})))
                    visit(*pictures_[index], x, y);
            }
        }
    }

    const Level& level_;
    const Layer& layer_;
    Viewport view_;
    std::vector<Picture*> pictures_;
    std::vector<QRgb> averages_;
    std::vector<char> isOwn_;
    /// How far its pictures reach from a cell.
    QRectF extent_{0, 0, 1, 1};
    bool areOneCell_ = true;
};

void TiledPainter::follow(const Level& level, int deck) {
    const auto info = [](const Layer& layer) -> const LayerInfo& { return layer; };
    const bool isAnother = level.tiled != level_.tiled || !level.catalogue.shares(level_.catalogue);
    const bool isRelaid = isAnother || !std::ranges::equal(level.layers, level_.layers, {}, info, info);
    if (isRelaid || deck != deck_ || level.size != level_.size) chunks_.clear();
    const Extent chunks = chunksOf({level.size.width, level.size.height, 1});
    chunks_.resize(chunks.count());
    // While the old level is held, a chunk that is stored where it was has not changed.
    for (std::size_t i = 0; i < chunks_.size(); ++i) {
        if (chunks_[i].first != level.objects.inChunk(chunks.cellAt(i) + Cell{0, 0, deck}).data())
            chunks_[i] = {};
    }
    level_ = level;
    deck_ = deck;
    if (isAnother) {
        pictures_.clear();
        places_.clear();
        for (const std::uint32_t id : level.tiled->order)
            places_.emplace(static_cast<ObjectId>(id), places_.size());
    }
    if (!isRelaid) return;
    looks_.clear();
    // A group comes after its layers.
    for (const Layer& layer : level.layers | std::views::reverse) {
        Look look{lookOf(layer, *level.tiled), Qt::white, {}};
        if (const QColor tint = QColor::fromString(toQt(look.tint)); tint.isValid()) look.shade = tint;
        look.shade.setAlphaF(look.shade.alphaF() * static_cast<float>(look.opacity));
        if (const auto group = looks_.find(layer.group); group != looks_.end()) {
            look.shade = product(look.shade, group->second.shade);
            look.offset = {look.offset.x + group->second.offset.x, look.offset.y + group->second.offset.y};
        }
        if (layer.kind == LayerKind::Image) look.picture = tinted(imageOf(look.image), look.shade);
        looks_.emplace(layer.id, std::move(look));
    }
}

TiledPainter::Picture& TiledPainter::pictureOf(const Thing& thing, const Look& look, Roles& roles) {
    const TiledMap& map = *level_.tiled;
    const TiledTile tile = thing.isTiled() ? map.tileOf(thing) : TiledTile();
    const Thing* model = findVariable(thing.variables, tiled::tileVariable) ? nullptr : map.templateOf(thing);
    const unsigned flips = tiled::flipsOf(model ? *model : thing);
    const auto [entry, isNew] = pictures_.try_emplace(Hasher()
                                                          .add(tile ? tile.tileset->key : thing.type)
                                                          .add(tile.id)
                                                          .add(flips)
                                                          .add(look.shade.rgba())
                                                          .value());
    Picture& picture = entry->second;
    if (!isNew) return picture;
    picture.image = flipped(imageOf(tile), flips);
    picture.rect = {0, 0, 1, 1};
    if (picture.image.isNull()) {
        // Tiles whose pictures are missing can still be told apart.
        const Sprite sprite =
            thing.isTiled() ? Sprite{"hatch", areaColour(thing)} : spriteOf(roles.ofTileThing(thing));
        picture.image = SpritePainter().paint(sprite, 64);
    } else {
        const QSizeF cell(map.tileWidth, map.tileHeight);
        const QSizeF room = tile.tileset->fitsGrid ? cell : QSizeF(picture.image.size());
        const QSizeF size = fitted(picture.image.size(), room, *tile.tileset);
        const QPointF corner(tile.tileset->offset.x + (room.width() - size.width()) / 2,
                             tile.tileset->offset.y + cell.height() - (room.height() + size.height()) / 2);
        picture.rect =
            QTransform::fromScale(1 / cell.width(), 1 / cell.height()).mapRect(QRectF(corner, size));
        picture.isOneCell = picture.rect == QRectF(0, 0, 1, 1);
    }
    picture.image = tinted(picture.image, look.shade);
    picture.average = averageOf(picture.image);
    return picture;
}

bool TiledPainter::gatherPieces(Roles& roles, const QDeadlineTimer& deadline) {
    const TiledMap& map = *level_.tiled;
    const Extent chunks = chunksOf({level_.size.width, level_.size.height, 1});
    for (std::size_t i = 0; i < chunks_.size(); ++i) {
        ChunkPieces& chunk = chunks_[i];
        if (chunk.first) continue;
        const std::span<const Object> objects = level_.objects.inChunk(chunks.cellAt(i) + Cell{0, 0, deck_});
        if (!objects.empty() && deadline.hasExpired()) return false;
        chunk.first = objects.data();
        for (const Object& object : objects) {
            const Thing& thing = object.thing;
            const Layer* layer = level_.layer(object.layer);
            if (!thing.isTiled() || !layer || layer->kind != LayerKind::Objects ||
                map.numberOf(thing, "@visible", 1) == 0 || thing.fields.find(looseField))
                continue;
            const Look& look = looks_.at(object.layer);
            const TiledBox box = map.boxOf(thing);
            const QPointF centre(object.cell.x + 0.5 + object.offset.x + look.offset.x / map.tileWidth,
                                 object.cell.y + 0.5 + object.offset.y + look.offset.y / map.tileHeight);
            const QRectF turned =
                QTransform().rotate(box.rotation).mapRect(QRectF(0, 0, box.size.x, box.size.y));
            QRectF bounds(0, 0, std::max(turned.width() / map.tileWidth, 0.4),
                          std::max(turned.height() / map.tileHeight, 0.4));
            bounds.moveCenter(centre);
            chunk.pieces.push_back(
                {&object, bounds, box, map.tileOf(thing) ? &pictureOf(thing, look, roles) : nullptr});
            chunk.bounds |= bounds;
        }
    }
    return true;
}

void TiledPainter::paintPiece(QPainter& painter, const Viewport& view, const Piece& piece,
                              const QColor& colour) const {
    const TiledMap& map = *level_.tiled;
    const Thing& thing = piece.object->thing;
    const QTransform plain = painter.transform();
    painter.translate(view.toPixels(piece.bounds.center()));
    painter.scale(view.scale / map.tileWidth, view.scale / map.tileHeight);
    painter.rotate(piece.box.rotation);
    painter.setOpacity(map.numberOf(thing, "@opacity", 1) *
                       (piece.picture ? 1 : looks_.at(piece.object->layer).shade.alphaF()));
    painter.setRenderHint(QPainter::Antialiasing, !piece.picture || piece.box.rotation != 0);
    if (piece.picture) {
        const Tileset& tileset = *map.tileOf(thing).tileset;
        const QSizeF own = piece.picture->image.size();
        QRectF rect({}, fitted(own, {piece.box.size.x, piece.box.size.y}, tileset));
        rect.moveCenter(
            {tileset.offset.x * rect.width() / own.width(), tileset.offset.y * rect.height() / own.height()});
        drawPicture(painter, rect, piece.picture->image);
    } else {
        paintTiledShape(painter, thing, map, colour);
    }
    painter.setTransform(plain);
}

void TiledPainter::paintObjects(QImage& image, const Viewport& view, const Layer& layer, const Reach& reach) {
    const Look& look = looks_.at(layer.id);
    const QColor colour = QColor::fromString(look.colour.empty() ? "#b8c0cc" : toQt(look.colour));
    const QRgb dot = qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), look.shade.alpha() / 3));
    const QRectF seen(view.corner, QSizeF(image.size()) / view.scale);
    Canvas canvas(image);
    // Where they lie thick, only the larger ones are worth drawing in full.
    const double share = seen.width() * seen.height() / static_cast<double>(level_.size.count());
    const double smallest = std::min(1.0, share) * static_cast<double>(level_.objects.size()) > 4000
                                ? 5 * smallestPicture
                                : smallestPicture;
    std::vector<std::pair<double, const Piece*>> large;
    for (const ChunkPieces& chunk : chunks_) {
        if (!chunk.bounds.intersects(seen)) continue;
        for (const Piece& piece : chunk.pieces) {
            if (piece.object->layer != layer.id || !piece.bounds.intersects(seen) ||
                !reach.shows(*piece.object))
                continue;
            const QRectF rect(view.toPixels(piece.bounds.topLeft()), piece.bounds.size() * view.scale);
            if (std::max(rect.width(), rect.height()) < smallest) {
                canvas.fill(rect.toRect(), piece.picture ? piece.picture->average : dot);
                continue;
            }
            const auto known = places_.find(piece.object->id);
            const double place = known == places_.end() ? static_cast<double>(places_.size()) +
                                                              static_cast<double>(piece.object->id)
                                                        : static_cast<double>(known->second);
            large.emplace_back(place, &piece);
        }
    }
    std::ranges::sort(large);
    const auto positionY = [&](const auto& entry) {
        return entry.second->bounds.center().y() * level_.tiled->tileHeight - entry.second->box.toCentre().y;
    };
    if (look.isTopDown) std::ranges::stable_sort(large, {}, positionY);
    QPainter painter;
    beginInPixels(painter, image);
    for (const auto& [place, piece] : large) paintPiece(painter, view, *piece, colour);
}

void TiledPainter::paintImage(QImage& image, const Viewport& view, const Look& look) const {
    if (look.picture.isNull() || view.deck != 0) return;
    const TiledMap& map = *level_.tiled;
    QPainter painter;
    beginInPixels(painter, image);
    painter.translate(view.toPixels(QPointF(-level_.origin.x, -level_.origin.y)));
    painter.scale(view.scale / map.tileWidth, view.scale / map.tileHeight);
    painter.translate(look.offset.x, look.offset.y);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < map.tileWidth);
    const QRectF whole(
        QPointF(level_.origin.x * map.tileWidth - look.offset.x,
                level_.origin.y * map.tileHeight - look.offset.y),
        QSizeF(1.0 * level_.size.width * map.tileWidth, 1.0 * level_.size.height * map.tileHeight));
    QRectF rect = look.picture.rect();
    if (look.repeatsX) rect.setRect(whole.x(), rect.y(), whole.width(), rect.height());
    if (look.repeatsY) rect.setRect(rect.x(), whole.y(), rect.width(), whole.height());
    painter.fillRect(rect, QBrush(look.picture));
}

bool TiledPainter::paint(QImage& image, const Viewport& view, const Level& level, const Reach& reach,
                         ThreadPool& pool, const QDeadlineTimer& deadline) {
    follow(level, view.deck);
    const bool isWhole = gatherPieces(reach.roles(), deadline);
    const QColor background = QColor::fromString(toQt(level.tiled->background));
    if (background.isValid() && !image.hasAlphaChannel()) {
        const QRectF whole(view.toPixels({}), QSizeF(level.size.width, level.size.height) * view.scale);
        Canvas(image).fill((whole & QRectF(image.rect())).toRect(), qPremultiply(background.rgba()));
    }
    for (const Layer& layer : level_.layers) {
        if (!reach.showsLayer(layer.id)) continue;
        if (layer.kind == LayerKind::Tiles) TilePass(*this, view, layer, reach).paint(image, pool);
        if (layer.kind == LayerKind::Objects) paintObjects(image, view, layer, reach);
        if (layer.kind == LayerKind::Image) paintImage(image, view, looks_.at(layer.id));
    }
    return isWhole;
}

}  // namespace bulkhead
