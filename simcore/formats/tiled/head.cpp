#include "simcore/formats/tiled/head.h"

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/formats/tiled.h"

namespace simcore::tiled {

namespace {

constexpr int largestPicture = 1 << 20;
constexpr int largestTileId = (1 << flipShift) - 1;

Vec2 alignmentOf(std::string_view name) {
    if (name.empty() || name == "unspecified") return Tileset().alignment;
    const auto share = [](bool isLow, bool isHigh) { return isLow ? 0 : 0.5 + (isHigh ? 0.5 : 0); };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

void readTiles(const Source& source, Element element, const std::filesystem::path& folder, Tileset& tileset) {
    tileset.tileWidth = std::max(1, source.integer(element, "tilewidth", 0, largestPicture));
    tileset.tileHeight = std::max(1, source.integer(element, "tileheight", 0, largestPicture));
    tileset.margin = source.integer(element, "margin", 0, largestPicture, 0);
    tileset.spacing = source.integer(element, "spacing", 0, largestPicture, 0);
    tileset.offset = {source.real(element.child("tileoffset"), "x"),
                      source.real(element.child("tileoffset"), "y")};
    tileset.alignment = alignmentOf(textOf(element, "objectalignment"));
    tileset.fitsGrid = textOf(element, "tilerendersize") == "grid";
    tileset.keepsAspect = textOf(element, "fillmode") == "preserve-aspect-fit";
    tileset.sheet = imageIn(element, folder);
    const std::int64_t inSheet =
        std::int64_t{std::clamp(element.child("image").attribute("width").as_int(), 0, largestPicture) /
                     tileset.tileWidth} *
        (std::clamp(element.child("image").attribute("height").as_int(), 0, largestPicture) /
         tileset.tileHeight);
    tileset.count = source.integer(element, "tilecount", 0, largestTileId,
                                   static_cast<int>(std::min<std::int64_t>(inSheet, largestTileId)));
    for (const Element tile : element.children("tile")) {
        const int id = source.integer(tile, "id", 0, largestTileId);
        tileset.count = std::max(tileset.count, id + 1);
        Tileset::Entry& entry = tileset.entries[id];
        const auto side = [&](const char* name) {
            return source.integer(
                tile, name, 0, largestPicture,
                std::clamp(tile.child("image").attribute(name).as_int(), 0, largestPicture));
        };
        entry.image = imageIn(tile, folder);
        entry.image.x = source.integer(tile, "x", 0, largestPicture, 0);
        entry.image.y = source.integer(tile, "y", 0, largestPicture, 0);
        entry.image.width = side("width");
        entry.image.height = side("height");
        for (const char* variable : {"@type", "@class"}) {
            if (tile.attribute(variable + 1))
                entry.variables.push_back({variable, tile.attribute(variable + 1).value()});
        }
        readProperties(tile, entry.variables);
        if (const Element frame = tile.child("animation").child("frame"))
            entry.frame = source.integer(frame, "tileid", 0, largestTileId);
    }
}

std::string freeKey(std::string wanted, const TiledMap& map) {
    std::ranges::replace(wanted, '/', ' ');
    std::ranges::replace(wanted, ':', ' ');
    if (wanted.empty() || wanted == "template" || wanted == "shape" || wanted == "stray") wanted += "tiles";
    const auto alike = std::ranges::count_if(
        map.tilesets, [&](const Tileset& other) { return other.key.starts_with(wanted); });
    std::string key = wanted;
    for (auto number = alike + 1; std::ranges::contains(map.tilesets, key, &Tileset::key); ++number)
        key = fmt::format("{} {}", wanted, number);
    return key;
}

/// An external one is keyed by its file's name, which is known even while the file is missing.
Tileset readTileset(const Source& source, Element element, const std::filesystem::path& folder,
                    const TiledMap& map) {
    if (map.tilesets.size() == maxTilesets)
        source.fail(element, Message("The map is past the limit of {0} tilesets.", maxTilesets));
    Tileset tileset;
    if (!element.attribute("source")) {
        tileset.key = freeKey(element.attribute("name").value(), map);
        readTiles(source, element, folder, tileset);
        return tileset;
    }
    const std::filesystem::path file = wholePath(folder, textOf(element, "source"));
    const Result<> read = attempt(file.string(), [&] {
        const Source own(require(readFile(file)), "tileset", isJsonFile(file));
        readTiles(own, own.root(), file.parent_path(), tileset);
    });
    if (!read) tileset.problem = read.error();
    tileset.file = file.string();
    tileset.key = freeKey(file.stem().string(), map);
    return tileset;
}

}  // namespace

std::string plainHead(int tileWidth, int tileHeight) {
    return fmt::format(
        R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="1" height="1" tilewidth="{}" tileheight="{}" infinite="0"/>)"
        "\n",
        tileWidth, tileHeight);
}

TiledImage imageIn(Element owner, const std::filesystem::path& folder) {
    const Element image = owner.child("image");
    if (textOf(image, "source").empty()) return {};
    const std::string_view clear = textOf(image, "trans");
    return {wholePath(folder, textOf(image, "source")),
            std::string(clear.substr(clear.starts_with('#') ? 1 : 0))};
}

bool readTemplate(TiledMap& map, std::string_view path) {
    const auto entry = map.templates.try_emplace(std::string(templateMark) += path);
    if (!entry.second) return false;
    const std::filesystem::path file = wholePath(map.folder, path);
    // One that cannot be read stays blank. Its instances are kept all the same.
    std::ignore = attempt("", [&] {
        const Source source(require(readFile(file)), "template", isJsonFile(file));
        TileNumbers numbers;
        if (const Element element = source.root().child("tileset")) {
            const std::string whole = wholePath(file.parent_path(), textOf(element, "source"));
            auto known = std::ranges::find(map.tilesets, whole, &Tileset::file);
            if (known == map.tilesets.end())
                known = map.tilesets.insert(known, readTileset(source, element, file.parent_path(), map));
            numbers.add(source.integer(element, "firstgid", 1, largestTileId), known->key);
        }
        entry.first->second = readObject(source, source.root().child("object"), numbers);
    });
    return true;
}

TileNumbers readHead(const Source& source, TiledMap& map) {
    const Element root = source.root();
    if (const std::string_view orientation = textOf(root, "orientation"); orientation != "orthogonal")
        source.fail(root,
                    Message(R"(Bulkhead opens only orthogonal maps, and this one's orientation is "{0}".)",
                            orientation));
    map.tileWidth = source.integer(root, "tilewidth", 1, largestPicture);
    map.tileHeight = source.integer(root, "tileheight", 1, largestPicture);
    map.isInfinite = root.attribute("infinite").as_bool();
    map.drawsLeftward = textOf(root, "renderorder").starts_with("left");
    map.drawsUpward = textOf(root, "renderorder").ends_with("up");
    map.background = textOf(root, "backgroundcolor");
    map.tilesets.clear();
    map.templates.clear();
    TileNumbers numbers;
    for (const Element element : root.children("tileset")) {
        Tileset tileset = readTileset(source, element, map.folder, map);
        tileset.firstId = source.integer(element, "firstgid", 1, largestTileId);
        numbers.add(tileset.firstId, tileset.key);
        map.tilesets.push_back(std::move(tileset));
    }
    for (const Element element : root.children(templateElement)) readTemplate(map, textOf(element, "source"));
    return numbers;
}

}  // namespace simcore::tiled

simcore::Result<std::shared_ptr<const simcore::TiledMap>> simcore::withHeadRead(TiledMap map) {
    return attempt("", [&] {
        tiled::readHead(tiled::Source(map.head, "map", false), map);
        return std::make_shared<const TiledMap>(std::move(map));
    });
}
