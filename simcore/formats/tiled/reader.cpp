#include <cmath>
#include <ranges>
#include <unordered_set>

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/beside.h"
#include "simcore/formats/tiled/head.h"
#include "simcore/formats/tiled/layers.h"
#include "simcore/formats/tiled/own_things.h"
#include "simcore/formats/tiled/tile_data.h"
#include "simcore/level/coordinates.h"
#include "simcore/level/tile_objects.h"

namespace simcore {

namespace tiled {
namespace {

constexpr int largestId = 1'000'000'000;

/// A rectangle of tiles, as the file counts them. `high` lies just past it.
struct Bounds {
    Cell low;
    Cell high;

    bool empty() const { return high.x <= low.x || high.y <= low.y; }
    Extent size(int decks) const { return {high.x - low.x, high.y - low.y, decks}; }
    Bounds with(const Bounds& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y), 0},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y), 0}};
    }
};

/// A layer's element on one deck.
struct Part {
    Element element;
    int layer = 0;
    int z = 0;
};

class MapReader {
public:
    MapReader(std::string text, bool hasCrLf, const std::filesystem::path& file, const Library& library,
              const Level* extras)
        : source_(std::move(text), "map", extensionOf(file) != ".tmx"),
          level_(Level::blank({1, 1, 1}, library.catalogue)),
          extras_(extras) {
        map_->folder = folderOf(file).string();
        map_->hasCrLf = hasCrLf;
        if (extras) level_.catalogue = extras->catalogue;
        numbers_ = readHead(source_, *map_);
    }

    Level read() {
        level_.layers.clear();
        findLayers(source_.root(), 0, 0);
        std::size_t count = 0;
        for (const Part& part : parts_) count += std::ranges::distance(part.element.children());
        objects_.reserve(count);
        OwnThingReader own(level_, *map_);
        for (const Part& part : parts_) readObjects(part, own);
        chooseSize();
        placeObjects();
        for (const Part& part : parts_) readTiles(part, own);
        for (const Part& part : parts_) keepShell(part);
        addSpareLayers();
        for (const Part& part : parts_ | std::views::reverse)
            part.element.parent().remove_child(part.element);
        map_->head = print(source_.document());
        level_.tiled = map_;
        if (extras_) restoreBeside(level_, *extras_);
        Roles roles(level_);
        for (const auto& [id, cell] : unchecked_) {
            Object object = *level_.objects.find(id, cell);
            dropUnfitFields(object, roles, *level_.catalogue);
            level_.objects.replace(id, cell, std::move(object.thing));
        }
        deriveTileObjects(level_);
        if (level_.objects.size() > maxObjects)
            source_.fail(source_.root(), Message("The level is past the limit of {0} objects.", maxObjects));
        return std::move(level_);
    }

private:
    int nextLayerId() {
        if (lastLayerId_ < 0) {
            lastLayerId_ = source_.integer(source_.root(), "nextlayerid", 0, largestId / 2, 1) - 1;
            noteLayerIds(source_.root());
        }
        return ++lastLayerId_;
    }

    void noteLayerIds(Element parent) {
        for (const Element child : parent.children()) {
            if (!isLayer(child)) continue;
            lastLayerId_ = std::max(lastLayerId_, source_.integer(child, "id", 0, largestId / 2, 0));
            if (nameOf(child) == "group") noteLayerIds(child);
        }
    }

    /// A group comes after its layers.
    void findLayers(Element parent, int group, int z) {
        for (const Element element : parent.children()) {
            if (!isLayer(element)) continue;
            const auto kind = static_cast<LayerKind>(std::ranges::find(layerElements, nameOf(element)) -
                                                     layerElements.begin());
            if (const Element deck = propertyOf(element, deckProperty);
                deck && kind == LayerKind::Group && parent == source_.root()) {
                const int number = source_.integer(deck, "value", 2, maxDecks);
                level_.size.decks = std::max(level_.size.decks, number);
                findLayers(element, 0, number - 1);
                continue;
            }
            const Layer* lowest =
                z > 0 ? level_.layer(propertyOf(element, layerProperty).attribute("value").as_int())
                      : nullptr;
            const auto isTaken = [&](const Part& part) { return part.layer == lowest->id && part.z == z; };
            if (lowest && lowest->kind == kind && kind <= LayerKind::Objects &&
                std::ranges::none_of(parts_, isTaken)) {
                parts_.push_back({element, lowest->id, z});
                continue;
            }
            int id = source_.integer(element, "id", 0, largestId / 2, 0);
            if (id == 0 || layerIds_.contains(id)) id = nextLayerId();
            layerIds_.insert(id);
            // Two may be added, if it has no layer of a kind.
            if (layerIds_.size() > maxLayers - 2)
                source_.fail(element, Message("The level is past the limit of {0} layers.", maxLayers - 2));
            parts_.push_back({element, id, z});
            if (kind == LayerKind::Group) findLayers(element, id, z);
            level_.layers.push_back({{.id = id,
                                      .name = element.attribute("name").value(),
                                      .kind = kind,
                                      .group = group,
                                      .visible = element.attribute("visible").as_bool(true),
                                      .locked = element.attribute("locked").as_bool()}});
        }
    }

