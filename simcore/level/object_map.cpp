#include "simcore/level/object_map.h"

namespace simcore {

std::span<const Object> ObjectMap::at(Cell cell) const {
    return std::ranges::equal_range(inChunk(chunkOf(cell)), cell, {}, &Object::cell);
}

const Object* ObjectMap::find(ObjectId id, Cell cell) const {
    const std::span<const Object> stack = at(cell);
    const auto found = std::ranges::find(stack, id, &Object::id);
    return found == stack.end() ? nullptr : &*found;
}

const Object* ObjectMap::find(ObjectId id) const {
    const Object* found = nullptr;
    chunks_.forEach([&](Cell chunk) {
        const std::span<const Object> objects = inChunk(chunk);
        if (const auto match = std::ranges::find(objects, id, &Object::id); match != objects.end())
            found = &*match;
    });
    return found;
}

std::size_t ObjectMap::size() const {
    std::size_t count = 0;
    chunks_.forEach([&](Cell chunk) { count += inChunk(chunk).size(); });
    return count;
}

void ObjectMap::add(Object object) {
    std::vector<Object>& objects = chunks_.edit(chunkOf(object.cell));
    const bool isLast = objects.empty() || objects.back().cell <= object.cell;
    const auto top =
        isLast ? objects.end() : std::ranges::upper_bound(objects, object.cell, {}, &Object::cell);
    objects.insert(top, std::move(object));
}

void ObjectMap::remove(ObjectId id, Cell cell) {
    std::erase_if(chunks_.edit(chunkOf(cell)), [&](const Object& object) { return object.id == id; });
}

void ObjectMap::replace(ObjectId id, Cell cell, Thing thing) {
    std::vector<Object>& objects = chunks_.edit(chunkOf(cell));
    const auto found = std::ranges::find(objects, id, &Object::id);
    if (found != objects.end()) found->thing = std::move(thing);
}

void ObjectMap::setStack(Cell cell, std::span<const Object> stack) {
    if (std::ranges::equal(at(cell), stack)) return;
    std::vector<Object>& objects = chunks_.edit(chunkOf(cell));
    const auto old = std::ranges::equal_range(objects, cell, {}, &Object::cell);
    objects.insert(objects.erase(old.begin(), old.end()), stack.begin(), stack.end());
}

void ObjectMap::forEach(const std::function<void(const Object&)>& visit) const {
    chunks_.forEach([&](Cell chunk) {
        for (const Object& object : inChunk(chunk)) visit(object);
    });
}

void ObjectMap::compare(const ObjectMap& other,
                        const std::function<void(Cell, const CellMask&)>& visit) const {
    chunks_.forEachUnshared(other.chunks_, [&](Cell chunk) {
        CellMask cells;
        for (int i = 0; i < chunkCells; ++i) {
            const Cell cell = cellInChunk(chunk, i);
            cells[i] = !std::ranges::equal(at(cell), other.at(cell));
        }
        if (cells.any()) visit(chunk, cells);
    });
}

}  // namespace simcore
