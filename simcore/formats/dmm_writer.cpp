#include "simcore/formats/dmm.h"
#include "simcore/formats/dmm_atoms.h"
#include "simcore/formats/dmm_text.h"

namespace simcore {
namespace {

class DmmWriter {
public:
    explicit DmmWriter(const Level& level) : level_(level), layout_(level.dmm ? *level.dmm : freshLayout()) {
        if (!blocksFit()) layOutBlocks();
    }

    Written write(const std::filesystem::path& folder) {
        Extras extras(level_, {.name = {}, .outside = impliedOutside(level_)});
        dmm::AtomPrinter printer(level_, layout_, extras);
        printCells(printer);
        assignKeys();
        std::string text = layout_.header;
        appendEntries(text);
        appendBlocks(text);
        return {std::move(text.append(layout_.trailer)), extras.bytes(folder)};
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// One distinct list of atoms.
    struct Content {
        std::string_view atoms;
        std::uint64_t hash = 0;
        /// The key for those of its cells that changed.
        std::uint32_t key = none;
    };
    struct Key {
        const DmmLayout::Entry* original = nullptr;
        std::uint32_t content = none;
        bool isFree() const { return content == none && !(original && original->unused); }
    };

    static DmmLayout freshLayout() {
        DmmLayout layout;
        layout.header = std::string(dmm::tgmHeader) + layout.newline;
        return layout;
    }

    bool blocksFit() const {
        const Cell origin = layout_.origin();
        std::size_t cells = 0;
        for (const DmmLayout::Block& block : layout_.blocks) {
            const Cell first = dmm::northWestOf(block, origin, level_.size.height);
            if (!level_.size.contains(first) ||
                !level_.size.contains(first + Cell{block.width - 1, block.height - 1, 0})) {
                return false;
            }
            cells += static_cast<std::size_t>(block.width) * block.height;
        }
        return cells == level_.size.count();
    }

    void layOutBlocks() {
        const Cell origin = layout_.origin();
        const int width = layout_.tgm ? 1 : level_.size.width;
        layout_.blocks.clear();
        for (int z = 0; z < level_.size.decks; ++z) {
            for (int x = 0; x < level_.size.width; x += width) {
                layout_.blocks.push_back(
                    {.corner = origin + Cell{x, 0, z}, .width = width, .height = level_.size.height});
            }
        }
    }

    void printCells(dmm::AtomPrinter& printer) {
        contentOfCell_.resize(level_.size.count());
        const Tile* lastTile = nullptr;
        const Thing* lastArea = nullptr;
        for (std::size_t i = 0; i < contentOfCell_.size(); ++i) {
            const Cell cell = level_.size.cellAt(i);
            const bool isBare =
                level_.objects.at(cell).empty() && !level_.gas.at(cell) && level_.layers.size() == 2;
            const Tile* tile = &level_.tileAt(cell);
            const Thing* area = &level_.areas.at(cell);
            if (isBare && tile == lastTile && area == lastArea) {
                contentOfCell_[i] = contentOfCell_[i - 1];
                continue;
            }
            const dmm::AtomPrinter::Printed printed = printer.atomsAt(cell);
            lastTile = isBare && printed.isWhole ? tile : nullptr;
            lastArea = area;
            const auto [entry, isNew] = contentOfAtoms_.try_emplace(printed.atoms, contents_.size());
            if (isNew) contents_.push_back({.atoms = entry->first, .hash = TextHash()(entry->first)});
            contentOfCell_[i] = entry->second;
        }
    }

    /// As mappers' merge tool does: a changed tile gets an existing key with that content, else its old
    /// key if that is now unused, else a free one.
    void assignKeys() {
        keys_.resize(dmm::keyCount(dmm::longestKey));
        std::unordered_map<std::uint64_t, std::uint32_t> keyOfHash;
        for (const DmmLayout::Entry& entry : layout_.entries) {
            const std::uint32_t number = dmm::keyNumber(entry.key).value_or(0);
            keys_[number].original = &entry;
            keyOfHash.emplace(entry.hash, number);
            keyLength_ = entry.key.size();
        }
        keyOfCell_.assign(contentOfCell_.size(), none);
        const auto oldKey = [&](std::size_t i) {
            return dmm::keyNumber(layout_.keys.at(level_.size.cellAt(i)));
        };
        const auto give = [&](std::size_t i, std::uint32_t key) {
            keyOfCell_[i] = key;
            keys_[key].content = contentOfCell_[i];
        };

        for (std::size_t i = 0; i < keyOfCell_.size(); ++i) {
            const std::uint64_t hash = contents_[contentOfCell_[i]].hash;
            if (const auto old = oldKey(i);
                old && keys_[*old].original && keys_[*old].original->hash == hash) {
                give(i, *old);
            } else if (const auto existing = keyOfHash.find(hash); existing != keyOfHash.end()) {
                give(i, existing->second);
            }
        }
        std::uint32_t nextFree = 0;
        for (const bool mayTakeAny : {false, true}) {
            for (std::size_t i = 0; i < keyOfCell_.size(); ++i) {
                if (keyOfCell_[i] != none) continue;
                std::uint32_t& key = contents_[contentOfCell_[i]].key;
                if (const auto old = oldKey(i); key == none && old && keys_[*old].isFree()) key = *old;
                if (key == none && mayTakeAny) key = nextFree = freeKeyFrom(nextFree);
                if (key != none) give(i, key);
            }
        }
    }

    std::uint32_t freeKeyFrom(std::uint32_t key) {
        while (key < dmm::keyLimit && !keys_[key].isFree()) ++key;
        if (key == dmm::keyLimit)
            fail(Message("A .dmm map can hold at most {0} different tiles.", dmm::keyLimit));
        while (key >= dmm::keyCount(keyLength_)) ++keyLength_;
        return key;
    }

    /// The file's own order, with new keys where they sort.
    std::vector<std::uint32_t> entryOrder() const {
        std::vector<std::uint32_t> order;
        std::uint32_t next = 0;
        const auto addNewKeysBelow = [&](std::uint32_t end) {
            for (; next < end; ++next) {
                if (!keys_[next].original && keys_[next].content != none) order.push_back(next);
            }
        };
        for (const DmmLayout::Entry& entry : layout_.entries) {
            const std::uint32_t number = dmm::keyNumber(entry.key).value_or(0);
            addNewKeysBelow(number);
            if (!keys_[number].isFree()) order.push_back(number);
        }
        addNewKeysBelow(dmm::keyCount(keyLength_));
        return order;
    }

    void appendEntries(std::string& text) const {
        bool isFirst = true;
        for (const std::uint32_t number : entryOrder()) {
            const Key& key = keys_[number];
            const Content* content = key.content == none ? nullptr : &contents_[key.content];
            const bool isUntouched = key.original && (!content || content->hash == key.original->hash);
            if (isUntouched && !key.original->text.empty() && key.original->key.size() == keyLength_) {
                // Only the first entry's text starts without a line break.
                if (!isFirst && key.original == &layout_.entries.front()) text += layout_.newline;
                text += key.original->text;
            } else if (content) {
                dmm::appendEntry(text, dmm::keyText(number, keyLength_), content->atoms, isFirst, layout_);
            } else {
                continue;
            }
            isFirst = false;
        }
    }

    void appendBlocks(std::string& text) const {
        const Cell origin = layout_.origin();
        const DmmLayout::Block* previous = nullptr;
        for (const DmmLayout::Block& block : layout_.blocks) {
            text += block.head.empty() ? dmm::blockHead(block, previous, layout_) : block.head;
            const Cell first = dmm::northWestOf(block, origin, level_.size.height);
            for (int y = 0; y < block.height; ++y) {
                for (int x = 0; x < block.width; ++x) {
                    text += dmm::keyText(keyOfCell_[level_.size.indexOf(first + Cell{x, y, 0})], keyLength_);
                }
                text += std::cmp_less(y, block.rowEnds.size()) ? block.rowEnds[y] : layout_.newline;
            }
            text += "\"}";
            previous = &block;
        }
    }

    const Level& level_;
    DmmLayout layout_;
    TextMap<std::uint32_t> contentOfAtoms_;
    std::vector<Content> contents_;
    std::vector<std::uint32_t> contentOfCell_;
    std::vector<Key> keys_;
    std::vector<std::uint32_t> keyOfCell_;
    std::size_t keyLength_ = 1;
};

}  // namespace

Result<Written> writeDmm(const Level& level, const Library& library, const std::filesystem::path& folder) {
    return attempt("", [&] {
        Level withProfile = level;
        if (!withProfile.profile) withProfile.profile = library.profileFor({});
        return DmmWriter(withProfile).write(folder);
    });
}

}  // namespace simcore
