#include "simcore/contacts/contact_reader.h"

#include <bit>

namespace simcore {

namespace {

/// One of six, so that hitting a wall is a new contact for a body that slides on the floor.
std::uint64_t sideOf(const btVector3& normal) {
    const int axis = normal.closestAxis();
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

ContactKey keyOf(const Actor& a, const Actor& b, const btManifoldPoint& point) {
    if (a.obstacle || b.obstacle) {
        const Actor& fixed = a.obstacle ? a : b;
        const std::uint64_t other =
            fixed.id != 0 ? fixed.id : sideOf(a.obstacle ? -point.m_normalWorldOnB : point.m_normalWorldOnB);
        return a.obstacle ? ContactKey{b.id, other, b.materialOf(point.m_index1)}
                          : ContactKey{a.id, other, a.materialOf(point.m_index0)};
    }
    const std::uint32_t first = a.materialOf(point.m_index0);
    const std::uint32_t second = b.materialOf(point.m_index1);
    return a.id < b.id ? ContactKey{a.id, b.id, first << 16U | second}
                       : ContactKey{b.id, a.id, second << 16U | first};
}

/// Only what `read` looks at: a manifold is 14 lines of the cache long.
void prefetch(const btPersistentManifold& manifold) {
    __builtin_prefetch(reinterpret_cast<const char*>(&manifold + 1) - sizeof(void*) * 4);

    const btManifoldPoint* const points = &manifold.getContactPoint(0);
    for (int i = 0; i < MANIFOLD_CACHE_SIZE; ++i) __builtin_prefetch(&points[i].m_distance1);
}

}  // namespace

std::uint32_t ContactReader::placeOf(const ContactKey& key) {
    // Ids are hashes already.
    const std::uint64_t mixed = (key.one + 3 * key.other + key.materials) * 0x9E3779B97F4A7C15U;
    for (std::size_t slot = mixed >> 40U;; ++slot) {
        std::uint32_t& entry = table_[slot & (table_.size() - 1)];
        if (entry == 0) {
            merged_.push_back({key, {.separation = farthest * 2}});
            entry = static_cast<std::uint32_t>(merged_.size());
        }
        if (merged_[entry - 1].key == key) return entry - 1;
    }
}

void ContactReader::read(btDispatcher& dispatcher) {
    const auto count = static_cast<std::size_t>(dispatcher.getNumManifolds());
    const std::span<btPersistentManifold* const> manifolds(dispatcher.getInternalManifoldPointer(), count);
    raw_ = 0;
    kept_.clear();
    merged_.clear();
    table_.assign(std::bit_ceil(2 * count + 1), 0);
    for (std::size_t i = 0; i < count; ++i) {
        constexpr std::size_t ahead = 6;
        if (i + ahead < count) prefetch(*manifolds[i + ahead]);
        const btPersistentManifold& manifold = *manifolds[i];
        raw_ += manifold.getNumContacts();
        // A manifold is between two single shapes, so all its points have one key.
        std::optional<std::uint32_t> place;
        for (int j = 0; j < manifold.getNumContacts(); ++j) {
            const btManifoldPoint& point = manifold.getContactPoint(j);
            if (point.getDistance() > farthest) continue;
            if (!place)
                place = placeOf(keyOf(Actor::of(manifold.getBody0()), Actor::of(manifold.getBody1()), point));
            const Kept& kept = kept_.emplace_back(Kept{&manifold, &point, point.getDistance(), *place});
            if (kept.separation < merged_[*place].closest.separation) merged_[*place].closest = kept;
        }
    }
}

}  // namespace simcore
