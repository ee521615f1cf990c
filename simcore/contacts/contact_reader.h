#pragma once

#include <btBulletDynamicsCommon.h>

#include "simcore/contacts/contact.h"
#include "simcore/contacts/surroundings.h"

namespace simcore {

/// What a Bullet object stands for. Its user pointer leads here.
struct Actor {
    std::uint64_t id = 0;
    /// For a piece of the station.
    const Obstacle* obstacle = nullptr;
    /// For a body: its place, and its parts in the order of its shapes.
    int assembly = 0;
    int body = 0;
    std::span<const Part> parts{};
    int firstPart = 0;
    /// As they were before the solver ran.
    btVector3 velocity{0, 0, 0};
    btVector3 spin{0, 0, 0};

    static const Actor& of(const btCollisionObject* object) {
        return *static_cast<const Actor*>(object->getUserPointer());
    }
    /// `child` is a contact point's index, which means nothing for a body of one part.
    int placeOf(int child) const { return parts.size() == 1 ? 0 : child; }
    std::uint16_t materialOf(int child) const {
        return obstacle ? obstacle->material : parts[placeOf(child)].material;
    }
};

/// Reads all of a step's contacts in one pass, discards those that are too far apart, and merges the rest.
/// Once its buffers have grown, it allocates nothing.
class ContactReader {
public:
    /// In metres.
    static constexpr float farthest = 0.01F;

    struct Kept {
        const btPersistentManifold* manifold = nullptr;
        const btManifoldPoint* point = nullptr;
        float separation = 0;
        /// Its place among the merged.
        std::uint32_t merged = 0;
    };
    struct Merged {
        ContactKey key;
        /// The one with the smallest separation.
        Kept closest;
    };

    void read(btDispatcher& dispatcher);

    std::span<const Kept> kept() const { return kept_; }
    std::span<const Merged> merged() const { return merged_; }
    ContactCounts counts() const {
        return {raw_, static_cast<int>(kept_.size()), static_cast<int>(merged_.size())};
    }

private:
    std::uint32_t placeOf(const ContactKey& key);

    int raw_ = 0;
    std::vector<Kept> kept_;
    std::vector<Merged> merged_;
    /// An open-addressed table of places among the merged, each plus one.
    std::vector<std::uint32_t> table_;
};

}  // namespace simcore
