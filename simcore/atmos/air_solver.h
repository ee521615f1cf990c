#pragma once

#include "simcore/atmos/air.h"
#include "simcore/atmos/mixing.h"
#include "simcore/base/thread_pool.h"

namespace simcore {

/// Mixes air. It holds threads and scratch space, and nothing that affects a result.
///
/// Sleep is exact. A pass is skipped for a block only when neither it nor a block that it is open to
/// changed in the pass before, so that it would have come out the same again.
class AirSolver {
public:
    /// 0 threads means one for each core.
    explicit AirSolver(int threads) : pool_(threads) {}

    /// Half a second.
    void tick(Air& air);
    /// One of the passes that make a tick.
    void pass(Air& air);

private:
    struct Job {
        std::size_t slot = 0;
        AirBlock* result = nullptr;
        bool changed = false;
        bool leaks = false;
    };

    void run(const Air& air, std::size_t index);
    static MixInput inputFor(const Air& air, std::size_t slot);

    ThreadPool pool_;
    std::vector<Job> jobs_;
    /// By slot: where the next pass writes, and what the last one sent to the outside.
    std::vector<Cow<AirBlock>> spares_;
    std::vector<Cow<Mixture>> lost_;
};

}  // namespace simcore
