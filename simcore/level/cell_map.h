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

    void keepDecks(int count) { chunks_.keepDecks(count); }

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
            CellMask cells;
            bool differs = false;
            for (int i = 0; i < chunkCells; ++i) {
                if (i == 0 || mine[i] != mine[i - 1] || theirs[i] != theirs[i - 1]) {
                    differs = !(value(mine[i]) == other.value(theirs[i]));
                }
                cells[i] = differs;
            }
            if (cells.any()) visit(position, cells);
        });
    }

private:
    struct Palette {
        std::vector<std::shared_ptr<const T>> values{std::make_shared<const T>()};
        std::unordered_multimap<std::uint64_t, Index> byHash{{contentHash(T{}), 0}};
    };

    Cow<Palette> palette_;
    ChunkTable<Chunk> chunks_;
};

}  // namespace simcore
