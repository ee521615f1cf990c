#include <unordered_set>

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/formats/catalogue_json.h"
#include "simcore/formats/dmm_text.h"
#include "simcore/formats/json_node.h"
#include "simcore/formats/native.h"
#include "simcore/formats/score_json.h"
#include "simcore/formats/thing_json.h"
#include "simcore/formats/tiled.h"
#include "simcore/level/catalogue_edits.h"
#include "simcore/level/roles.h"
#include "simcore/level/tile_objects.h"

namespace simcore {
namespace {

using json::Node;

/// A name that is not foreign and that the catalogue lacks is a slip, which would silently turn a wall into
/// air.
template <class Entry>
void checkType(const Node& node, const Thing& thing, const Catalogue& catalogue,
               std::vector<Entry> Catalogue::* list) {
    if (thing.isForeign() || catalogue.find(list, thing.type)) return;
    node.at("type").fail(unknownName("type", thing.type, catalogue.names(list)));
}

Tile readKnownTile(const Node& node, const Catalogue& catalogue) {
    Tile tile = readTile(node);
    checkType(node, tile.top, catalogue, &Catalogue::tiles);
    return tile;
}

/// Reads the rows of one `CellMap`, a deck at a time.
template <class T>
class RowReader {
public:
    RowReader(CellMap<T>& map, const TextMap<T>& legend, Extent size)
        : map_(map), legend_(legend), size_(size) {}

    void read(const Node& rows, int z) {
        int y = 0;
        rows.forEachItem([&](const Node& row) {
            if (y == size_.height) row.fail(Message("The level has only {0} rows.", size_.height));
            readRow(row);
            map_.setRow({0, y++, z}, row_);
        });
        if (y != 0 && y != size_.height)
            rows.fail(Message("This has {0} rows where {1} are needed.", y, size_.height));
    }

private:
    void readRow(const Node& row) {
        row_.clear();
        for (std::string_view word : split(row.plainText(), ' ')) {
            std::size_t count = 1;
            if (const std::size_t star = word.find('*'); star != std::string_view::npos) {
                count = parseNumber<std::uint16_t>(word.substr(0, star)).value_or(0);
                if (count == 0) row.fail(Message(R"("{0}" must start with a count.)", word));
                word.remove_prefix(star + 1);
            }
            if (row_.size() + count > static_cast<std::size_t>(size_.width)) {
                row.fail(Message("This row has more than the level's {0} cells.", size_.width));
            }
            row_.insert(row_.end(), count, indexOf(word, row));
        }
        if (std::cmp_not_equal(row_.size(), size_.width)) {
            row.fail(Message("This row has {0} cells where {1} are needed.", row_.size(), size_.width));
        }
    }

    std::uint32_t indexOf(std::string_view word, const Node& row) {
        if (const auto known = indices_.find(word); known != indices_.end()) return known->second;
        const auto meaning = legend_.find(word);
        if (meaning == legend_.end()) row.fail(Message(R"("{0}" is not in the legend.)", word));
        return indices_.emplace(word, map_.intern(meaning->second)).first->second;
    }

    CellMap<T>& map_;
    const TextMap<T>& legend_;
    Extent size_;
    TextMap<std::uint32_t> indices_{{"-", 0}};
    std::vector<std::uint32_t> row_;
};

template <class T, class Read>
TextMap<T> readLegend(const Node& legends, std::string_view key, Read read) {
    TextMap<T> legend;
    if (const auto node = legends.find(key)) {
        node->forEachMember(
            [&](std::string_view word, const Node& meaning) { legend.emplace(word, read(meaning)); });
    }
    return legend;
}

void readLayers(const Node& root, Level& level) {
    level.layers.clear();
    root.at("layers").forEachItem([&](const Node& node) {
        Layer layer{node.read<LayerInfo>({"fields", "vars"})};
        if (const auto fields = node.find("fields")) layer.fields = fields->fields();
        if (const auto variables = node.find("vars")) layer.variables = variables->variables();
        if (level.layers.size() == maxLayers)
            node.fail(Message("The level is past the limit of {0} layers.", maxLayers));
        if (std::ranges::contains(level.layers, layer.id, &Layer::id))
            node.fail(Message("Two layers have the id {0}.", layer.id));
        level.layers.push_back(std::move(layer));
    });
    for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Objects}) {
        if (!std::ranges::contains(level.layers, kind, &Layer::kind)) {
            root.at("layers").fail(Message("A level needs a layer of tiles and a layer of objects."));
        }
    }
}

