#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "simcore/base/cell.h"
#include "simcore/base/cow.h"

namespace simcore {

/// Chunks in a copy-on-write tree of decks, rows and columns. A copy costs nothing, an edit costs one
/// path through the tree, and two versions are compared by the branches that they do not share.
/// A chunk that was never written, at any position, reads as `Chunk{}`.
template <class Chunk>
class ChunkTable {
public:
    const Cow<Chunk>& at(Cell chunk) const { return child(child(child(decks_, chunk.z), chunk.y), chunk.x); }
    Chunk& edit(Cell chunk) { return grown(grown(grown(decks_, chunk.z), chunk.y), chunk.x).edit(); }

    /// Deck `z` becomes what deck `sources[z]` was, or blank for -1.
    void arrangeDecks(std::span<const int> sources) {
        const auto old = std::exchange(decks_, {});
        for (const int source : sources) decks_.edit().push_back(child(old, source));
    }

    /// Calls `visit(position)`, in reading order, for each chunk that `other` does not share.
    template <class Visit>
    void forEachUnshared(const ChunkTable& other, Visit&& visit) const {
        unshared(decks_, other.decks_, [&](int z, const auto& rowsA, const auto& rowsB) {
            unshared(rowsA, rowsB, [&](int y, const auto& rowA, const auto& rowB) {
                unshared(rowA, rowB, [&](int x, const auto&, const auto&) { visit(Cell{x, y, z}); });
            });
        });
    }

    /// Calls `visit(position)` for each chunk that has been written.
    template <class Visit>
    void forEach(Visit&& visit) const {
        forEachUnshared({}, visit);
    }

private:
    template <class T>
    using Branch = Cow<std::vector<T>>;

    template <class T>
    static const T& child(const Branch<T>& branch, int index) {
        static const T none;
        return static_cast<std::size_t>(index) < branch->size() ? (*branch)[index] : none;
    }

    template <class T>
    static T& grown(Branch<T>& branch, int index) {
        std::vector<T>& children = branch.edit();
        if (static_cast<std::size_t>(index) >= children.size()) children.resize(index + 1);
        return children[index];
    }

    template <class T, class Visit>
    static void unshared(const Branch<T>& a, const Branch<T>& b, Visit&& visit) {
        const auto count = static_cast<int>(std::max(a->size(), b->size()));
        for (int i = 0; i < count; ++i) {
            if (!child(a, i).shares(child(b, i))) visit(i, child(a, i), child(b, i));
        }
    }

    Branch<Branch<Branch<Cow<Chunk>>>> decks_;
};

}  // namespace simcore
