#pragma once

#include <deque>
#include <memory>
#include <set>

#include "simcore/contacts/bodies.h"
#include "simcore/contacts/contact_reader.h"

namespace simcore {

/// A Bullet world with the bodies that are awake, and the chunks of the station and sleeping bodies around
/// them.
class Stage : public btDiscreteDynamicsWorld {
public:
    /// What is slow to make, and keeps nothing that could change a result.
    struct Kit {
        Kit();

        btDefaultCollisionConfiguration configuration;
        btCollisionDispatcher dispatcher{&configuration};
    };
    /// What Bullet's world must be given before it is itself made.
    struct Parts {
        btDbvtBroadphase broadphase;
        btSequentialImpulseConstraintSolver solver;
    };
    struct Player {
        Actor actor;
        /// Holds what `actor.parts` points into.
        Cow<std::vector<Part>> parts;
        std::unique_ptr<btRigidBody> body;
        /// The chunks that it was last known to have around it.
        std::pair<Cell, Cell> chunks{{0, 0, 1}, {}};
    };

    Stage(Kit& kit, Parts& parts, const Bodies& bodies, Surroundings& surroundings);
    ~Stage() override;

    /// Brings in all that an awake body could reach within that time.
    void loadAround(const Bodies& bodies, float seconds);
    std::deque<Player>& players() { return players_; }

    void performDiscreteCollisionDetection() override;

private:
    struct Scenery {
        Obstacle obstacle;
        Actor actor;
        btCollisionObject object;
    };

    /// A body that was asleep when the stage was made, and the chunks that it reaches.
    struct Sleeper {
        Cell low;
        Cell high;
        int assembly = 0;
    };

    void load(const Bodies& bodies, Cell chunk);
    void add(const Bodies& bodies, int index);
    btCollisionShape* shapeOf(std::span<const Part> parts);
    /// False if the point lies wholly on a face that another obstacle covers.
    bool smoothSeam(btManifoldPoint& point, const Obstacle& obstacle, bool isSecond);
    bool isSolid(const btVector3& point);

    Surroundings& surroundings_;
    std::set<Cell> chunks_;
    std::vector<bool> isOnStage_;
    std::vector<Sleeper> sleepers_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::deque<Scenery> scenery_;
    std::deque<Player> players_;
    std::vector<std::unique_ptr<btHingeConstraint>> axles_;
};

}  // namespace simcore