    /// Leaves in each one's `offset` where its centre is, in tiles.
    void readObjects(const Part& part, OwnThingReader& own) {
        if (nameOf(part.element) != "objectgroup") return;

        for (Element next = part.element.child("object"); next;) {
            const Element element = std::exchange(next, next.next_sibling("object"));
            if (objects_.size() == maxObjects)
                source_.fail(element, Message("The level is past the limit of {0} objects.", maxObjects));
            if (const pugi::xml_attribute path = element.attribute("template");
                path && readTemplate(*map_, path.value()))
                set(source_.root().append_child(templateElement), "source", path.value());
            Thing thing = readObject(source_, element, numbers_);
            const Vec2 centre = centreOf(source_, element, thing, *map_);
            if (const Result<> restored = attempt({}, [&] { own.restore(thing); }); !restored)
                source_.fail(element, Message("This object's property bulkhead.thing is damaged. {0}",
                                              restored.error().message));
            objects_.push_back({static_cast<ObjectId>(source_.integer(element, "id", 0, largestId, 0)),
                                {0, 0, part.z},
                                {centre.x / map_->tileWidth, centre.y / map_->tileHeight},
                                part.layer,
                                std::move(thing)});
            source_.release(element);
        }
    }

    Bounds boundsOf(Element holder) const {
        const bool isChunk = nameOf(holder) == "chunk";
        const auto corner = [&](const char* name) {
            return isChunk ? source_.integer(holder, name, -Coordinates::largest, Coordinates::largest) : 0;
        };
        const Cell low{corner("x"), corner("y"), 0};
        const auto side = [&](const char* name) {
            return source_.integer(holder.attribute(name) || isChunk ? holder : source_.root(), name, 0,
                                   Coordinates::largest);
        };
        return {low, low + Cell{side("width"), side("height"), 0}};
    }

    /// Calls `visit(holder, bounds)` for each block of a layer's tiles.
    template <class Visit>
    void forEachBlock(const Part& part, Visit visit) const {
        const Element data = nameOf(part.element) == "layer" ? part.element.child("data") : Element();
        for (const Element chunk : data.children("chunk")) visit(chunk, boundsOf(chunk));
        const bool isBlank = !data.child("tile") && trimmed(data.text().get()).empty();
        if (data && !data.child("chunk") && !(isBlank && map_->isInfinite))
            visit(data, boundsOf(part.element));
    }

    void chooseSize() {
        Bounds bounds = map_->isInfinite ? Bounds() : boundsOf(source_.root());
        std::size_t tiles = 0;
        for (const Part& part : parts_) {
            forEachBlock(part, [&](Element holder, const Bounds& block) {
                bounds = bounds.with(block);
                if (const auto problem =
                        bounds.empty() ? std::nullopt : sizeProblem(bounds.size(level_.size.decks)))
                    source_.fail(holder, *problem);
                tiles += block.size(1).count();
                if (tiles > maxTiledTiles)
                    source_.fail(holder, Message("The map's layers are past the limit of {0} tiles in all.",
                                                 maxTiledTiles));
            });
        }
        const auto include = [&](const Bounds& more) {
            if (!sizeProblem(bounds.with(more).size(level_.size.decks))) bounds = bounds.with(more);
        };
        if (map_->isInfinite) {
            if (bounds.empty()) include(boundsOf(source_.root()));
            if (extras_)
                include(
                    {extras_->origin, extras_->origin + Cell{extras_->size.width, extras_->size.height, 0}});
            for (const Object& object : objects_)
                include({cellAt(object.offset), cellAt(object.offset) + Cell{1, 1, 0}});
            if (bounds.empty()) bounds = {{}, {chunkSide, chunkSide, 0}};
        }
        level_.size = bounds.size(level_.size.decks);
        if (const auto problem = sizeProblem(level_.size)) source_.fail(source_.root(), *problem);
        level_.origin = {bounds.low.x, bounds.low.y, 1};
        level_.deckNames.resize(level_.size.decks);
    }

    static Cell cellAt(Vec2 tiles) {
        const auto whole = [](double number) {
            return static_cast<int>(
                std::clamp<double>(std::floor(number), -Coordinates::largest, Coordinates::largest));
        };
        return {whole(tiles.x), whole(tiles.y), 0};
    }

