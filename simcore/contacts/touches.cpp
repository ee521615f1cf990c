#include "simcore/contacts/touches.h"

namespace simcore {

namespace {

// In m/s.
constexpr float softestImpact = 0.6F;
constexpr float softestDamage = 1.5F;
constexpr float slowestSlide = 0.3F;
constexpr float slowestRoll = 0.15F;
/// A contact that is lost for less than this has gone on, as across a rebuild or a slight bounce.
constexpr float graceSeconds = 0.06F;

/// One side of a contact.
struct Side {
    const btRigidBody* body;
    const Actor& actor;
    const Part* part;

    Side(const btCollisionObject* object, int child)
        : body(btRigidBody::upcast(object)),
          actor(Actor::of(object)),
          part(actor.obstacle ? nullptr : &actor.parts[actor.placeOf(child)]) {}

    btVector3 velocityBefore(const btVector3& point) const {
        return part ? actor.velocity + actor.spin.cross(point - body->getCenterOfMassPosition())
                    : btVector3(0, 0, 0);
    }
    btVector3 velocityAfter(const btVector3& point) const {
        return part ? body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition())
                    : btVector3(0, 0, 0);
    }
    /// The speed of its rim, if it is round and does not stand on its end.
    float rollOn(const btVector3& normal) const {
        if (!part || part->shape == Part::Shape::Box) return 0;
        const btVector3 axis = body->getWorldTransform().getBasis() * part->pose.getBasis().getColumn(2);
        if (part->shape == Part::Shape::Cylinder && std::abs(axis.dot(normal)) > 0.9F) return 0;
        return body->getAngularVelocity().cross(normal).length() * part->halfSize.x();
    }
};

/// It starts at `least`, and stops at half of that.
float withHysteresis(float speed, float before, float least) {
    return speed > (before > 0 ? least / 2 : least) ? speed : 0;
}

void follow(Touch& touch, const ContactReader::Kept& contact, const TouchTracker::Pass& pass,
            std::vector<Happening>& happenings) {
    const btManifoldPoint& point = *contact.point;
    const Side a(contact.manifold->getBody0(), point.m_index0);
    const Side b(contact.manifold->getBody1(), point.m_index1);
    const Part& heard = *(!a.part || (b.part && b.part->mass < a.part->mass) ? b.part : a.part);
    const btVector3& normal = point.m_normalWorldOnB;
    touch.point = point.m_positionWorldOnB;
    touch.normal = a.part ? normal : -normal;
    std::tie(touch.material, touch.mass, touch.missedFor) = std::tuple(heard.material, heard.mass, 0);
    const auto report = [&](Happening::Kind kind, float speed) {
        happenings.push_back({kind, pass.start, touch.point, touch.material, touch.mass, speed});
    };

    const float approach = (b.velocityBefore(touch.point) - a.velocityBefore(touch.point)).dot(normal);
    if (touch.age == 0) touch.firstSpeed = approach;
    // A body that tips over strikes again on a contact that it already has.
    constexpr float leastGap = 0.15F;
    if (approach > softestImpact * (touch.age == 0 ? 1 : 2) && touch.sinceImpact > leastGap) {
        touch.sinceImpact = 0;
        report(Happening::Kind::Impact, approach);
    }
    if (!pass.followsMotion || touch.age < graceSeconds) return;

    // The bodies have since moved on.
    const auto movedPoint = [&](const Side& side) {
        return side.part ? touch.point + side.body->getLinearVelocity() * pass.seconds : touch.point;
    };
    const btVector3 slip = a.velocityAfter(movedPoint(a)) - b.velocityAfter(movedPoint(b));
    const float roll = withHysteresis(std::max(a.rollOn(normal), b.rollOn(normal)), touch.roll, slowestRoll);
    // A wheel's contact point lags a little behind its true one, which looks like slipping.
    const float slide = withHysteresis(slip.cross(normal).length() - 0.15F * roll, touch.slide, slowestSlide);
    if (std::exchange(touch.slide, slide) == 0 && slide > 0) report(Happening::Kind::Slide, slide);
    if (std::exchange(touch.roll, roll) == 0 && roll > 0) report(Happening::Kind::Roll, roll);
}

}  // namespace

void TouchTracker::update(std::vector<Touch>& touches, const ContactReader& reader, const Pass& pass,
                          std::vector<Happening>& happenings) {
    const auto known = std::ssize(touches);
    for (Touch& touch : touches) {
        touch.age += pass.seconds;
        touch.missedFor += pass.seconds;
        touch.sinceImpact += pass.seconds;
    }
    damages_.clear();
    for (const auto& [key, closest] : reader.merged()) {
        const auto found =
            std::ranges::lower_bound(touches.begin(), touches.begin() + known, key, {}, &Touch::key);
        Touch& touch =
            found != touches.begin() + known && found->key == key ? *found : touches.emplace_back(Touch{key});
        follow(touch, closest, pass, happenings);
        // Where there is still a gap, the solver stops a body over two passes.
        damages_.push_back(touch.age < 1.5F * pass.seconds && touch.firstSpeed > softestDamage);
    }
    if (std::ssize(touches) > known) std::ranges::sort(touches, {}, &Touch::key);
    std::erase_if(touches, [](const Touch& touch) { return touch.missedFor > graceSeconds; });
}

}  // namespace simcore
