#include "editor/render/scene.h"

#include <QVarLengthArray>
#include <deque>

#include "editor/render/tiled_images.h"
#include "simcore/world/devices/part.h"

namespace bulkhead {
namespace {

QRgb withAreaTint(QRgb colour, QRgb tint) {
    constexpr int strength = 62;
    return over(qPremultiply(qRgba(qRed(tint), qGreen(tint), qBlue(tint), strength)), colour);
}

}  // namespace

Sprite plainSpriteOf(const Role& role) {
    return {.picture = toQt(role.kind ? role.kind->sprite : role.type->sprite),
            .colour = colourOf(role.colour)};
}

Sprite spriteOf(const Role& role) {
    Sprite sprite = plainSpriteOf(role);
    sprite.image = imageOf(role.picture);
    return sprite;
}

/// Gathers a chunk and the ring of cells round it, then picks each cell's sprites.
class Scene::Builder {
public:
    Builder(Scene& scene, Cell chunk)
        : scene_(scene), level_(scene.level_), roles_(*scene.roles_), reach_(*scene.reach_), chunk_(chunk) {
        const Cell first = cellInChunk(chunk, 0);
        const Tile* lastTile = nullptr;
        const Role* role = nullptr;
        Style* style = nullptr;
        for (int i = 0; i < side * side; ++i) {
            const Cell cell = first + Cell{i % side - 1, i / side - 1, 0};
            if (const Tile* tile = &reach_.shownTile(level_, cell); tile != lastTile) {
                lastTile = tile;
                role = &roles_.ofTile(*tile);
                style = &scene.styleOf(*role);
            }
            spots_[i].kind = role->kind;
            spots_[i].pieces.push_back({.style = style});
            if (chunkOf(cell) == chunk) continue;
            for (const Object& object : level_.objects.at(cell)) add(roles_.of(object), spots_[i]);
        }
        roles_.forEachObjectOver(level_, chunk, [&](const ObjectRole& placed, Cell cell) {
            add(placed, spots_[spotOf(indexInChunk(cell))]);
        });
    }

    ChunkArt build() {
        for (int i = 0; i < chunkCells; ++i) {
            if (level_.size.contains(cellInChunk(chunk_, i))) buildStack(i);
        }
        return std::move(art_);
    }

private:
    static constexpr int side = chunkSide + 2;
    static constexpr int tallestStack = 24;
    /// To each neighbouring spot, in the order of `Sprite::joins`.
    static constexpr std::array<int, 8> steps{-side, 1, side, -1, 1 - side, side + 1, side - 1, -side - 1};

    struct Piece {
        Style* style = nullptr;
        QRgb colour = 0;
        Face facing = Face::South;
        bool isOpen = false;
        /// For a pipe, or a machine's end.
        const Port* port = nullptr;
        friend bool operator==(const Piece&, const Piece&) = default;
    };
    struct Spot {
        const TileKind* kind = nullptr;
        /// The tile, then the objects from the lowest.
        QVarLengthArray<Piece, 4> pieces;
    };

    static int spotOf(int cell) { return (cell / chunkSide + 1) * side + cell % chunkSide + 1; }

    void add(const ObjectRole& placed, Spot& spot) {
        Style& style = scene_.styleOf(placed.role);
        // A tile has no picture of itself when it is open, so Bulkhead's lies over it.
        if (style.isTiled && placed.role.known && placed.field<bool>("open") &&
            placed.role.type->barrier == Barrier::Cell && reach_.shows(placed.object)) {
            insert({.style = &scene_.shade_}, spot);
            insert({.style = &style, .colour = style.sprite.colour, .isOpen = true}, spot);
        }
        if (!style.isDrawn || !reach_.shows(placed.object) || placed.object.thing.fields.find(looseField))
            return;
        const bool isPipe = placed.role.type->plumbing == Plumbing::Pipe;
        for (Port& each : placed.ports()) {
            const Port& port = ports_.emplace_back(std::move(each));
            const QColor named = placed.object.thing.isPath() || port.colours.empty()
                                     ? QColor()
                                     : QColor::fromString(toQt(port.colours.front()));
            const QRgb plain = isPipe ? style.sprite.colour : scene_.pipe_.sprite.colour;
            insert({.style = &scene_.pipe_, .colour = named.isValid() ? named.rgb() : plain, .port = &port},
                   spot);
            if (port.isBurst) insert({.style = &scene_.burst_}, spot);
        }
        if (isPipe && style.joining == Joining::Run) return;

        Piece piece{.style = &style, .colour = style.sprite.colour, .isOpen = placed.field<bool>("open")};
        if (style.joining == Joining::None) piece.facing = placed.facing();
        if (placed.role.fields.find("on") && !placed.field<bool>("on"))
            piece.colour = over(0x80303030, piece.colour);
        insert(piece, spot);
    }

