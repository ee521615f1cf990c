#include <cctype>

#include "simcore/base/files.h"
#include "simcore/formats/catalogue_json.h"
#include "simcore/formats/json_text.h"
#include "simcore/formats/native.h"
#include "simcore/formats/score_json.h"
#include "simcore/formats/thing_json.h"

namespace simcore {
namespace {

using json::Builder;

template <class T>
std::string legendJson(const T& thing) {
    return jsonOf(thing);
}

std::string legendJson(const Names& names) {
    return json::of(Value(names));
}

std::string legendJson(const std::optional<GasSpec>& gas) {
    return Builder::object().members(gas.value_or(GasSpec())).finish();
}

std::string_view hintOf(const Thing& thing) {
    return thing.type;
}
std::string_view hintOf(const Tile& tile) {
    return tile.top.type;
}
std::string_view hintOf(const Names& names) {
    return names.front();
}
std::string_view hintOf(const std::optional<GasSpec>& /*gas*/) {
    return "gas";
}

/// The words that rows are written in. A word depends only on what it stands for, so that two
/// branches that each bring in a new tile never use one word for two things.
class Legend {
public:
    /// The word for each index of `map`.
    template <class T>
    Names add(const CellMap<T>& map) {
        const std::vector<std::size_t> usage = map.usage();
        Names words(usage.size(), "-");
        for (std::uint32_t i = 1; i < usage.size(); ++i) {
            if (usage[i] > 0) words[i] = wordFor(hintOf(map.value(i)), legendJson(map.value(i)));
        }
        return words;
    }

    std::string json() const {
        Builder object = Builder::tallObject(2);
        for (const auto& [word, meaning] : meanings_) object.member(word, meaning);
        return object.finish();
    }

private:
    std::string wordFor(std::string_view hint, const std::string& meaning) {
        std::string word(hint.substr(hint.rfind('/') + 1, 24));
        std::ranges::replace_if(word, [](unsigned char c) { return c >= 0x80 || !std::isalnum(c); }, '_');
        if (word.empty() || meaning != legendJson(Thing{.type = word})) {
            word += fmt::format("~{:08x}", TextHash()(meaning) >> 32U);
        }
        while (meanings_.try_emplace(word, meaning).first->second != meaning) word += '~';
        return word;
    }

