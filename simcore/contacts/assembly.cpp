#include "simcore/contacts/assembly.h"

#include <LinearMath/btAabbUtil2.h>
#include <map>
#include <numeric>

#include "simcore/base/disjoint_sets.h"

namespace simcore {

namespace {

std::pair<btVector3, btVector3> boundsOf(const Part& part, const btTransform& pose, float margin) {
    std::pair<btVector3, btVector3> bounds;
    btTransformAabb(part.halfSize, margin, pose, bounds.first, bounds.second);
    return bounds;
}

btVector3 ownInertia(const Part& part) {
    const btVector3 square = part.halfSize * part.halfSize;
    if (part.shape == Part::Shape::Ball) return square * (0.4F * part.mass);
    if (part.shape == Part::Shape::Box)
        return btVector3(square.y() + square.z(), square.x() + square.z(), square.x() + square.y()) *
               (part.mass / 3);
    const float across = square.x() / 4 + square.z() / 3;
    return btVector3(across, across, square.x() / 2) * part.mass;
}

/// The lowest number in each one's set, given the pairs that `joins` picks.
std::vector<int> setsOf(std::size_t count, std::span<const Attachment> attachments,
                        bool (*joins)(const Attachment&)) {
    DisjointSets joined(count);
    for (const Attachment& attachment : attachments) {
        if (joins(attachment)) joined.join(attachment.one, attachment.other);
    }
    std::vector<int> sets(count);
    for (int part = 0; part < joined.size(); ++part) sets[part] = joined.setOf(part);
    return sets;
}

}  // namespace

void Assembly::wake() {
    for (Body& body : bodies) std::tie(body.isAsleep, body.stillFor) = std::pair(false, 0);
}

void Heap::add(const Part& part) {
    constexpr float gap = 0.02F;
    const auto own = static_cast<int>(pieces_.size());
    const auto [low, high] = boundsOf(part, part.pose, gap);
    for (int index = 0; index < own && part.construction != 0; ++index) {
        const Part& other = pieces_[index].part;
        if (other.construction != part.construction || (part.hasAxle && other.hasAxle)) continue;
        const auto [otherLow, otherHigh] = boundsOf(other, other.pose, 0);
        btVector3 from = low;
        btVector3 to = high;
        from.setMax(otherLow);
        to.setMin(otherHigh);
        // Those that meet only along an edge are not joined.
        const btVector3 shared = to - from;
        const int broad =
            (shared.x() > 2 * gap ? 1 : 0) + (shared.y() > 2 * gap ? 1 : 0) + (shared.z() > 2 * gap ? 1 : 0);
        if (shared[shared.minAxis()] < 0 || broad < 2) continue;
        attachments_.push_back({other.hasAxle ? index : own, other.hasAxle ? own : index,
                                part.hasAxle || other.hasAxle, std::min(part.strength, other.strength)});
        attachments_.back().axle =
            other.hasAxle ? part.pose.inverseTimes(other.pose) : other.pose.inverseTimes(part.pose);
    }
    pieces_.push_back({part, {}});
}

void Heap::add(const Assembly& assembly, const std::function<bool(const Part&)>& drops) {
    std::vector<int> places;
    for (const Part& part : *assembly.parts) {
        places.push_back(drops(part) ? -1 : static_cast<int>(pieces_.size()));
        if (places.back() < 0) continue;
        pieces_.push_back({part, assembly.bodies[part.body], assembly.hasMoved});
        pieces_.back().part.pose = assembly.poseOf(part);
    }
    for (Attachment attachment : *assembly.attachments) {
        std::tie(attachment.one, attachment.other) =
            std::pair(places[attachment.one], places[attachment.other]);
        if (attachment.one >= 0 && attachment.other >= 0 && attachment.damage < attachment.strength)
            attachments_.push_back(attachment);
    }
}

Body Heap::bodyOf(std::span<const int> members) const {
    const Piece& first = pieces_[members.front()];
    Body body{.id = first.part.id};
    btVector3 moment(0, 0, 0);
    for (const int index : members) {
        const Part& part = pieces_[index].part;
        body.mass += part.mass;
        moment += (part.pose.getOrigin() - first.part.pose.getOrigin()) * part.mass;
        body.isAsleep = body.isAsleep && pieces_[index].from.isAsleep;
    }
    // Worked out in the first part's frame, in which a regular body's axes need no turning.
    btTransform frame(first.part.pose.getBasis(), first.part.pose.getOrigin() + moment / body.mass);
    btMatrix3x3 tensor(0, 0, 0, 0, 0, 0, 0, 0, 0);
    btVector3 reach(0, 0, 0);
    for (const int index : members) {
        const Part& part = pieces_[index].part;
        const btTransform pose = frame.inverseTimes(part.pose);
        const btVector3& arm = pose.getOrigin();
        tensor += pose.getBasis().scaled(ownInertia(part)) * pose.getBasis().transpose();
        tensor += (btMatrix3x3::getIdentity() * arm.length2() -
                   btMatrix3x3(arm * arm.x(), arm * arm.y(), arm * arm.z())) *
                  part.mass;
        const auto [low, high] = boundsOf(part, pose, 0);
        reach.setMax(high);
        reach.setMax(-low);
    }
    btMatrix3x3 axes;
    tensor.diagonalize(axes, 1e-5F, 20);
    body.pose = btTransform(frame.getBasis() * axes, frame.getOrigin());
    body.inertia = {tensor[0][0], tensor[1][1], tensor[2][2]};
    body.radius = reach.length();
    body.area = 4 * (reach.x() * reach.y() + reach.y() * reach.z() + reach.x() * reach.z()) / 3;
    body.spin = first.from.spin;
    body.velocity =
        first.from.velocity + body.spin.cross(body.pose.getOrigin() - first.from.pose.getOrigin());
    return body;
}

std::vector<Assembly> Heap::assemble() const {
    const std::vector<int> rigid =
        setsOf(pieces_.size(), attachments_, [](const Attachment& each) { return !each.isAxle; });
    const std::vector<int> joined =
        setsOf(pieces_.size(), attachments_, [](const Attachment&) { return true; });
    std::map<int, std::vector<int>> bodies;
    for (int index = 0; index < std::ssize(pieces_); ++index) bodies[rigid[index]].push_back(index);
    std::map<int, Assembly> assemblies;
    std::vector<int> places(pieces_.size());
    for (const auto& [root, members] : bodies) {
        Assembly& assembly = assemblies[joined[root]];
        const Body& body = assembly.bodies.emplace_back(bodyOf(members));
        for (const int index : members) {
            places[index] = static_cast<int>(assembly.parts->size());
            Part& part = assembly.parts.edit().emplace_back(pieces_[index].part);
            part.pose = body.pose.inverseTimes(part.pose);
            part.body = static_cast<int>(assembly.bodies.size()) - 1;
            assembly.hasMoved = assembly.hasMoved || pieces_[index].hadMoved;
        }
    }
    for (const Attachment& attachment : attachments_) {
        Attachment& own = assemblies[joined[attachment.one]].attachments.edit().emplace_back(attachment);
        std::tie(own.one, own.other) = std::pair(places[own.one], places[own.other]);
    }
    std::vector<Assembly> all;
    for (auto& [root, assembly] : assemblies) all.push_back(std::move(assembly));
    return all;
}

std::optional<int> spreadDamage(Assembly& assembly, std::vector<float> impulses) {
    constexpr int rounds = 4;
    std::vector<Attachment>& attachments = assembly.attachments.edit();
    std::vector<float> counts(impulses.size());
    for (const Attachment& attachment : attachments) {
        ++counts[attachment.one];
        ++counts[attachment.other];
    }
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> passed(impulses.size());
        for (Attachment& attachment : attachments) {
            for (const auto& [from, to] :
                 {std::pair{attachment.one, attachment.other}, {attachment.other, attachment.one}}) {
                attachment.damage += impulses[from] / counts[from] / 2;
                passed[to] += impulses[from] / counts[from] / 2;
            }
        }
        impulses = std::move(passed);
    }
    const auto broken = std::ranges::find_if(
        attachments, [](const Attachment& each) { return each.damage >= each.strength; });
    return broken == attachments.end() ? std::nullopt : std::optional<int>(broken - attachments.begin());
}

}  // namespace simcore
