#include <unordered_set>

#include "simcore/base/files.h"
#include "simcore/base/thread_pool.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/beside.h"
#include "simcore/formats/tiled/head.h"
#include "simcore/formats/tiled/json.h"
#include "simcore/formats/tiled/layers.h"
#include "simcore/formats/tiled/numbering.h"
#include "simcore/formats/tiled/own_things.h"
#include "simcore/formats/tiled/tile_data.h"
#include "simcore/level/tile_objects.h"

namespace simcore {

namespace tiled {
namespace {

TiledMap mapFor(const Level& level, const std::filesystem::path& folder) {
    if (level.tiled) return *level.tiled;
    TiledMap map;
    map.head = plainHead(map.tileWidth, map.tileHeight);
    map.folder = folder.string();
    return map;
}

void setUnless(Element element, const char* name, bool value, bool usual) {
    if (value != usual) set(element, name, value ? 1 : 0);
    if (value == usual) element.remove_attribute(name);
}

int floorTo(int number, int step) {
    return number - (number % step + step) % step;
}

class MapWriter {
public:
    MapWriter(const Level& level, const std::filesystem::path& path)
        : level_(level),
          path_(path),
          folder_(folderOf(path)),
          isJson_(extensionOf(path) != ".tmx"),
          map_(mapFor(level, folder_)),
          source_(map_.head, "map", false),
          root_(source_.root()),
          objects_(numberObjects(level, map_, source_.integer(root_, "nextobjectid", 0, INT32_MAX, 1))),
          own_(level, map_, objects_.renumbered),
          isInfinite_(map_.isInfinite || level.origin.x != 0 || level.origin.y != 0),
          lastLayerId_(source_.integer(root_, "nextlayerid", 0, INT32_MAX / 2, 1) - 1) {}

    Written write() {
        findForms();
        numbering_.assign(root_, map_);
        while (root_.remove_child(templateElement)) {
        }
        if (!map_.isInfinite) writeSize(root_);
        if (isInfinite_) set(root_, "infinite", 1);
        chooseLayers();
        std::vector<Element> decks;
        for (const Element group : root_.children("group")) decks.push_back(group);
        writeLayers(root_, 0);
        for (int z = 1; z < level_.size.decks; ++z) writeDeck(z, decks);
        for (const Element unused : decks) root_.remove_child(unused);
        if (addsLayers_) set(root_, "nextlayerid", lastLayerId_ + 1);
        if (root_.attribute("nextobjectid") || !objects_.renumbered.empty())
            set(root_, "nextobjectid", objects_.next);
        rebase(root_, map_.folder, folder_);

        Written written{.bytes = {},
                        .extras = writeBeside(level_, objects_.renumbered, folder_),
                        .sheet = own_.finish(root_, path_)};
        if (!objects_.renumbered.empty()) written.tiledIds.edit() = objects_.renumbered;
        if (!isJson_) {
            Element declaration = source_.document().prepend_child(pugi::node_declaration);
            set(declaration, "version", "1.0");
            set(declaration, "encoding", "UTF-8");
        }
        written.bytes = isJson_ ? printJson(root_) : printXml();
        return written;
    }

private:
    /// The tile that an object states itself, and does not have from a template.
    static std::string_view ownTileOf(const Thing& form) {
        const std::string* type =
            form.type.starts_with(templateMark) ? findVariable(form.variables, tileVariable) : &form.type;
        return type ? std::string_view(*type) : "";
    }

    void findForms() {
        for (const Layer& layer : level_.layers) {
            const std::vector<std::size_t> usage = layer.tiles.usage();
            std::vector<Thing>& forms = tileForms_[layer.id];
            forms.resize(usage.size());
            for (std::uint32_t i = 1; i < usage.size(); ++i) {
                if (usage[i] == 0) continue;
                forms[i] = own_.formOf(layer.tiles.value(i));
                numbering_.note(map_, forms[i].type);
                used_.insert(layer.id);
            }
        }
        for (const auto& [place, list] : objects_.byLayer) used_.insert(place.first);
        // In the order in which they are stored, which is quicker than the file's.
        level_.objects.forEach([&](const Object& object) {
            if (isTileObject(level_, object)) return;
            std::optional<Thing> form = own_.formOf(object);
            numbering_.note(map_, ownTileOf(form ? *form : object.thing));
            if (form) objectForms_.emplace(&object, std::move(*form));
        });
    }

    void chooseLayers() {
        for (const Layer& layer : level_.layers) {
            if (findVariable(layer.variables, spareVariable) && !used_.contains(layer.id)) continue;
            layers_.push_back(&layer);
            layerIds_.insert(layer.id);
            lastLayerId_ = std::max(lastLayerId_, layer.id);
        }
    }