    std::map<std::string, std::string> meanings_;
};

/// A deck's rows, as runs such as "3*wall floor 12*-". Empty if the deck has nothing in this map.
template <class T>
std::string rowsJson(const CellMap<T>& map, const Names& words, Extent size, int z, int depth) {
    Builder rows = Builder::tallList(depth);
    std::vector<std::uint32_t> indices(size.width);
    std::string row;
    bool isBlank = true;
    for (int y = 0; y < size.height; ++y) {
        map.getRow(y, z, indices);
        row = '"';
        for (auto run = indices.begin(); run != indices.end();) {
            const auto end =
                std::find_if(run, indices.end(), [&](std::uint32_t index) { return index != *run; });
            if (end - run > 1) row.append(fmt::format_int(end - run).c_str()).push_back('*');
            row.append(words[*run]).push_back(end == indices.end() ? '"' : ' ');
            isBlank = isBlank && *run == 0;
            run = end;
        }
        rows.item(row);
    }
    return isBlank ? "[]" : rows.finish();
}

std::string objectsJson(const Level& level, int z) {
    std::vector<const Object*> objects;
    const Extent chunks = chunksOf(level.size);
    for (int i = 0; i < chunks.width * chunks.height; ++i) {
        for (const Object& object : level.objects.inChunk({i % chunks.width, i / chunks.width, z}))
            objects.push_back(&object);
    }
    std::ranges::stable_sort(objects, {}, &Object::cell);

    Builder list = Builder::tallList(3);
    for (const Object* object : objects) {
        const Cell at = object->cell + level.origin;
        Builder line = Builder::object();
        line.member("id", json::text(toText(object->id))).member("at", fmt::format("[{}, {}]", at.x, at.y));
        if (object->offset != Vec2())
            line.member("offset", fmt::format("[{}, {}]", object->offset.x, object->offset.y));
        line.member("layer", fmt::to_string(object->layer));
        list.item(addThing(line, object->thing).finish());
    }
    return list.finish();
}

std::string layersJson(const Level& level) {
    Builder list = Builder::tallList(1);
    for (const LayerInfo& layer : level.layers) {
        list.item(Builder::object()
                      .members(layer)
                      .memberUnlessEmpty("fields", json::of(layer.fields))
                      .memberUnlessEmpty("vars", json::of(layer.variables))
                      .finish());
    }
    return list.finish();
}

std::string dmmLayoutJson(const DmmLayout& layout, Extent size) {
    Builder entries = Builder::tallList(2);
    for (const DmmLayout::Entry& entry : layout.entries) {
        Builder line = Builder::object();
        line.member("key", json::text(entry.key)).member("hash", fmt::format("\"{:016x}\"", entry.hash));
        if (!entry.text.empty()) line.member(entry.unused ? "unused" : "text", json::text(entry.text));
        entries.item(line.finish());
    }
    Builder blocks = Builder::tallList(2);
    for (const DmmLayout::Block& block : layout.blocks) {
        Builder line = Builder::object();
        line.member("at", fmt::format("[{}, {}, {}]", block.corner.x, block.corner.y, block.corner.z))
            .member("size", fmt::format("[{}, {}]", block.width, block.height));
        if (!block.head.empty()) line.member("head", json::text(block.head));
        blocks.item(line.memberUnlessEmpty("row_ends", json::of(Value(block.rowEnds))).finish());
    }
    Names words{"-"};
    for (std::uint32_t i = 1; i < layout.keys.valueCount(); ++i) words.push_back(layout.keys.value(i));
    Builder keys = Builder::tallList(2);
    for (int z = 0; z < size.decks; ++z) keys.item(rowsJson(layout.keys, words, size, z, 3));

    return Builder::tallObject(1)
        .member("layout", json::text(layout.tgm ? "tgm" : "classic"))
        .member("newline", json::text(layout.newline))
        .member("header", json::text(layout.header))
        .member("trailer", json::text(layout.trailer))
        .member("entries", entries.finish())
        .member("blocks", blocks.finish())
        .member("keys", keys.finish())
        .finish();
}

std::string tiledJson(const Level& level, const std::filesystem::path& folder) {
    const TiledMap& map = *level.tiled;
    Builder head = Builder::tallList(2);
    for (std::string_view rest = map.head; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        head.item(json::text(line));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    Builder order = Builder::list();
    for (const std::uint32_t id : map.order) order.item(fmt::to_string(id));
    Builder ids = Builder::tallList(2);
    for (const auto& [object, id] : std::map(level.tiledIds->begin(), level.tiledIds->end()))
        ids.item(fmt::format(R"({{"object": "{}", "id": {}}})", toText(object), id));
    Builder part = Builder::tallObject(1);
    part.member("folder", json::text(pathFrom(folder, map.folder)));
    if (map.hasCrLf) part.member("crlf", "true");
    return part.member("head", head.finish())
        .memberUnlessEmpty("order", order.finish())
        .memberUnlessEmpty("ids", ids.finish())
        .finish();
}

void addCells(Builder& root, const Level& level) {
    Legend tiles;
    Legend areas;
    Legend gas;
    Legend traits;
    Legend accepted;
    std::vector<Names> tileWords;
    tileWords.reserve(level.layers.size());
    for (const Layer& layer : level.layers) tileWords.push_back(tiles.add(layer.tiles));
    const Names areaWords = areas.add(level.areas);
    const Names gasWords = gas.add(level.gas);
    const Names traitWords = traits.add(level.traits);
    const Names acceptedWords = accepted.add(level.accepted);
    root.member("legend", Builder::tallObject(1)
                              .memberUnlessEmpty("tiles", tiles.json())
                              .memberUnlessEmpty("areas", areas.json())
                              .memberUnlessEmpty("gas", gas.json())
                              .memberUnlessEmpty("traits", traits.json())
                              .memberUnlessEmpty("accepted", accepted.json())
                              .finish());

    Builder decks = Builder::tallList(1);
    for (int z = 0; z < level.size.decks; ++z) {
        Builder layers = Builder::tallObject(3);
        for (std::size_t i = 0; i < level.layers.size(); ++i) {
            layers.memberUnlessEmpty(fmt::to_string(level.layers[i].id),
                                     rowsJson(level.layers[i].tiles, tileWords[i], level.size, z, 4));
        }
        decks.item(
            Builder::tallObject(2)
                .member("name", json::text(level.deckNames[z]))
                .memberUnlessEmpty("tiles", layers.finish())
                .memberUnlessEmpty("areas", rowsJson(level.areas, areaWords, level.size, z, 3))
                .memberUnlessEmpty("gas", rowsJson(level.gas, gasWords, level.size, z, 3))
                .memberUnlessEmpty("traits", rowsJson(level.traits, traitWords, level.size, z, 3))
                .memberUnlessEmpty("accepted", rowsJson(level.accepted, acceptedWords, level.size, z, 3))
                .member("objects", objectsJson(level, z))
                .finish());
    }
    root.member("decks", decks.finish());
}

}  // namespace

std::string writeNative(const Level& level, const std::filesystem::path& folder) {
    Builder root = Builder::tallObject(0);
    root.member("format", json::text("bulkhead"))
        .member("version", fmt::to_string(nativeVersion))
        .member("size", fmt::format("[{}, {}]", level.size.width, level.size.height))
        .member("origin", fmt::format("[{}, {}]", level.origin.x, level.origin.y))
        .member("settings", Builder::tallObject(1).members(level.settings).finish())
        .memberUnlessEmpty("fields", json::of(level.fields))
        .memberUnlessEmpty("vars", json::of(*level.variables))
        .memberUnlessEmpty("catalogue", catalogueJson(*level.catalogue, 1, folder));
    if (level.profile) root.member("profile", json::text(level.profile->name));
    root.member("layers", layersJson(level));
    addCells(root, level);
    root.memberUnlessEmpty("score", scoreJson(*level.score, 1, folder));
    Builder probes = Builder::tallList(1);
    for (const Probe& probe : *level.probes) probes.item(Builder::object().members(probe).finish());
    root.memberUnlessEmpty("probes", probes.finish());
    if (level.dmm) root.member("dmm", dmmLayoutJson(*level.dmm, level.size));
    if (level.tiled) root.member("tiled", tiledJson(level, folder));
    Builder meanings = Builder::tallObject(1);
    for (const auto& [type, name] : *level.meanings) meanings.member(type, json::text(name));
    root.memberUnlessEmpty("meanings", meanings.finish());
    return root.finish() + '\n';
}

}  // namespace simcore