    static void insert(const Piece& piece, Spot& spot) {
        if (spot.pieces.contains(piece) || spot.pieces.size() == tallestStack) return;
        const auto isHigher = [&](const Piece& other) { return other.style->height > piece.style->height; };
        spot.pieces.insert(std::find_if(spot.pieces.begin() + 1, spot.pieces.end(), isHigher), piece);
    }

    /// A pipe of a set shape shows its open ends. One of any shape shows only what it joins.
    std::uint8_t sidesOfPipe(const Port& port, int spot) const {
        constexpr FaceSet allSides = 0b1111;
        if ((port.faces & allSides) != allSides) return port.faces & allSides;
        FaceSet sides = 0;
        for (int i = 0; i < 4; ++i) {
            const auto joins = [&](const Piece& other) {
                return other.port && port.joins(allFaces[i], *other.port);
            };
            if (std::ranges::any_of(spots_[spot + steps[i]].pieces, joins)) sides |= bit(allFaces[i]);
        }
        return sides;
    }

    template <class Test>
    std::uint8_t neighboursWhere(int spot, Test test) const {
        unsigned found = 0;
        for (unsigned i = 0; i < steps.size(); ++i) {
            // A corner joins only between two sides that do.
            const bool mayJoin = i < 4 || ((found >> (i - 4)) & (found >> ((i - 3) % 4)) & 1U);
            if (mayJoin && std::ranges::any_of(spots_[spot + steps[i]].pieces, test)) found |= 1U << i;
        }
        return found;
    }

    SpriteId spriteFor(Piece piece, int spot, QRgb colour) {
        Style& style = *piece.style;
        std::uint8_t joins = 0;
        const std::uint8_t layer = piece.port ? piece.port->layer : Sprite().layer;
        if (piece.port) {
            joins = sidesOfPipe(*piece.port, spot);
        } else if (style.joining == Joining::Door) {
            const unsigned frames =
                neighboursWhere(spot, [](const Piece& other) { return other.style->framesDoors; });
            if (std::popcount(frames & 0b0101U) > std::popcount(frames & 0b1010U)) piece.facing = Face::East;
        } else if (style.joining != Joining::None) {
            joins = neighboursWhere(spot,
                                    [&](const Piece& other) { return other.style->family == style.family; });
            if (style.joining == Joining::Run) joins &= 0b1111U;
        }
        const std::uint64_t variant = std::uint64_t{colour} << 32U | joins << 16U | layer << 8U |
                                      static_cast<unsigned>(piece.facing) << 1U | (piece.isOpen ? 1U : 0U);
        const auto [entry, isNew] = style.variants.try_emplace(variant);
        if (isNew)
            entry->second = scene_.sprites_.idOf(
                {style.sprite.picture, colour, piece.facing, joins, layer, piece.isOpen});
        return entry->second;
    }

    /// Floors take a tint from their area.
    QRgb floorColour(const Spot& spot, Cell cell) {
        const Sprite& sprite = spot.pieces.front().style->sprite;
        if (spot.kind->medium != Medium::Air || level_.areas.indexAt(cell) == 0) return sprite.colour;
        const auto [tint, isNew] = tints_.try_emplace(level_.areas.indexAt(cell));
        if (isNew) {
            const Thing& area = level_.areas.at(cell);
            const auto* own = area.fields.get<std::string>("colour");
            const std::string& name = own ? *own : roles_.ofArea(area).colour;
            if (!name.empty() && reach_.shows(area, {Holder::Kind::Area})) tint->second = colourOf(name);
        }
        return tint->second ? withAreaTint(sprite.colour, tint->second) : sprite.colour;
    }