    /// Whether following its groups leads to the top.
    bool hasGroup(const Layer& layer) const {
        const Layer* each = &layer;
        for (int depth = 0; each && each->group != 0 && depth < maxTiledNesting - 4; ++depth) {
            each = level_.layer(each->group);
            if (each && each->kind != LayerKind::Group) return false;
        }
        return each && each->group == 0;
    }

    void writeLayers(Element parent, int group) {
        for (const Layer* layer : layers_) {
            if ((hasGroup(*layer) ? layer->group : 0) != group) continue;
            const Element element = appendShell(parent, *layer, 0);
            addsLayers_ = addsLayers_ || element.attribute("id").as_int() != layer->id;
            set(element, "id", layer->id);
            writeLayer(element, *layer, 0);
            if (layer->kind == LayerKind::Group) writeLayers(element, layer->id);
        }
    }

    void giveFreeId(Element element) {
        int id = element.attribute("id").as_int();
        if (id < 1 || id > INT32_MAX / 2 || layerIds_.contains(id)) {
            id = lastLayerId_ + 1;
            addsLayers_ = true;
        }
        lastLayerId_ = std::max(lastLayerId_, id);
        layerIds_.insert(id);
        set(element, "id", id);
    }

    /// `known` has the groups that stood for decks in the file. The one for this deck is taken from it.
    void writeDeck(int z, std::vector<Element>& known) {
        const auto old = std::ranges::find(known, z + 1, [](Element group) {
            return propertyOf(group, deckProperty).attribute("value").as_int();
        });
        const Element group = old == known.end() ? root_.append_child("group") : root_.append_move(*old);
        giveFreeId(group);
        if (old == known.end()) {
            set(group, "name", fmt::format("Deck {}", z + 1));
            // A game that knows nothing of decks then shows the lowest.
            set(group, "visible", 0);
            addProperty(group, "int", deckProperty, fmt::to_string(z + 1));
        } else {
            known.erase(old);
        }
        for (const Layer* layer : layers_) {
            if (layer->kind > LayerKind::Objects) continue;
            const Element element = appendShell(group, *layer, z);
            giveFreeId(element);
            element.child("properties").remove_child(propertyOf(element, layerProperty));
            addProperty(element, "int", layerProperty, fmt::to_string(layer->id));
            writeLayer(element, *layer, z);
        }
    }

    void writeSize(Element element) const {
        set(element, "width", level_.size.width);
        set(element, "height", level_.size.height);
    }

    void writeLayer(Element element, const Layer& layer, int z) {
        if (!isXmlText(layer.name)) fail(Message("Tiled cannot store the name of the layer {0}.", layer.id));
        if (!layer.name.empty() || element.attribute("name")) set(element, "name", layer.name);
        if (layer.kind == LayerKind::Tiles && (!map_.isInfinite || !element.attribute("width")))
            writeSize(element);
        setUnless(element, "visible", layer.visible, true);
        setUnless(element, "locked", layer.locked, false);
        if (layer.kind == LayerKind::Tiles) writeTiles(element, layer, z);
        const auto objects = objects_.byLayer.find({layer.id, z});
        if (objects == objects_.byLayer.end()) return;
        if (isJson_) {
            appendObjects(element, objects->second);
            return;
        }
        Element mark = element.append_child(pugi::node_pi);
        mark.set_name(gapName_.c_str());
        gaps_.emplace_back(objects->second);
    }

    void appendObjects(Element parent, std::span<const NumberedObject> objects) const {
        for (const auto& [object, id] : objects) {
            const auto changed = objectForms_.find(object);
            const Thing& form = changed == objectForms_.end() ? object->thing : changed->second;
            const Cell at = object->cell + level_.origin;
            const Vec2 centre{(at.x + 0.5 + object->offset.x) * map_.tileWidth,
                              (at.y + 0.5 + object->offset.y) * map_.tileHeight};
            writeObject(parent.append_child("object"), form,
                        {id, numberOf(map_, ownTileOf(form), flipsOf(form)), centre}, map_);
        }
    }

    void printObjects(std::string& text, std::span<const NumberedObject> objects, unsigned depth,
                      ThreadPool& pool) const {
        constexpr std::size_t batch = 64;
        std::vector<std::string> parts(batch);
        while (!objects.empty()) {
            const auto round = objects.first(std::min(objects.size(), batch * parts.size()));
            pool.forEach(static_cast<int>((round.size() + batch - 1) / batch), [&](int index) {
                const auto own = round.subspan(index * batch);
                pugi::xml_document some;
                appendObjects(some, own.first(std::min(batch, own.size())));
                rebase(some, map_.folder, folder_);
                for (const Element object : some.children())
                    printInto(parts[index], object, map_.hasCrLf, depth);
            });
            for (std::string& part : parts) {
                text += part;
                part.clear();
            }
            objects = objects.subspan(round.size());
        }
    }

