#pragma once

#include "simcore/level/roles.h"

namespace simcore {

/// The cells within a straight-line distance of a centre, edge included.
class Disc {
public:
    static constexpr int largestRadius = 64;

    explicit Disc(double radius);

    int reach() const { return reach_; }
    /// How far it reaches east and west, `rows` north or south of its centre. Less than 0 where it does not.
    int halfWidth(int rows) const { return std::abs(rows) > reach_ ? -1 : halfWidths_[std::abs(rows)]; }
    CellMask over(Cell chunk, Cell centre) const;

private:
    int reach_;
    std::array<int, largestRadius + 1> halfWidths_{};
};

/// The live objects of a level by type, and its traits, indexed by place. It is a value: a copy is cheap and
/// may go to another thread. No query allocates.
class Tracker {
public:
    /// Numbers a type or a trait. It holds for this tracker and for those that come from it.
    enum class Key : std::uint32_t { None = ~0U };  // NOLINT(performance-enum-size)
    enum class Stored : std::uint8_t { LeftOut, Included };

    struct Entry {
        /// For an item that only its container lists, that of the container.
        ObjectId id = ObjectId::None;
        Cell cell;
        Key type = Key::None;
        bool isStored = false;
    };

    /// The result of a query. It is made by `noTraits`, and can be used again.
    class Traits {
    public:
        bool has(Key trait) const {
            return static_cast<std::size_t>(trait) < found_.size() && found_[static_cast<std::size_t>(trait)];
        }

    private:
        friend class Tracker;
        std::vector<char> found_;
    };

    Tracker() = default;
    Tracker(const Level& level, Roles& roles);

    /// Returns whether any trait came or went.
    bool update(const Level& level, Roles& roles, Cell chunk);

    /// `None` for one that nothing has had. Types are those of the catalogue.
    Key type(std::string_view name) const { return types_->find(name); }
    Key trait(std::string_view name) const { return traits_->find(name); }
    Traits noTraits() const;

    template <class Visit>
    void forEachOf(Key type, Stored stored, Visit&& visit) const {
        chunks_.forEach([&](Cell chunk) { visitIn(chunk, CellMask().set(), type, stored, visit); });
    }

    template <class Visit>
    void forEachNear(Key type, Cell centre, const Disc& disc, Stored stored, Visit&& visit) const {
        forEachChunkUnder(centre, disc,
                          [&](Cell chunk) { visitIn(chunk, disc.over(chunk, centre), type, stored, visit); });
    }

    /// Of objects, of tiles, and painted on tiles.
    void traitsNear(Cell centre, const Disc& disc, Stored stored, Traits& traits) const;
    /// The cells of a chunk that have the trait near them, stored items left out.
    CellMask cellsNear(Key trait, Cell chunk, const Disc& disc) const;

private:
    struct Keys {
        TextMap<Key> byName;

        Key find(std::string_view name) const {
            const auto found = byName.find(name);
            return found == byName.end() ? Key::None : found->second;
        }
    };

    /// The cells that have one trait.
    struct Plane {
        CellMask cells;
        Key trait = Key::None;
        bool isStored = false;

        friend bool operator==(const Plane&, const Plane&) = default;
    };

    struct Chunk {
        std::vector<Plane> planes;
        /// In order of type.
        std::vector<Entry> entries;
    };

    static Key keyIn(Cow<Keys>& keys, const std::string& name);

    template <class Visit>
    void forEachChunkUnder(Cell centre, const Disc& disc, Visit&& visit) const {
        const Cell first = chunkOf(centre - Cell{disc.reach(), disc.reach(), 0});
        const Cell last = chunkOf(centre + Cell{disc.reach(), disc.reach(), 0});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y, centre.z});
        }
    }

    template <class Visit>
    void visitIn(Cell chunk, const CellMask& cells, Key type, Stored stored, Visit& visit) const {
        for (const Entry& entry :
             std::ranges::equal_range(chunks_.at(chunk)->entries, type, {}, &Entry::type)) {
            if (cells[indexInChunk(entry.cell)] && (!entry.isStored || stored == Stored::Included))
                visit(entry);
        }
    }

    Cow<Keys> types_;
    Cow<Keys> traits_;
    ChunkTable<Chunk> chunks_;
};

}  // namespace simcore
