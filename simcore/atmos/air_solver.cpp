#include "simcore/atmos/air_solver.h"

namespace simcore {

void AirSolver::tick(Air& air) {
    spares_.resize(air.slots_.size());
    lost_.resize(air.slots_.size());
    for (int i = 0; i < passesPerTick(air.rule()); ++i) pass(air);
}

void AirSolver::pass(Air& air) {
    jobs_.clear();
    for (std::size_t word = 0; word < air.awake_.size(); ++word) {
        for (std::uint64_t bits = std::exchange(air.awake_[word], 0); bits != 0; bits &= bits - 1) {
            const std::size_t slot = word * 64 + std::countr_zero(bits);
            if (air.slots_[slot].gas) jobs_.push_back({.slot = slot});
        }
    }
    if (jobs_.empty()) return;
    pool_.forEach(static_cast<int>(jobs_.size()), [&](int index) { run(air, jobs_[index]); });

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
    const Cell chunk = air.chunks_.cellAt(slot);
    for (const Face face : allFaces) {
        const AirBlock* next =
            input.conductance->openSides & bit(face) ? air.block(neighbour(chunk, face)) : nullptr;
        input.around[static_cast<std::size_t>(face)] = next ? next : &*air.outside_;
    }
    return input;
}

void AirSolver::run(const Air& air, Job& job) {
    const MixInput input = inputFor(air, job.slot);
    AirBlock& result = spares_[job.slot].overwrite();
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