    void buildStack(int index) {
        const Cell cell = cellInChunk(chunk_, index);
        const int at = spotOf(index);
        const Spot& spot = spots_[at];
        std::vector<SpriteId>& sprites = art_.sprites;
        ChunkArt::Stack& stack = art_.stacks[index];
        stack.first = sprites.size();
        const bool isGhosted = reach_.focus().showsDeckBelow && !spot.pieces.front().style->isDrawn &&
                               !spot.pieces.front().style->isTiled;
        if ((!spot.kind->sealedBelow || spot.kind->seeThrough || isGhosted) && cell.z > 0) {
            const ChunkArt& below = scene_.art(neighbour(chunk_, Face::Down));
            const auto first = below.sprites.begin() + below.stacks[index].first;
            sprites.insert(sprites.end(), first,
                           first + std::min<int>(below.stacks[index].count, tallestStack));
            if (isGhosted && sprites.size() > stack.first)
                sprites.push_back(spriteFor({.style = &scene_.shade_}, at, 0));
        }
        if (spot.pieces.front().style->isDrawn)
            sprites.push_back(spriteFor(spot.pieces.front(), at, floorColour(spot, cell)));
        stack.floors = sprites.size() - stack.first;
        for (qsizetype i = 1; i < spot.pieces.size(); ++i)
            sprites.push_back(spriteFor(spot.pieces[i], at, spot.pieces[i].colour));
        stack.count = sprites.size() - stack.first;
        for (std::size_t i = stack.first; i < sprites.size(); ++i)
            stack.colour = over(scene_.sprites_.average(sprites[i]), stack.colour);
    }

    Scene& scene_;
    const Level& level_;
    Roles& roles_;
    const Reach& reach_;
    Cell chunk_;
    std::array<Spot, static_cast<std::size_t>(side) * side> spots_;
    std::map<std::uint32_t, QRgb> tints_;
    std::deque<Port> ports_;
    ChunkArt art_;
};

void Scene::show(const Level& level, const Focus& focus) {
    const Changes changes = roles_ ? changesBetween(level_, level) : Changes{.structure = true, .cells = {}};
    level_ = level;
    const Extent chunks = chunksOf(level.size);
    if (changes.structure) {
        roles_.emplace(level);
        styles_.clear();
    }
    const Reach reach(level, *roles_, focus);
    if (std::exchange(reach_, reach) != reach || changes.structure) {
        chunks_.clear();
        chunks_.resize(chunks.count());
        tints_.clear();
        return;
    }
    for (const auto& [chunk, cells] : changes.cells.chunks()) {
        tints_.erase(chunk);
        // Neighbours join, wide doors reach over, and the decks above look down through their openings.
        const auto [first, last] = boundsOf(chunk, cells);
        const Cell low = chunkOf(first + Cell{-1, -Span::longest, 0});
        const Cell high = chunkOf(last + Cell{Span::longest, 1, 0});
        const Extent box{high.x - low.x + 1, high.y - low.y + 1, level.size.decks - chunk.z};
        for (std::size_t i = 0; i < box.count(); ++i) {
            if (const Cell stale = low + box.cellAt(i); chunks.contains(stale))
                chunks_[chunks.indexOf(stale)].reset();
        }
    }
}

const Tints& Scene::tints(Cell chunk, const OverlayChoice& choice) {
    if (tinted_ != choice) {
        tinted_ = choice;
        tints_.clear();
    }
    const auto [entry, isNew] = tints_.try_emplace(chunk);
    if (isNew) choice.overlay->tintLevel({level_, *roles_, choice}, chunk, entry->second);
    return entry->second;
}

bool Scene::isReady(Cell chunk, const OverlayChoice* choice) const {
    return chunks_[chunksOf(level_.size).indexOf(chunk)] &&
           (!choice || (tinted_ == *choice && tints_.contains(chunk)));
}

const ChunkArt& Scene::art(Cell chunk) {
    std::unique_ptr<ChunkArt>& art = chunks_[chunksOf(level_.size).indexOf(chunk)];
    if (!art) art = std::make_unique<ChunkArt>(std::make_unique<Builder>(*this, chunk)->build());
    return *art;
}

Scene::Style& Scene::styleOf(const Role& role) {
    if (const auto known = styles_.find(&role); known != styles_.end()) return known->second;
    Style style{.sprite = plainSpriteOf(role)};
    style.isTiled = role.isTiled && (role.picture || !role.known);
    style.joining = joiningOf(style.sprite.picture);
    style.family = qHash(style.sprite.picture);
    style.framesDoors = role.kind ? role.kind->medium == Medium::Solid : role.type->barrier == Barrier::Cell;
    style.isDrawn = style.sprite.picture != "none" && !style.isTiled;
    style.height = role.type ? role.type->height : 0;
    return styles_.emplace(&role, std::move(style)).first->second;
}

}  // namespace bulkhead
