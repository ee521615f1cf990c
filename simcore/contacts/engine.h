#pragma once

#include <map>
#include <memory>

#include "simcore/contacts/bodies.h"
#include "simcore/contacts/surroundings.h"

namespace simcore {

/// Moves bodies with Bullet. Bullet keeps caches that plain state cannot hold, so its world is made anew from
/// that state after each `forget`. Two runs agree to the bit if they forget at the same steps.
class Engine {
public:
    struct Outcome {
        std::vector<Happening> happenings;
        /// The impulse of the step's new contacts on each door and window, in N s.
        std::map<ObjectId, float> blows;
        /// The objects whose parts have left the level for good.
        std::vector<ObjectId> lost;
    };

    Engine();
    ~Engine();

    /// Call this too when `surroundings` has changed or gone.
    void forget();
    /// With `followsMotion`, contacts slide and roll as well as strike. The outcome lasts until the next
    /// step.
    const Outcome& step(Bodies& bodies, Surroundings& surroundings, float seconds, bool followsMotion);

private:
    struct Inner;

    void runPass(Bodies& bodies, Surroundings& surroundings, float seconds);
    void sumDamage(const Bodies& bodies);
    void writeBack(Bodies& bodies);
    void applyDamage(Bodies& bodies, float seconds);
    void dropLost(Bodies& bodies, const Surroundings& surroundings);

    std::unique_ptr<Inner> inner_;
    Outcome outcome_;
    /// By assembly, the impulse on each of its parts.
    std::map<int, std::vector<float>> impulses_;
};

}  // namespace simcore
