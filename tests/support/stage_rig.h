#pragma once

#include "simcore/contacts/stage.h"
#include "tests/support/levels.h"

namespace simcore {

/// Bullet by itself, on the bodies of `heapedLevel`, which have been woken and have settled on the floor.
struct StageRig {
    StageRig() {
        require(world.apply({"push", std::string("heap"), {{"velocity", Vec2{0.3, 0}}}}));
        bodies = world.state().bodies;
        stage.emplace(kit, parts, bodies, surroundings);
        stage->loadAround(bodies, 1);
        for (int i = 0; i < 10; ++i) step();
    }

    void step() {
        for (Stage::Player& player : stage->players()) {
            player.body->activate();
            player.body->applyCentralForce({0, 0, -gravity * player.body->getMass()});
        }
        stage->stepSimulation(1.0F / stepsPerSecond, 0);
    }

    World world{heapedLevel()};
    Roles roles{world.level()};
    StationSurroundings surroundings{world.state(), roles};
    Bodies bodies;
    Stage::Kit kit;
    Stage::Parts parts;
    std::optional<Stage> stage;
};

}  // namespace simcore
