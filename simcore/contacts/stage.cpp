#include "simcore/contacts/stage.h"

#include <ranges>

namespace simcore {

namespace {

/// The first and the last chunk that a sphere reaches. Floors lie below their chunks.
std::pair<Cell, Cell> chunksReached(const btVector3& centre, float radius) {
    constexpr float floorDepth = 0.3F;
    const btVector3 reach(radius, radius, radius);
    return {chunkOf(cellAround(centre - reach)),
            chunkOf(cellAround(centre + reach + btVector3(0, 0, floorDepth)))};
}

std::unique_ptr<btCollisionShape> ownShape(const Part& part) {
    if (part.shape == Part::Shape::Ball) return std::make_unique<btSphereShape>(part.halfSize.x());
    if (part.shape == Part::Shape::Cylinder) return std::make_unique<btCylinderShapeZ>(part.halfSize);
    return std::make_unique<btBoxShape>(part.halfSize);
}

/// Bullet's points on a round shape lie a little off its lowest line, and would drive it along.
void centreOnRound(btManifoldPoint& point, const btCollisionObject& object, bool isFirst) {
    const Actor& actor = Actor::of(&object);
    if (actor.obstacle) return;
    const Part& part = actor.parts[actor.placeOf(isFirst ? point.m_index0 : point.m_index1)];
    if (part.shape == Part::Shape::Box) return;
    const btTransform pose = object.getWorldTransform() * part.pose;
    const btVector3 axis =
        part.shape == Part::Shape::Ball ? btVector3(0, 0, 0) : pose.getBasis().getColumn(2);
    const btVector3 outward = isFirst ? -point.m_normalWorldOnB : point.m_normalWorldOnB;
    if (std::abs(axis.dot(outward)) > 0.9F) return;
    const btVector3 own = (isFirst ? point.m_positionWorldOnA : point.m_positionWorldOnB) - pose.getOrigin();
    const btVector3 shift =
        axis * own.dot(axis) + (outward - axis * outward.dot(axis)).normalized() * part.halfSize.x() - own;
    point.m_positionWorldOnA += shift;
    point.m_positionWorldOnB += shift;
}

}  // namespace

Stage::Kit::Kit() {
    // A round body gets several points at once, so that it does not rock when its world is made anew.
    configuration.setConvexConvexMultipointIterations(3, 2);
}

Stage::Stage(Kit& kit, Parts& parts, const Bodies& bodies, Surroundings& surroundings)
    : btDiscreteDynamicsWorld(&kit.dispatcher, &parts.broadphase, &parts.solver, &kit.configuration),
      surroundings_(surroundings),
      isOnStage_(bodies.all().size()) {
    btDiscreteDynamicsWorld::setGravity({0, 0, 0});
    setForceUpdateAllAabbs(false);
    btContactSolverInfo& solving = getSolverInfo();
    solving.m_restitutionVelocityThreshold = 1;
    // Overlaps are always undone without giving any speed.
    solving.m_splitImpulsePenetrationThreshold = 0;
    // Boxes that only just touch would have no contact when the world is next made anew.
    solving.m_linearSlop = 0.003F;
    for (const int index : bodies.awake()) add(bodies, index);
    sleepers_.reserve(isOnStage_.size());
    for (int index = 0; index < std::ssize(isOnStage_); ++index) {
        if (isOnStage_[index]) continue;
        for (const Body& body : bodies.all()[index]->bodies) {
            const auto [low, high] = chunksReached(body.pose.getOrigin(), body.radius);
            sleepers_.push_back({low, high, index});
        }
    }
}

Stage::~Stage() {
    for (const auto& axle : axles_) btDiscreteDynamicsWorld::removeConstraint(axle.get());
    // All at once, as each object would otherwise search all the pairs for its own.
    struct RemoveAll : btOverlapCallback {
        bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
    } all;
    getPairCache()->processAllOverlappingPairs(&all, getDispatcher());
    while (getNumCollisionObjects() > 0)
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the override searches a list for each body.
        btCollisionWorld::removeCollisionObject(getCollisionObjectArray()[getNumCollisionObjects() - 1]);
}

btCollisionShape* Stage::shapeOf(std::span<const Part> parts) {
    if (parts.size() == 1) return shapes_.emplace_back(ownShape(parts.front())).get();
    auto compound = std::make_unique<btCompoundShape>(true, static_cast<int>(parts.size()));
    for (const Part& part : parts)
        compound->addChildShape(part.pose, shapes_.emplace_back(ownShape(part)).get());
    return shapes_.emplace_back(std::move(compound)).get();
}

void Stage::add(const Bodies& bodies, int index) {
    const Assembly& assembly = *bodies.all()[index];
    const std::vector<Part>& parts = *assembly.parts;
    isOnStage_[index] = true;
    const std::size_t first = players_.size();
    for (int number = 0; number < std::ssize(assembly.bodies); ++number) {
        const Body& body = assembly.bodies[number];
        const std::span<const Part> own = std::ranges::equal_range(parts, number, {}, &Part::body);
        btRigidBody::btRigidBodyConstructionInfo info(body.mass, nullptr, shapeOf(own), body.inertia);
        info.m_startWorldTransform = body.pose;
        // This stands in for rolling friction, and brings what drifts to rest in the end.
        std::tie(info.m_linearDamping, info.m_angularDamping) = std::pair(0.02F, 0.35F);
        std::tie(info.m_linearSleepingThreshold, info.m_angularSleepingThreshold) = std::pair(0.08F, 0.2F);
        const Actor actor{.id = body.id,
                          .assembly = index,
                          .body = number,
                          .parts = own,
                          .firstPart = static_cast<int>(own.data() - parts.data())};
        Player& player =
            players_.emplace_back(Player{actor, assembly.parts, std::make_unique<btRigidBody>(info)});
        player.body->setUserPointer(&player.actor);
        player.body->setLinearVelocity(body.velocity);
        player.body->setAngularVelocity(body.spin);
        btDiscreteDynamicsWorld::addRigidBody(player.body.get());
        player.body->forceActivationState(body.isAsleep ? ISLAND_SLEEPING : ACTIVE_TAG);
        player.body->setDeactivationTime(body.stillFor);
    }
    for (const Attachment& attachment : *assembly.attachments) {
        const Part& wheel = parts[attachment.one];
        const Part& holder = parts[attachment.other];
        if (wheel.body == holder.body) continue;
        axles_.push_back(std::make_unique<btHingeConstraint>(*players_[first + wheel.body].body,
                                                             *players_[first + holder.body].body, wheel.pose,
                                                             holder.pose * attachment.axle));
        btDiscreteDynamicsWorld::addConstraint(axles_.back().get(), true);
    }
}

void Stage::load(const Bodies& bodies, Cell chunk) {
    for (const Obstacle& obstacle : surroundings_.obstaclesIn(chunk)) {
        Scenery& scenery = scenery_.emplace_back();
        scenery.obstacle = obstacle;
        scenery.actor = {.id = static_cast<std::uint64_t>(obstacle.owner), .obstacle = &scenery.obstacle};
        scenery.object.setUserPointer(&scenery.actor);
        scenery.object.setCollisionShape(
            shapes_.emplace_back(std::make_unique<btBoxShape>((obstacle.high - obstacle.low) / 2)).get());
        scenery.object.getWorldTransform().setOrigin((obstacle.high + obstacle.low) / 2);
        scenery.object.forceActivationState(ISLAND_SLEEPING);
        addCollisionObject(&scenery.object);
    }
    for (const auto& [low, high, index] : sleepers_) {
        if (chunk.y >= low.y && chunk.y <= high.y && chunk.x >= low.x && chunk.x <= high.x &&
            chunk.z >= low.z && chunk.z <= high.z && !isOnStage_[index])
            add(bodies, index);
    }
}

void Stage::loadAround(const Bodies& bodies, float seconds) {
    // It grows while this runs.
    for (std::size_t i = 0; i < players_.size(); ++i) {
        Player& player = players_[i];
        if (!player.body->isActive()) continue;
        constexpr float margin = 0.5F;
        const float radius = bodies.all()[player.actor.assembly]->bodies[player.actor.body].radius;
        const auto reached =
            chunksReached(player.body->getCenterOfMassPosition(),
                          radius + player.body->getLinearVelocity().length() * seconds + margin);
        if (std::exchange(player.chunks, reached) == reached) continue;
        const Cell size = reached.second - reached.first + Cell{1, 1, 1};
        const Extent box{size.x, size.y, size.z};
        for (std::size_t index = 0; index < box.count(); ++index) {
            if (const Cell chunk = reached.first + box.cellAt(index); chunks_.insert(chunk).second)
                load(bodies, chunk);
        }
    }
}

bool Stage::isSolid(const btVector3& point) {
    const auto holds = [&](const Obstacle& obstacle) {
        return TestPointAgainstAabb2(obstacle.low, obstacle.high, point);
    };
    const Cell chunk = chunkOf(cellAround(point));
    return std::ranges::any_of(surroundings_.obstaclesIn(chunk), holds) ||
           std::ranges::any_of(surroundings_.obstaclesIn(neighbour(chunk, Face::Up)), holds);
}

/// Floors and walls are made of many boxes. A body that slides along them would catch on the edges between.
bool Stage::smoothSeam(btManifoldPoint& point, const Obstacle& obstacle, bool isSecond) {
    btVector3 outward = isSecond ? point.m_normalWorldOnB : -point.m_normalWorldOnB;
    if (const int axis = outward.closestAxis(); std::abs(outward[axis]) > 0.999F) {
        const float sign = outward[axis] > 0 ? 1 : -1;
        outward.setZero();
        outward[axis] = sign;
        point.m_normalWorldOnB = isSecond ? outward : -outward;
        if (outward.z() == 1) return true;
    }
    constexpr float inset = 0.01F;
    btVector3 within = isSecond ? point.m_positionWorldOnB : point.m_positionWorldOnA;
    within.setMax(obstacle.low + btVector3(inset, inset, inset));
    within.setMin(obstacle.high - btVector3(inset, inset, inset));
    for (int axis = 0; axis < 3; ++axis) {
        btVector3 beyond = within;
        beyond[axis] = outward[axis] > 0 ? obstacle.high[axis] + inset : obstacle.low[axis] - inset;
        if (outward[axis] != 0 && isSolid(beyond)) outward[axis] = 0;
    }
    if (outward.length() < 0.7F) return false;
    point.m_normalWorldOnB = (isSecond ? outward : -outward).normalized();
    return true;
}

void Stage::performDiscreteCollisionDetection() {
    btDiscreteDynamicsWorld::performDiscreteCollisionDetection();
    for (int i = 0; i < getDispatcher()->getNumManifolds(); ++i) {
        btPersistentManifold& manifold = *getDispatcher()->getManifoldByIndexInternal(i);
        const Actor& a = Actor::of(manifold.getBody0());
        const Actor& b = Actor::of(manifold.getBody1());
        for (int j = manifold.getNumContacts() - 1; j >= 0; --j) {
            btManifoldPoint& point = manifold.getContactPoint(j);
            const Surface& one = surroundings_.surfaceOf(a.materialOf(point.m_index0));
            const Surface& other = surroundings_.surfaceOf(b.materialOf(point.m_index1));
            point.m_combinedFriction = (one.friction + other.friction) / 2;
            point.m_combinedRestitution = (one.bounce + other.bounce) / 2;
            const Obstacle* obstacle = a.obstacle ? a.obstacle : b.obstacle;
            // The solver would soften a blow on a new point that is too far off to be read.
            const bool isEarly = point.getLifeTime() <= 1 && point.getDistance() > ContactReader::farthest;
            if (isEarly || (obstacle && !smoothSeam(point, *obstacle, !a.obstacle))) {
                manifold.removeContactPoint(j);
                continue;
            }
            centreOnRound(point, *manifold.getBody0(), true);
            centreOnRound(point, *manifold.getBody1(), false);
        }
    }
}

}  // namespace simcore
