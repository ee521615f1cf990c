#include "simcore/base/text.h"
#include "simcore/formats/dmm.h"
#include "simcore/formats/dmm_scanner.h"
#include "simcore/formats/dmm_text.h"
#include "simcore/level/roles.h"

namespace simcore {
namespace {

class DmmReader {
public:
    DmmReader(std::string_view text, const Library& library)
        : text_(text), in_(text), library_(library), level_(Level::blank({}, library.catalogue)) {}

    Level read(std::shared_ptr<const Profile> profile) {
        readHeader();
        while (in_.peek() == '"') readEntry();
        if (entries_.empty()) in_.failExpecting(R"(an entry such as "a" = (/turf,/area))");
        if (in_.peek() != '(') in_.failExpecting("another entry or the grid");
        while (in_.peek() == '(') readBlock();
        if (!in_.atEnd()) in_.failExpecting("another block of the grid or the end of the file");
        layout_.trailer = in_.since(pieceStart_);

        measure();
        noteUnusedEntries();
        placeEntries();
        level_.profile = profile ? std::move(profile) : library_.profileFor(paths());
        level_.dmm = std::make_shared<const DmmLayout>(std::move(layout_));
        level_.settings.outside = impliedOutside(level_);
        return std::move(level_);
    }

private:
    static constexpr std::uint32_t none = ~0U;
    static constexpr std::size_t tallestStack = 2000;

    struct Entry {
        std::uint32_t tile = 0;
        std::uint32_t area = 0;
        std::uint32_t key = 0;
        std::vector<Thing> objects;
        std::size_t uses = 0;
    };
    struct Occurrence {
        std::uint64_t first = 0;
        Hasher latest;
    };
    struct BlockContents {
        std::size_t offset = 0;
        std::vector<std::uint32_t> entries;
    };

    void readHeader() {
        in_.take(byteOrderMark);
        in_.skipBlanksAndComments();
        layout_.header = in_.since(0);
        pieceStart_ = in_.offset();
        const std::size_t firstBreak = text_.find('\n', pieceStart_);
        const std::string_view firstLine = text_.substr(pieceStart_, firstBreak - pieceStart_);
        layout_.newline = firstLine.ends_with('\r') ? "\r\n" : "\n";
        layout_.tgm = trimmed(firstLine).ends_with('(');
    }

    /// The text of the entry or block just read, with what came before it.
    std::string_view finishPiece() {
        const std::string_view piece = in_.since(pieceStart_);
        pieceStart_ = in_.offset();
        in_.skipBlanksAndComments();
        return piece;
    }

    std::string_view readKey() {
        in_.expect("\"");
        const std::size_t start = in_.offset();
        const std::string_view key = in_.letters();
        if (!in_.take("\"")) in_.failExpecting("a key of letters and its closing quote");
        const auto number = dmm::keyNumber(key);
        if (!number) in_.failAt(start, Message("A key has 1 to {0} letters.", dmm::longestKey));
        if (entries_.empty()) {
            keyLength_ = key.size();
            entryOfKey_.assign(dmm::keyCount(keyLength_), none);
        }
        if (key.size() != keyLength_) {
            in_.failAt(start,
                       Message(R"(The key "{0}" must have {1} letters, as the first has.)", key, keyLength_));
        }
        if (entryOfKey_[*number] != none)
            in_.failAt(start, Message(R"(The key "{0}" is defined twice.)", key));
        entryOfKey_[*number] = static_cast<std::uint32_t>(entries_.size());
        return key;
    }

    void readEntry() {
        const std::string key(readKey());
        in_.expect("=");
        in_.expect("(");
        Entry entry;
        Tile tile;
        Thing area;
        const auto cover = [&](Thing& top, Thing atom) {
            if (!top.type.empty()) tile.beneath.push_back(std::move(top));
            top = std::move(atom);
        };
        do {
            Thing atom = in_.atom();
            if (isUnder(atom.type, "/turf")) {
                cover(tile.top, std::move(atom));
            } else if (isUnder(atom.type, "/area")) {
                cover(area, std::move(atom));
            } else {
                entry.objects.push_back(std::move(atom));
                if (entry.objects.size() > tallestStack)
                    in_.failAt(in_.offset(),
                               Message("A tile is past the limit of {0} objects.", tallestStack));
            }
            in_.skipBlanksAndComments();
        } while (in_.take(","));
        if (!in_.take(")")) in_.failExpecting(", or )");

        // As in the game, a tile that names none has the basic ones.
        if (tile.top.type.empty()) tile.top.type = "/turf";
        if (area.type.empty()) area.type = "/area";
        noteLayout(key, entry.objects, tile, area);
        entry.tile = level_.layers.front().tiles.intern(tile);
        entry.area = level_.areas.intern(area);
        entry.key = layout_.keys.intern(key);
        entries_.push_back(std::move(entry));
    }