class ObjectReader {
public:
    explicit ObjectReader(Level& level) : level_(level), roles_(level) {}

    void read(const Node& node, int z) {
        node.allowKeys({"id", "at", "layer", "type", "vars", "fields", "traits", "offset"});
        const auto [x, y] = node.at("at").integers<2>();
        Object object{.id = static_cast<ObjectId>(node.at("id").hexadecimal()),
                      .cell = {x - level_.origin.x, y - level_.origin.y, z},
                      .layer = node.at("layer").integer(1, std::numeric_limits<int>::max()),
                      .thing = thingIn(node)};
        if (const auto offset = node.find("offset")) object.offset = offset->vector();
        if (!level_.size.contains(object.cell))
            node.at("at").fail(Message("[{0}, {1}] is outside the level.", x, y));
        if (!std::ranges::contains(level_.layers, object.layer, &Layer::id)) {
            node.at("layer").fail(Message("There is no layer {0}.", object.layer));
        }
        if (!ids_.insert(object.id).second)
            node.at("id").fail(Message("Two objects have the id {0}.", toText(object.id)));
        if (ids_.size() > maxObjects)
            node.fail(Message("The level is past the limit of {0} objects.", maxObjects));
        checkType(node, object.thing, *level_.catalogue, &Catalogue::objects);
        if (!object.thing.fields.empty()) checkOwnFields(object, node.at("fields"));
        level_.objects.add(std::move(object));
    }

private:
    bool isShared(const ObjectType* type) const {
        const Catalogue* shared = level_.catalogue->shared();
        return shared &&
               std::ranges::any_of(shared->objects, [&](const ObjectType& each) { return &each == type; });
    }

    /// A foreign type may have any others too, which are kept as they are. So may a shared one, which can
    /// have lost a field since the level was saved.
    void checkOwnFields(Object& object, const Node& node) {
        const ObjectType* type = roles_.of(object).role.type;
        const auto [entry, isNew] = fieldsOfType_.try_emplace(type);
        if (isNew) entry->second = level_.catalogue->fieldsOf(*type);
        if (type->name == object.thing.type && !isShared(type)) node.checked(entry->second);
        for (const FieldInfo& field : entry->second) {
            const Value* value = object.thing.fields.find(field.name);
            if (!value) continue;
            auto fitting = field.check(*value);
            if (!fitting) node.fail(fitting.error());
            object.thing.fields.set(field.name, std::move(*fitting));
        }
    }

    Level& level_;
    Roles roles_;
    std::unordered_set<ObjectId> ids_;
    std::map<const ObjectType*, std::vector<FieldInfo>> fieldsOfType_;
};