    /// A tree of all the objects would be larger than the level. So the tree has gaps, which are filled here
    /// a few objects at a time.
    std::string printXml() {
        constexpr std::size_t usualObjectBytes = 400;
        const std::string frame = print(source_.document(), map_.hasCrLf);
        source_.document().reset();
        const std::string mark = fmt::format("<?{}?>", gapName_);
        std::string text;
        text.reserve(frame.size() + level_.objects.size() * usualObjectBytes);
        std::string_view rest = frame;
        constexpr std::size_t many = 5000;
        ThreadPool pool(level_.objects.size() < many ? 1 : 0);
        for (const std::span<const NumberedObject> objects : gaps_) {
            const std::size_t at = rest.find(mark);
            const std::size_t line = rest.rfind('\n', at) + 1;
            text += rest.substr(0, line);
            printObjects(text, objects, at - line, pool);
            rest.remove_prefix(rest.find('\n', at) + 1);
        }
        return std::move(text += rest);
    }

    /// A new layer is encoded as the one before it is.
    Element dataOf(Element layer) {
        Element data = layer.child("data");
        if (!data) {
            data = layer.append_child("data");
            for (const pugi::xml_attribute attribute : lastData_.attributes()) data.append_copy(attribute);
            if (!lastData_) set(data, "encoding", "csv");
        }
        if (isJson_ && textOf(data, "encoding").empty()) set(data, "encoding", "csv");
        return lastData_ = data;
    }

    void writeTiles(Element element, const Layer& layer, int z) {
        std::vector<std::uint32_t> numberOfIndex;
        for (const Thing& form : tileForms_.at(layer.id))
            numberOfIndex.push_back(numberOf(map_, form.type, flipsOf(form)));
        const Extent size{level_.size.width, level_.size.height, 1};
        std::vector<std::uint32_t> numbers(size.count());
        for (int y = 0; y < size.height; ++y)
            layer.tiles.getRow(y, z, std::span(numbers).subspan(size.indexOf({0, y, 0}), size.width));
        for (std::uint32_t& number : numbers) number = numberOfIndex[number];
        const int packing = root_.attribute("compressionlevel").as_int(-1);
        Element data = dataOf(element);
        if (!isInfinite_) {
            writeTileData(data, data, numbers, size.width, packing);
            return;
        }
        const auto side = [&](const char* name) {
            return std::clamp(root_.child("editorsettings").child("chunksize").attribute(name).as_int(16), 4,
                              256);
        };
        const Extent block{side("width"), side("height"), 1};
        const Cell origin{level_.origin.x, level_.origin.y, 0};
        std::vector<std::uint32_t> part(block.count());
        for (int y = floorTo(origin.y, block.height); y < origin.y + size.height; y += block.height) {
            for (int x = floorTo(origin.x, block.width); x < origin.x + size.width; x += block.width) {
                for (std::size_t i = 0; i < part.size(); ++i) {
                    const Cell cell = block.cellAt(i) + Cell{x, y, 0} - origin;
                    part[i] = size.contains(cell) ? numbers[size.indexOf(cell)] : 0;
                }
                if (std::ranges::none_of(part, std::identity())) continue;
                const Element chunk = data.append_child("chunk");
                for (const auto& [name, value] :
                     {std::pair{"x", x}, {"y", y}, {"width", block.width}, {"height", block.height}})
                    set(chunk, name, value);
                writeTileData(data, chunk, part, block.width, packing);
            }
        }
    }

    const Level& level_;
    std::filesystem::path path_;
    std::filesystem::path folder_;
    bool isJson_;
    TiledMap map_;
    Source source_;
    Element root_;
    NumberedObjects objects_;
    OwnThingWriter own_;
    TileNumbering numbering_;
    bool isInfinite_;
    int lastLayerId_;
    bool addsLayers_ = false;
    Element lastData_;
    std::vector<const Layer*> layers_;
    std::unordered_set<int> layerIds_;
    std::unordered_set<int> used_;
    /// By layer, and then by index.
    std::map<int, std::vector<Thing>> tileForms_;
    std::unordered_map<const Object*, Thing> objectForms_;
    std::vector<std::span<const NumberedObject>> gaps_;
    /// Random, so that no comment in the map can look like it.
    std::string gapName_ = "gap" + toText(newObjectId());
};

}  // namespace
}  // namespace tiled

Result<Written> writeTiled(const Level& level, const std::filesystem::path& path) {
    return attempt(path.string(), [&] { return tiled::MapWriter(level, path).write(); });
}

}  // namespace simcore