    void noteLayout(const std::string& key, const std::vector<Thing>& objects, const Tile& tile,
                    const Thing& area) {
        atoms_.clear();
        for (const Thing& object : objects) dmm::appendAtom(atoms_, object, layout_);
        for (const Thing& turf : tile.beneath) dmm::appendAtom(atoms_, turf, layout_);
        dmm::appendAtom(atoms_, tile.top, layout_);
        dmm::appendAtom(atoms_, area, layout_);
        usualText_.clear();
        dmm::appendEntry(usualText_, key, atoms_, entries_.empty(), layout_);
        const std::string_view text = finishPiece();
        layout_.entries.push_back(
            {.key = key, .hash = TextHash()(atoms_), .text = std::string(text == usualText_ ? "" : text)});
        entryTexts_.push_back(text);
    }

    void readBlock() {
        DmmLayout::Block block;
        BlockContents contents{.offset = in_.offset(), .entries = {}};
        in_.expect("(");
        block.corner.x = in_.coordinate();
        in_.expect(",");
        block.corner.y = in_.coordinate();
        in_.expect(",");
        block.corner.z = in_.coordinate();
        for (const char* token : {")", "=", "{\""}) in_.expect(token);
        in_.skipBlanks();
        const auto* previous = layout_.blocks.empty() ? nullptr : &layout_.blocks.back();
        if (in_.since(pieceStart_) != dmm::blockHead(block, previous, layout_))
            block.head = in_.since(pieceStart_);

        do {
            readRow(block, contents);
        } while (!in_.take("\"}"));
        if (!block.rowEnds.empty()) block.rowEnds.resize(block.height, layout_.newline);
        finishPiece();
        layout_.blocks.push_back(std::move(block));
        blocks_.push_back(std::move(contents));
    }

    void readRow(DmmLayout::Block& block, BlockContents& contents) {
        const std::size_t start = in_.offset();
        const std::string_view row = in_.letters();
        in_.skipBlanks();
        if (row.empty() || in_.atEnd()) in_.failExpecting("a row of keys or \"}");
        if (block.height == 0) block.width = static_cast<int>((row.size() + keyLength_ - 1) / keyLength_);
        if (row.size() != block.width * keyLength_) {
            in_.failAt(start, Message("This row has {0} letters where {1} are needed.", row.size(),
                                      block.width * keyLength_));
        }
        cellCount_ += block.width;
        if (cellCount_ > maxLevelCells)
            in_.failAt(start, Message("The map is past the limit of {0} cells.", maxLevelCells));

        for (std::size_t at = 0; at < row.size(); at += keyLength_) {
            const std::string_view key = row.substr(at, keyLength_);
            const std::uint32_t index = entryOfKey_[dmm::keyNumber(key).value_or(0)];
            if (index == none) in_.failAt(start + at, Message(R"(The key "{0}" is not defined.)", key));
            ++entries_[index].uses;
            objectCount_ += entries_[index].objects.size();
            contents.entries.push_back(index);
        }
        if (objectCount_ > maxObjects)
            in_.failAt(start, Message("The map is past the limit of {0} objects.", maxObjects));

        if (const std::string_view end = in_.since(start + row.size()); end != layout_.newline) {
            block.rowEnds.resize(block.height, layout_.newline);
            block.rowEnds.emplace_back(end);
        }
        ++block.height;
    }

    void measure() {
        const Cell origin = layout_.origin();
        Extent& size = level_.size;
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            const DmmLayout::Block& block = layout_.blocks[i];
            const Cell corner = block.corner - origin;
            size = {std::max(size.width, corner.x + block.width),
                    std::max(size.height, corner.y + block.height), std::max(size.decks, corner.z + 1)};
            if (const auto problem = sizeProblem(size)) in_.failAt(blocks_[i].offset, *problem);
        }
        level_.deckNames.resize(size.decks);
    }