void readDecks(const Node& root, Level& level) {
    const Node legends = root.at("legend");
    legends.allowKeys({"tiles", "areas", "gas", "traits", "accepted"});
    const auto tileLegend = readLegend<Tile>(
        legends, "tiles", [&](const Node& node) { return readKnownTile(node, *level.catalogue); });
    const auto areaLegend = readLegend<Thing>(legends, "areas", readThing);
    const auto gasLegend = readLegend<std::optional<GasSpec>>(
        legends, "gas", [](const Node& node) { return node.read<GasSpec>(); });
    const auto traitLegend = readLegend<Names>(legends, "traits", std::mem_fn(&Node::texts));

    const auto acceptedLegend = readLegend<Names>(legends, "accepted", std::mem_fn(&Node::texts));
    ObjectReader objects(level);
    root.at("decks").forEachItem([&](const Node& deck) {
        deck.allowKeys({"name", "tiles", "areas", "gas", "traits", "accepted", "objects"});
        const int z = level.size.decks++;
        if (const auto problem = sizeProblem(level.size)) root.at("size").fail(*problem);
        const auto name = deck.find("name");
        level.deckNames.push_back(name ? name->text() : "");
        if (const auto layers = deck.find("tiles")) {
            layers->forEachMember([&](std::string_view id, const Node& rows) {
                const auto layer =
                    std::ranges::find(level.layers, parseNumber<int>(id).value_or(0), &Layer::id);
                if (layer == level.layers.end() || layer->kind != LayerKind::Tiles) {
                    rows.fail(Message("There is no layer of tiles with the id {0}.", id));
                }
                RowReader(layer->tiles, tileLegend, level.size).read(rows, z);
            });
        }
        if (const auto rows = deck.find("areas"))
            RowReader(level.areas, areaLegend, level.size).read(*rows, z);
        if (const auto rows = deck.find("gas")) RowReader(level.gas, gasLegend, level.size).read(*rows, z);
        if (const auto rows = deck.find("traits"))
            RowReader(level.traits, traitLegend, level.size).read(*rows, z);
        if (const auto rows = deck.find("accepted"))
            RowReader(level.accepted, acceptedLegend, level.size).read(*rows, z);
        deck.forEachItemOf("objects", [&](const Node& object) { objects.read(object, z); });
    });
    if (level.size.decks == 0) root.at("decks").fail(Message("A level needs at least one deck."));
}

std::shared_ptr<const DmmLayout> readDmmLayout(const Node& node, Extent size) {
    node.allowKeys({"layout", "newline", "header", "trailer", "entries", "blocks", "keys"});
    auto layout = std::make_shared<DmmLayout>();
    layout->tgm = node.at("layout").text() == "tgm";
    layout->newline = node.at("newline").text();
    layout->header = node.at("header").text();
    layout->trailer = node.at("trailer").text();

    TextMap<std::string> keys;
    node.at("entries").forEachItem([&](const Node& item) {
        item.allowKeys({"key", "hash", "text", "unused"});
        DmmLayout::Entry entry{.key = item.at("key").text(), .hash = item.at("hash").hexadecimal()};
        entry.unused = item.find("unused").has_value();
        if (const auto text = item.find(entry.unused ? "unused" : "text")) entry.text = text->text();
        const bool sameLength =
            layout->entries.empty() || layout->entries.front().key.size() == entry.key.size();
        if (!dmm::keyNumber(entry.key) || !sameLength || !keys.emplace(entry.key, entry.key).second) {
            item.fail(Message(R"("{0}" cannot be a key of this map.)", entry.key));
        }
        layout->entries.push_back(std::move(entry));
    });
    node.at("blocks").forEachItem([&](const Node& item) {
        item.allowKeys({"at", "size", "head", "row_ends"});
        const auto [x, y, z] = item.at("at").integers<3>();
        const auto [width, height] = item.at("size").integers<2>();
        if (width < 1 || height < 1) item.fail(Message("A block needs at least one cell."));
        DmmLayout::Block block{.corner = {x, y, z}, .width = width, .height = height};
        if (const auto head = item.find("head")) block.head = head->text();
        if (const auto ends = item.find("row_ends")) block.rowEnds = ends->texts();
        layout->blocks.push_back(std::move(block));
    });
    RowReader rows(layout->keys, keys, size);
    int z = 0;
    node.at("keys").forEachItem([&](const Node& deck) {
        if (z == size.decks) deck.fail(Message("The level has only {0} decks.", size.decks));
        rows.read(deck, z++);
    });
    return layout;
}

