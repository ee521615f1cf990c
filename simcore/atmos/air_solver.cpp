#include "simcore/atmos/air_solver.h"

namespace simcore {

void AirSolver::tick(Air& air) {
    for (int i = 0; i < passesPerTick(air.rule()); ++i) pass(air);
}

void AirSolver::pass(Air& air) {
    spares_.resize(air.slots_.size());
    lost_.resize(air.slots_.size());
    jobs_.clear();
    air.forEachAwakeSlot(
        [&](std::size_t slot) { jobs_.push_back({.slot = slot, .result = &spares_[slot].overwrite()}); });
    std::ranges::fill(air.awake_, 0);
    if (jobs_.empty()) return;
    pool_.forEach(static_cast<int>(jobs_.size()), [&](int index) { run(air, index); });

    for (const Job& job : jobs_) {
        if (job.changed) {
            std::swap(air.slots_[job.slot].gas, spares_[job.slot]);
            air.wakeAround(job.slot);
        }
        if (job.leaks) {
            // A steady flow changes no cell, but must still be counted.
            air.lost_ += *lost_[job.slot];
            air.wake(job.slot);
        }
    }
}

MixInput AirSolver::inputFor(const Air& air, std::size_t slot) {
    MixInput input{.self = &*air.slots_[slot].gas, .conductance = &air.slots_[slot].faces->all};
    for (const Face face : allFaces) {
        const bool hasBlock = air.slots_[slot].sidesToBlocks & bit(face);
        input.around[static_cast<std::size_t>(face)] =
            &*(hasBlock ? air.slots_[air.slotBeside(slot, face)].gas : air.outside_);
    }
    return input;
}

void AirSolver::run(const Air& air, std::size_t index) {
    Job& job = jobs_[index];
    MixInput input = inputFor(air, job.slot);
    // Blocks up to the one to the east are read by this pass anyway.
    const Job& soon = jobs_[std::min(index + air.chunks_.decks + 2, jobs_.size() - 1)];
    input.soonRead = &*air.slots_[soon.slot].gas;
    input.soonWritten = soon.result;
    input.soonUsed = &air.slots_[soon.slot].faces->all;
    AirBlock& result = *job.result;
    if (const Cow<Conductance>& toOutside = air.slots_[job.slot].faces->toOutside) {
        // The same pass with only those faces open gives exactly what flows through them.
        MixInput leak = input;
        leak.conductance = &*toOutside;
        job.leaks = mixBlock(air.rule(), leak, result);
        if (job.leaks) lost_[job.slot].edit() = input.self->total() - result.total();
    }
    job.changed = mixBlock(air.rule(), input, result);
}

}  // namespace simcore
