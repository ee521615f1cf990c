#pragma once

#include <functional>
#include <span>

#include "simcore/level/cell_map.h"

namespace simcore {

/// A level's objects, stored by place. Those on one cell form a stack, lowest first.
/// Pointers and spans stay valid until this map is next changed.
class ObjectMap {
public:
    std::span<const Object> at(Cell cell) const;
    /// In reading order of their cells.
    std::span<const Object> inChunk(Cell chunk) const { return *chunks_.at(chunk); }
    const Object* find(ObjectId id, Cell cell) const;
    /// Searches them all.
    const Object* find(ObjectId id) const;
    std::size_t size() const { return count_; }

    /// Puts it on top of its cell's stack.
    void add(Object object);
    void remove(ObjectId id, Cell cell);
    /// To the top of another stack. It must be there.
    void move(ObjectId id, Cell from, Cell to);
    /// Changes what the object is, and keeps its place in the stack.
    void replace(ObjectId id, Cell cell, Thing thing);
    void setStack(Cell cell, std::span<const Object> stack);
    /// Calls `change` on each object of those cells that passes `test`. One whose type it empties is removed.
    void change(const CellSet& cells, const std::function<bool(const Object&)>& test,
                const std::function<void(Thing&)>& change);
    /// The same as `add` for each, and quicker for many.
    void add(std::vector<Object> objects);
    void remove(const CellSet& cells, const std::function<bool(const Object&)>& test);
    void arrangeDecks(std::span<const int> sources);

    /// Visits chunk by chunk.
    void forEach(const std::function<void(const Object&)>& visit) const;
    /// Calls `visit(chunk, cells)` for each chunk with stacks that differ from `other`'s.
    void compare(const ObjectMap& other, const std::function<void(Cell, const CellMask&)>& visit) const;

private:
    ChunkTable<std::vector<Object>> chunks_;
    std::size_t count_ = 0;
};

}  // namespace simcore
