#pragma once

#include <memory>
#include <span>
#include <unordered_map>

#include "simcore/base/cell_set.h"
#include "simcore/base/chunk_table.h"
#include "simcore/level/thing.h"

namespace simcore {

/// A `T` for every cell. Each distinct value is stored once, and cells hold its index. Index 0 is `T{}`.
/// Values are only ever added, so an index means the same in every version that descends from this one.
template <class T>
class CellMap {
public:
    using Index = std::uint32_t;
    using Chunk = std::array<Index, chunkCells>;

    const T& at(Cell cell) const { return value(indexAt(cell)); }
    void set(Cell cell, const T& content) { setIndex(cell, intern(content)); }

    Index indexAt(Cell cell) const { return chunk(chunkOf(cell))[indexInChunk(cell)]; }
    const Chunk& chunk(Cell position) const { return *chunks_.at(position); }
    const T& value(Index index) const { return *palette_->values[index]; }
    std::size_t valueCount() const { return palette_->values.size(); }

    Index intern(const T& content) {
        const std::uint64_t hash = contentHash(content);
        for (auto [each, end] = palette_->byHash.equal_range(hash); each != end; ++each) {
            if (value(each->second) == content) return each->second;
        }
        Palette& palette = palette_.edit();
        const auto index = static_cast<Index>(palette.values.size());
        palette.values.push_back(std::make_shared<const T>(content));
        palette.byHash.emplace(hash, index);
        return index;
    }

    void setIndex(Cell cell, Index index) {
        if (indexAt(cell) != index) chunks_.edit(chunkOf(cell))[indexInChunk(cell)] = index;
    }

    void fill(const CellSet& cells, const T& content) {
        const Index index = intern(content);
        for (const auto& [position, mask] : cells.chunks()) {
            Chunk indices = chunk(position);
            forEachIn(mask, [&](int i) { indices[i] = index; });
            setChunk(position, indices);
        }
    }

    /// Replaces the value of each of those cells with `change(value)`, which is called once a value.
    template <class Change>
    void change(const CellSet& cells, Change&& change) {
        std::vector<Index> results(valueCount(), unknown);
        for (const auto& [position, mask] : cells.chunks()) {
            Chunk indices = chunk(position);
            forEachIn(mask, [&](int i) {
                Index& result = results[indices[i]];
                if (result == unknown) result = intern(change(value(indices[i])));
                indices[i] = result;
            });
            setChunk(position, indices);
        }
    }

    /// Gives each of those cells what `from` has at `sourceOf(cell)`. With `skipsBlank`, `T{}` is not copied.
    template <class SourceOf>
    void copy(const CellSet& cells, const CellMap& from, SourceOf&& sourceOf, bool skipsBlank = false) {
        if (from.valueCount() == 1 && (skipsBlank || valueCount() == 1)) return;
        std::vector<Index> own(from.valueCount(), unknown);
        for (const auto& entry : cells.chunks()) {
            Chunk indices = chunk(entry.first);
            forEachIn(entry.second, [&](int i) {
                const Index source = from.indexAt(sourceOf(cellInChunk(entry.first, i)));
                if (own[source] == unknown) own[source] = intern(from.value(source));
                if (source != 0 || !skipsBlank) indices[i] = own[source];
            });
            setChunk(entry.first, indices);
        }
    }

    /// The cells whose value is not `T{}` and passes `test`, which is called once a value.
    template <class Test>
    CellSet where(Test&& test) const {
        std::vector<char> passes(valueCount());
        for (Index i = 1; i < passes.size(); ++i) passes[i] = test(value(i));
        CellSet cells;
        if (std::ranges::none_of(passes, std::identity())) return cells;
        chunks_.forEach([&](Cell position) {
            const Chunk& indices = chunk(position);
            cells.insert(position, maskWhere([&](int i) { return passes[indices[i]] != 0; }));
        });
        return cells;
    }

    /// Those of `cells` whose value passes `test`, which is called once a value.
    template <class Test>
    CellSet among(const CellSet& cells, Test&& test) const {
        std::vector<signed char> passes(valueCount(), -1);
        CellSet found;
        for (const auto& [position, mask] : cells.chunks()) {
            const Chunk& indices = chunk(position);
            CellMask kept = mask;
            forEachIn(mask, [&](int i) {
                if (passes[indices[i]] < 0) passes[indices[i]] = test(value(indices[i]));
                if (passes[indices[i]] == 0) kept[i] = false;
            });
            found.insert(position, kept);
        }
        return found;
    }

    void arrangeDecks(std::span<const int> sources) { chunks_.arrangeDecks(sources); }

    /// Sets the cells from `first` eastward.
    void setRow(Cell first, std::span<const Index> indices) {
        while (!indices.empty()) {
            const auto part =
                indices.first(std::min<std::size_t>(indices.size(), chunkSide - first.x % chunkSide));
            if (!std::equal(part.begin(), part.end(), &chunk(chunkOf(first))[indexInChunk(first)])) {
                std::ranges::copy(part, &chunks_.edit(chunkOf(first))[indexInChunk(first)]);
            }
            first.x += static_cast<int>(part.size());
            indices = indices.subspan(part.size());
        }
    }

    /// Reads a row from its west end.
    void getRow(int y, int z, std::span<Index> indices) const {
        for (std::size_t x = 0; x < indices.size(); x += chunkSide) {
            const Cell first{static_cast<int>(x), y, z};
            std::copy_n(&chunk(chunkOf(first))[indexInChunk(first)],
                        std::min<std::size_t>(chunkSide, indices.size() - x), &indices[x]);
        }
    }

    /// How many cells hold each index. The count of index 0 is not kept.
    std::vector<std::size_t> usage() const {
        std::vector<std::size_t> counts(valueCount());
        chunks_.forEach([&](Cell position) {
            for (const Index index : chunk(position)) ++counts[index];
        });
        counts[0] = 0;
        return counts;
    }

    /// Calls `visit(chunk, cells)` for each chunk with cells that differ from `other`'s.
    template <class Visit>
    void compare(const CellMap& other, Visit&& visit) const {
        chunks_.forEachUnshared(other.chunks_, [&](Cell position) {
            const Chunk& mine = chunk(position);
            const Chunk& theirs = other.chunk(position);
            if (palette_.shares(other.palette_)) {
                const CellMask cells = maskWhere([&](int i) { return mine[i] != theirs[i]; });
                if (cells.any()) visit(position, cells);
                return;
            }
            bool differs = false;
            const CellMask cells = maskWhere([&](int i) {
                if (i == 0 || mine[i] != mine[i - 1] || theirs[i] != theirs[i - 1]) {
                    const T& one = value(mine[i]);
                    const T& another = other.value(theirs[i]);
                    differs = &one != &another && !(one == another);
                }
                return differs;
            });
            if (cells.any()) visit(position, cells);
        });
    }

private:
    static constexpr Index unknown = ~Index{0};

    /// A chunk that stays the same stays shared.
    void setChunk(Cell position, const Chunk& indices) {
        if (indices != chunk(position)) chunks_.edit(position) = indices;
    }

    struct Palette {
        std::vector<std::shared_ptr<const T>> values{std::make_shared<const T>()};
        std::unordered_multimap<std::uint64_t, Index> byHash{{contentHash(T{}), 0}};
    };

    Cow<Palette> palette_;
    ChunkTable<Chunk> chunks_;
};

}  // namespace simcore
