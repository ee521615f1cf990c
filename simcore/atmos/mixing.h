#pragma once

#include "simcore/atmos/block.h"

namespace simcore {

constexpr int passesPerTick(MixingRule rule) {
    if (rule == MixingRule::Legacy) return 2;
    return rule == MixingRule::Capped ? 3 : 4;
}

/// The share that an open face carries, in `shareUnit`s. `openFaces` is the larger count of its two cells.
constexpr int shareOfFace(MixingRule rule, int openFaces) {
    return rule == MixingRule::Interpolated ? 420 / (openFaces + 1) : 240;
}

/// Makes `shareOfFace` 0.5 / (openFaces + 1) for the interpolated rule, 1/7 for legacy and 0.14 for the
/// others.
constexpr float shareUnit(MixingRule rule) {
    if (rule == MixingRule::Interpolated) return 0.5F / 420;
    return rule == MixingRule::Legacy ? 1.0F / 7 / 240 : 0.14F / 240;
}

struct MixInput {
    const AirBlock* self = nullptr;
    /// By `Face`. None may be null.
    std::array<const AirBlock*, 6> around{};
    const Conductance* conductance = nullptr;
    /// What a pass that comes soon will read and write. This one fetches it into the cache as it goes.
    const AirBlock* soonRead = self;
    const AirBlock* soonWritten = self;
    const Conductance* soonUsed = conductance;
};

/// One pass of `rule` over one block, with the widest vector instructions that this processor has.
/// The result is the same to the bit with any of them. Returns whether any cell changed.
bool mixBlock(MixingRule rule, const MixInput& input, AirBlock& result);

}  // namespace simcore