    /// The entry of each cell.
    std::vector<std::uint32_t> grid() const {
        const Extent size = level_.size;
        const Cell origin = layout_.origin();
        std::vector<std::uint32_t> cells(size.count(), none);
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            const DmmLayout::Block& block = layout_.blocks[i];
            const Cell first = dmm::northWestOf(block, origin, size.height);
            auto entry = blocks_[i].entries.begin();
            for (int y = 0; y < block.height; ++y) {
                for (int x = 0; x < block.width; ++x) {
                    if (std::exchange(cells[size.indexOf(first + Cell{x, y, 0})], *entry++) != none) {
                        in_.failAt(blocks_[i].offset, Message("This block overlaps an earlier one."));
                    }
                }
            }
        }
        if (const auto gap = std::ranges::find(cells, none); gap != cells.end()) {
            const Cell cell = size.cellAt(gap - cells.begin());
            in_.failAt(text_.size(),
                       Message("No block covers ({0},{1},{2}). The file may have been cut off.",
                               cell.x + origin.x, size.height - 1 - cell.y + origin.y, cell.z + origin.z));
        }
        return cells;
    }

    void noteUnusedEntries() {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (entries_[i].uses > 0) continue;
            layout_.entries[i].unused = true;
            layout_.entries[i].text = entryTexts_[i];
        }
    }

    void placeEntries() {
        const std::vector<std::uint32_t> cells = grid();
        const Extent size = level_.size;
        const Cell origin = layout_.origin();
        std::vector<std::uint32_t> indices(size.width);
        for (std::size_t start = 0; start < cells.size(); start += size.width) {
            const Cell first = size.cellAt(start);
            const auto fill = [&](auto& map, std::uint32_t Entry::* index) {
                for (int x = 0; x < size.width; ++x) indices[x] = entries_[cells[start + x]].*index;
                map.setRow(first, indices);
            };
            fill(level_.layers.front().tiles, &Entry::tile);
            fill(level_.areas, &Entry::area);
            fill(layout_.keys, &Entry::key);
            for (int x = 0; x < size.width; ++x) {
                placeObjects(entries_[cells[start + x]], {x, first.y, first.z},
                             origin + Cell{x, size.height - 1 - first.y, first.z});
            }
        }
    }

    /// An id comes from the cell, the path and the occurrence, so that it is the same on every load.
    void placeObjects(Entry& entry, Cell cell, Cell inFile) {
        if (entry.objects.empty()) return;
        const bool isLastUse = --entry.uses == 0;
        ids_.clear();
        const Hasher ofCell = Hasher().add(inFile);
        for (Thing& thing : entry.objects) {
            Hasher id = Hasher(ofCell).add(thing.type);
            // Each further one of a path follows from the one before.
            if (const auto earlier = std::ranges::find(ids_, id.value(), &Occurrence::first);
                earlier != ids_.end()) {
                id = earlier->latest.add(thing.type);
            } else {
                ids_.push_back({id.value(), id});
            }
            level_.addObject(static_cast<ObjectId>(id.value()), cell,
                             isLastUse ? std::move(thing) : Thing(thing));
        }
    }

    std::vector<std::string_view> paths() const {
        const CellMap<Tile>& tiles = level_.layers.front().tiles;
        std::vector<std::string_view> all;
        for (std::uint32_t i = 1; i < tiles.valueCount(); ++i) all.emplace_back(tiles.value(i).top.type);
        // A sample of the objects is enough.
        const std::size_t step = objectCount_ / 300 + 1;
        std::size_t seen = 0;
        level_.objects.forEach([&](const Object& object) {
            if (seen++ % step == 0) all.emplace_back(object.thing.type);
        });
        return all;
    }

    std::string_view text_;
    dmm::Scanner in_;
    const Library& library_;
    Level level_;
    DmmLayout layout_;

    std::size_t pieceStart_ = 0;
    std::size_t keyLength_ = 0;
    std::size_t cellCount_ = 0;
    std::size_t objectCount_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::string_view> entryTexts_;
    std::vector<std::uint32_t> entryOfKey_;
    std::vector<BlockContents> blocks_;

    // Scratch space.
    std::string atoms_;
    std::string usualText_;
    std::vector<Occurrence> ids_;
};

}  // namespace

Result<Level> readDmm(std::string_view text, std::string_view file, const Library& library,
                      std::shared_ptr<const Profile> profile) {
    return attempt(file, [&] { return DmmReader(text, library).read(std::move(profile)); });
}

std::string impliedOutside(const Level& level) {
    Roles roles(level);
    std::map<std::string, std::size_t> cells{{Settings().outside, 0}};
    for (const Layer& layer : level.layers) {
        const std::vector<std::size_t> usage = layer.tiles.usage();
        for (std::uint32_t i = 1; i < usage.size(); ++i) {
            const Role& role = roles.ofTile(layer.tiles.value(i));
            if (usage[i] > 0 && role.kind->medium == Medium::Outside && role.gas)
                cells[role.gas->name] += usage[i];
        }
    }
    return std::ranges::max_element(cells, {}, [](const auto& pair) { return pair.second; })->first;
}

}  // namespace simcore