    /// One that lies off the map belongs to the nearest tile.
    void placeObjects() {
        std::uint64_t lastId = source_.integer(source_.root(), "nextobjectid", 0, largestId, 1);
        lastId -= lastId > 0 ? 1 : 0;
        for (const Object& object : objects_)
            lastId = std::max(lastId, static_cast<std::uint64_t>(object.id));
        const auto isNotRising = [](const Object& a, const Object& b) { return a.id >= b.id; };
        if (std::ranges::adjacent_find(objects_, isNotRising) != objects_.end() ||
            (!objects_.empty() && objects_[0].id == ObjectId::None)) {
            std::unordered_set<ObjectId> ids{ObjectId::None};
            for (Object& object : objects_) {
                if (!ids.insert(object.id).second) object.id = static_cast<ObjectId>(++lastId);
            }
        }
        const auto isOutOfOrder = [](const Object& a, const Object& b) {
            return a.layer == b.layer && a.cell.z == b.cell.z && a.id > b.id;
        };
        const bool needsOrder = std::ranges::adjacent_find(objects_, isOutOfOrder) != objects_.end();
        for (Object& object : objects_) {
            if (needsOrder) map_->order.push_back(static_cast<std::uint32_t>(object.id));
            const Cell at = cellAt(object.offset) - level_.origin;
            object.cell = {std::clamp(at.x, 0, level_.size.width - 1),
                           std::clamp(at.y, 0, level_.size.height - 1), object.cell.z};
            const auto tidy = [](double offset) { return std::abs(offset) < 1e-12 ? 0 : offset; };
            object.offset = {tidy(object.offset.x - (object.cell.x + level_.origin.x + 0.5)),
                             tidy(object.offset.y - (object.cell.y + level_.origin.y + 0.5))};
            if (!object.thing.fields.empty()) unchecked_.emplace_back(object.id, object.cell);
        }
        level_.objects.add(std::exchange(objects_, {}));
    }

    void readTiles(const Part& part, const OwnThingReader& own) {
        CellMap<Tile>& tiles = level_.layer(part.layer)->tiles;
        constexpr std::uint32_t unknown = ~0U;
        std::vector<std::uint32_t> ofSmall;
        std::unordered_map<std::uint32_t, std::uint32_t> ofLarge;
        forEachBlock(part, [&](Element holder, const Bounds& block) {
            if (block.empty()) return;
            const Extent size = block.size(1);
            std::vector<std::uint32_t> numbers =
                readTileData(source_, part.element.child("data"), holder, size.count());
            ofSmall.resize(std::size_t{1} << 14U, unknown);
            for (std::uint32_t& number : numbers) {
                std::uint32_t& index = number < ofSmall.size()
                                           ? ofSmall[number]
                                           : ofLarge.try_emplace(number, unknown).first->second;
                if (index == unknown)
                    index = number << (32 - flipShift) == 0 ? 0 : tiles.intern(tileOf(number, holder, own));
                number = index;
            }
            for (int y = 0; y < size.height; ++y)
                tiles.setRow({block.low.x - level_.origin.x, block.low.y - level_.origin.y + y, part.z},
                             std::span(numbers).subspan(size.indexOf({0, y, 0}), size.width));
        });
    }

    Tile tileOf(std::uint32_t number, Element holder, const OwnThingReader& own) const {
        const Thing thing = numbers_.thingOf(number, source_, holder);
        Result<Tile> tile = attempt("", [&] { return own.tileOf(thing); });
        if (!tile)
            source_.fail(holder, Message("The property bulkhead.thing of the tile {0} is damaged. {1}",
                                         thing.type, tile.error().message));
        return std::move(*tile);
    }

    void keepShell(const Part& part) {
        pugi::xml_document document;
        Element shell = document.append_child(part.element.name());
        const auto copyAttributes = [](Element from, Element to) {
            for (const pugi::xml_attribute attribute : from.attributes()) to.append_copy(attribute);
        };
        copyAttributes(part.element, shell);
        const std::string_view kind = nameOf(shell);
        for (const Element child : part.element.children()) {
            if (kind == "layer" && child == part.element.child("data")) {
                copyAttributes(child, shell.append_child("data"));
            } else if (child.type() != pugi::node_pcdata && !(kind == "group" && isLayer(child)) &&
                       !(kind == "objectgroup" && nameOf(child) == "object")) {
                shell.append_copy(child);
            }
        }
        Layer& layer = *level_.layer(part.layer);
        layer.variables.push_back({shellVariable(layer.variables.empty() ? 0 : part.z), print(shell)});
    }

    void addSpareLayers() {
        for (const Layer& plain : Level::blank({}, nullptr).layers) {
            if (std::ranges::contains(level_.layers, plain.kind, &Layer::kind)) continue;
            level_.layers.insert(plain.kind == LayerKind::Tiles ? level_.layers.begin() : level_.layers.end(),
                                 {{.id = nextLayerId(),
                                   .name = plain.name,
                                   .kind = plain.kind,
                                   .variables = {{spareVariable, ""}}}});
        }
    }

    Source source_;
    Level level_;
    const Level* extras_;
    std::shared_ptr<TiledMap> map_ = std::make_shared<TiledMap>();
    TileNumbers numbers_;
    std::vector<Part> parts_;
    std::unordered_set<int> layerIds_;
    int lastLayerId_ = -1;
    std::vector<Object> objects_;
    /// Those whose fields can be checked only once their roles are known.
    std::vector<std::pair<ObjectId, Cell>> unchecked_;
};

}  // namespace
}  // namespace tiled

Result<Level> readTiled(std::string text, const std::filesystem::path& file, const Library& library,
                        const Level* extras) {
    const bool hasCrLf = std::string_view(text).substr(0, text.find('\n')).ends_with('\r');
    return attempt(file.string(),
                   [&] { return tiled::MapReader(std::move(text), hasCrLf, file, library, extras).read(); });
}

}  // namespace simcore
