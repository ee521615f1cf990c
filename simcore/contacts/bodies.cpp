#include "simcore/contacts/bodies.h"

#include <map>

namespace simcore {

namespace {

bool reaches(const Assembly& assembly, const btVector3& point, float distance) {
    return std::ranges::any_of(assembly.bodies, [&](const Body& body) {
        return body.pose.getOrigin().distance(point) < body.radius + distance;
    });
}

bool isNear(const Body& body, const CellSet& cells) {
    const btVector3& centre = body.pose.getOrigin();
    const float reach = body.radius + cellMetres;
    const btVector3 corner(reach, reach, reach);
    const Cell low = cellAround(centre - corner);
    const Cell high = cellAround(centre + corner);
    const Extent box{high.x - low.x + 1, high.y - low.y + 1, high.z - low.z + 1};
    for (std::size_t i = 0; i < box.count(); ++i) {
        const Cell cell = low + box.cellAt(i);
        if (centre.distance(btVector3(cell.x + 0.5F, cell.y + 0.5F, cell.z + 0.5F) * cellMetres) < reach &&
            cells.contains(cell))
            return true;
    }
    return false;
}

void addVector(Hasher& hasher, const btVector3& vector) {
    hasher.add(std::array{vector.x(), vector.y(), vector.z()});
}

}  // namespace

void Bodies::replace(const std::set<ObjectId>& gone, std::span<const Part> added,
                     const std::function<bool(const Assembly&)>& rests) {
    std::set<std::uint64_t> constructions;
    for (const Part& part : added) constructions.insert(part.construction);
    constructions.erase(0);
    const auto goes = [&](const Part& part) { return gone.contains(part.owner); };
    // Only the parts of one construction need to be tried against one another.
    std::map<std::uint64_t, Heap> heaps;
    std::vector<Body> taken;
    std::erase_if(assemblies_.edit(), [&](const Cow<Assembly>& assembly) {
        const bool loses = std::ranges::any_of(*assembly->parts, goes);
        if (!loses && !constructions.contains(assembly->parts->front().construction)) return false;
        heaps[assembly->parts->front().construction].add(*assembly, goes);
        if (loses) taken.insert(taken.end(), assembly->bodies.begin(), assembly->bodies.end());
        return true;
    });
    for (const Part& part : added) heaps[part.construction].add(part);
    for (const auto& [construction, heap] : heaps) {
        for (Assembly& assembly : heap.assemble()) {
            if (assembly.isAwake() || (!assembly.hasMoved && !rests(assembly))) assembly.wake();
            assemblies_.edit().emplace_back(assembly);
        }
    }
    noteChange();
    // They may have lain on what has gone.
    wakeIf([&](const Assembly& assembly) {
        return assembly.hasMoved && std::ranges::any_of(taken, [&](const Body& body) {
                   return reaches(assembly, body.pose.getOrigin(), body.radius);
               });
    });
}

void Bodies::wakeIf(const std::function<bool(const Assembly&)>& test) {
    bool hasWoken = false;
    for (std::size_t i = 0; i < all().size(); ++i) {
        if (all()[i]->isAwake() || !test(*all()[i])) continue;
        assemblies_.edit()[i].edit().wake();
        hasWoken = true;
    }
    if (hasWoken) noteChange();
}

void Bodies::wakeNear(const CellSet& cells) {
    if (cells.empty()) return;
    wakeIf([&](const Assembly& assembly) {
        // One that has never moved lies within its own cell.
        const bool isSmall = !assembly.hasMoved && assembly.bodies.front().radius < 0.7F * cellMetres;
        return isSmall ? cells.contains(cellAround(assembly.bodies.front().pose.getOrigin()))
                       : std::ranges::any_of(assembly.bodies,
                                             [&](const Body& body) { return isNear(body, cells); });
    });
}

void Bodies::change(ObjectId owner, const std::function<void(Assembly&)>& edit) {
    for (Cow<Assembly>& assembly : assemblies_.edit()) {
        if (!assembly->has(owner)) continue;
        assembly.edit().wake();
        edit(assembly.edit());
    }
    noteChange();
}

void Bodies::noteChange() {
    ++edition_;
    std::vector<int>& awake = awake_.overwrite();
    awake.clear();
    for (int index = 0; index < std::ssize(all()); ++index) {
        if (all()[index]->isAwake()) awake.push_back(index);
    }
    if (awake.empty()) std::tie(touches_, counts_) = std::pair(Cow<std::vector<Touch>>(), ContactCounts());
}

std::size_t Bodies::bytes() const {
    std::size_t size = touches().size_bytes() + all().size_bytes();
    for (const Cow<Assembly>& assembly : all()) {
        if (assembly->hasMoved)
            size += sizeof(Assembly) + assembly->bodies.size() * sizeof(Body) +
                    assembly->parts->size() * sizeof(Part);
    }
    return size;
}

void Bodies::hashInto(Hasher& hasher) const {
    for (const Cow<Assembly>& assembly : all()) {
        for (const Body& body : assembly->bodies) {
            hasher.add(body.id).add(body.isAsleep).add(body.stillFor);
            for (const btVector3& each : {body.pose.getOrigin(), body.pose.getBasis()[0],
                                          body.pose.getBasis()[1], body.velocity, body.spin})
                addVector(hasher, each);
        }
        for (const Attachment& attachment : *assembly->attachments) hasher.add(attachment.damage);
        if (assembly->heldAt) addVector(hasher, *assembly->heldAt);
    }
    for (const Touch& touch : touches())
        hasher.add(touch.key.one).add(touch.key.other).add(touch.age).add(touch.firstSpeed);
}

}  // namespace simcore
