#include "simcore/level/object_map.h"

namespace simcore {
namespace {

/// Takes the objects of `cell` off the front.
std::span<const Object> takeStack(std::span<const Object>& objects, Cell cell) {
    std::size_t count = 0;
    while (count < objects.size() && objects[count].cell == cell) ++count;
    return std::exchange(objects, objects.subspan(count)).first(count);
}

}  // namespace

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

void ObjectMap::add(Object object) {
    std::vector<Object>& objects = chunks_.edit(chunkOf(object.cell));
    const bool isLast = objects.empty() || objects.back().cell <= object.cell;
    const auto top =
        isLast ? objects.end() : std::ranges::upper_bound(objects, object.cell, {}, &Object::cell);
    objects.insert(top, std::move(object));
    ++count_;
}

void ObjectMap::remove(ObjectId id, Cell cell) {
    count_ -=
        std::erase_if(chunks_.edit(chunkOf(cell)), [&](const Object& object) { return object.id == id; });
}

void ObjectMap::move(ObjectId id, Cell from, Cell to) {
    Object object = *find(id, from);
    remove(id, from);
    object.cell = to;
    add(std::move(object));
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
    count_ += stack.size() - old.size();
    objects.insert(objects.erase(old.begin(), old.end()), stack.begin(), stack.end());
}

void ObjectMap::change(const CellSet& cells, const std::function<bool(const Object&)>& test,
                       const std::function<void(Thing&)>& change) {
    for (const auto& entry : cells.chunks()) {
        const auto isChosen = [&](const Object& object) {
            return entry.second[indexInChunk(object.cell)] && test(object);
        };
        if (std::ranges::none_of(inChunk(entry.first), isChosen)) continue;
        std::vector<Object>& objects = chunks_.edit(entry.first);
        for (Object& object : objects) {
            if (isChosen(object)) change(object.thing);
        }
        count_ -= std::erase_if(objects, [](const Object& object) { return object.thing.type.empty(); });
    }
}

void ObjectMap::remove(const CellSet& cells, const std::function<bool(const Object&)>& test) {
    change(cells, test, [](Thing& thing) { thing.type.clear(); });
}

void ObjectMap::add(std::vector<Object> objects) {
    // Small keys are sorted, so that each object moves once, into a chunk of the right size.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(objects.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        const Cell chunk = chunkOf(objects[i].cell);
        const auto bits = [](int number, unsigned shift) {
            return static_cast<std::uint64_t>(number) << shift;
        };
        order[i] = {bits(chunk.z, 48) | bits(chunk.y, 32) | bits(chunk.x, 16) |
                        bits(indexInChunk(objects[i].cell), 0),
                    i};
    }
    std::ranges::sort(order);
    count_ += objects.size();
    for (auto next = order.begin(); next != order.end();) {
        const auto end = std::find_if(
            next, order.end(), [&](const auto& entry) { return entry.first >> 16U != next->first >> 16U; });
        std::vector<Object>& stored = chunks_.edit(chunkOf(objects[next->second].cell));
        const auto old = std::ssize(stored);
        stored.reserve(old + (end - next));
        for (; next != end; ++next) stored.push_back(std::move(objects[next->second]));
        std::ranges::inplace_merge(stored, stored.begin() + old, {}, &Object::cell);
    }
}

void ObjectMap::arrangeDecks(std::span<const int> sources) {
    chunks_.arrangeDecks(sources);
    const auto arranged = chunks_;
    count_ = 0;
    arranged.forEach([&](Cell chunk) {
        count_ += inChunk(chunk).size();
        if (sources[chunk.z] == chunk.z) return;
        for (Object& object : chunks_.edit(chunk)) object.cell.z = chunk.z;
    });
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
        std::span<const Object> mine = inChunk(chunk);
        std::span<const Object> theirs = other.inChunk(chunk);
        while (!mine.empty() || !theirs.empty()) {
            const Cell cell = std::min((mine.empty() ? theirs : mine).front().cell,
                                       (theirs.empty() ? mine : theirs).front().cell);
            cells[indexInChunk(cell)] = !std::ranges::equal(takeStack(mine, cell), takeStack(theirs, cell));
        }
        if (cells.any()) visit(chunk, cells);
    });
}

}  // namespace simcore
