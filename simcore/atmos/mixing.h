#pragma once

#include "simcore/atmos/block.h"

namespace simcore {

constexpr int passesPerTick(MixingRule rule) {
    if (rule == MixingRule::Legacy) return 2;
    return rule == MixingRule::Capped ? 3 : 4;
}

/// The share that an open face carries. `openFaces` is the larger count of its two cells.
constexpr float shareOfFace(MixingRule rule, int openFaces) {
    if (rule == MixingRule::Interpolated) return 0.5F / static_cast<float>(openFaces + 1);
    return rule == MixingRule::Legacy ? 1.0F / 7 : 0.14F;
}

struct MixInput {
    const AirBlock* self = nullptr;
    /// By `Face`. None may be null.
    std::array<const AirBlock*, 6> around{};
    const Conductance* conductance = nullptr;
};

/// One pass of `rule` over one block, with the widest vector instructions that this processor has.
/// The result is the same to the bit with any of them. Returns whether any cell changed.
bool mixBlock(MixingRule rule, const MixInput& input, AirBlock& result);

}  // namespace simcore