void readTiledPart(const Node& node, const std::filesystem::path& folder, Level& level) {
    node.allowKeys({"folder", "crlf", "head", "order", "ids"});
    TiledMap map;
    map.folder = wholePath(folder, node.at("folder").text());
    map.hasCrLf = node.find("crlf").has_value();
    for (const std::string& line : node.at("head").texts()) map.head += line + '\n';
    constexpr int largest = std::numeric_limits<int>::max();
    node.forEachItemOf("order", [&](const Node& id) { map.order.push_back(id.integer(1, largest)); });
    node.forEachItemOf("ids", [&](const Node& pair) {
        level.tiledIds.edit()[static_cast<ObjectId>(pair.at("object").hexadecimal())] =
            pair.at("id").integer(1, largest);
    });
    const auto completed = withHeadRead(std::move(map));
    if (!completed) node.at("head").fail(completed.error().message);
    level.tiled = *completed;
}

void checkVersion(const Node& root) {
    const auto format = root.isObject() ? root.find("format") : std::nullopt;
    if (!format || format->text() != "bulkhead") root.fail(Message("This is not a Bulkhead level."));
    if (const int version = root.at("version").integer(1, std::numeric_limits<int>::max());
        version > nativeVersion) {
        root.at("version").fail(Message(
            "This level has format version {0}, from a newer Bulkhead. This one reads up to version {1}.",
            version, nativeVersion));
    }
}

Level readRoot(const Node& root, const std::filesystem::path& folder, const Library& library,
               std::shared_ptr<const Profile> profile) {
    checkVersion(root);
    root.allowKeys({"format", "version", "size", "origin", "settings", "fields", "vars", "catalogue",
                    "profile", "layers", "legend", "decks", "score", "probes", "dmm", "tiled", "meanings"});
    const auto [width, height] = root.at("size").integers<2>();
    Level level = Level::blank({width, height, 0}, library.catalogue);
    if (const auto origin = root.find("origin")) {
        const auto [x, y] = origin->integers<2>();
        level.origin = {x, y, 1};
    }
    if (const auto fields = root.find("fields")) level.fields = fields->fields();
    if (const auto variables = root.find("vars")) level.variables.edit() = variables->variables();
    if (const auto catalogue = root.find("catalogue"))
        readCatalogue(*catalogue, folder, level.catalogue.edit());
    if (const auto settings = root.find("settings")) {
        level.settings = settings->read<Settings>();
        if (!level.catalogue->find(&Catalogue::mixtures, level.settings.outside)) {
            settings->fail(
                unknownName("mixture", level.settings.outside, level.catalogue->names(&Catalogue::mixtures)));
        }
    }
    level.profile = std::move(profile);
    if (const auto name = root.find("profile"); name && !level.profile) {
        const auto named = library.profile(name->text());
        if (!named)
            name->fail(Message(
                R"(This level needs the profile "{0}". Put its file in your profiles folder, or name it with --profile.)",
                name->text()));
        level.profile = *named;
    }
    if (const auto part = root.find("tiled")) readTiledPart(*part, folder, level);
    if (const auto meanings = root.find("meanings"))
        meanings->forEachMember([&](std::string_view type, const Node& name) {
            level.meanings.edit()[std::string(type)] = name.text();
        });
    readLayers(root, level);
    readDecks(root, level);
    if (const auto score = root.find("score")) level.score.edit() = readScore(*score, folder);
    root.forEachItemOf("probes", [&](const Node& node) {
        auto probe = node.read<Probe>();
        if (std::ranges::contains(*level.probes, probe.name, &Probe::name))
            node.fail(Message(R"(Two probes are named "{0}".)", probe.name));
        level.probes.edit().push_back(std::move(probe));
    });
    if (const auto layout = root.find("dmm")) level.dmm = readDmmLayout(*layout, level.size);
    followRenames(level);
    deriveTileObjects(level);
    return level;
}

}  // namespace

Result<Level> readNative(std::string_view text, std::string_view file, const Library& library,
                         std::shared_ptr<const Profile> profile) {
    return attempt(file, [&] {
        return readRoot(json::Document(text).root(), std::filesystem::path(file).parent_path(), library,
                        std::move(profile));
    });
}

}  // namespace simcore
