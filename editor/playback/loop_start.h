#pragma once

#include <future>
#include <thread>

#include "editor/document/text.h"
#include "simcore/world/timeline.h"

namespace bulkhead {

/// Keeps the state at the start of a loop ready, so that going back to it leaves no gap in the sound.
class LoopStart {
public:
    /// Starts working it out on another thread, unless what it has is up to date. Call this often.
    void prepare(const Timeline& timeline, double time);
    /// Takes the timeline there. A state that an edit has outdated serves until the new one is ready.
    void goBack(Timeline& timeline, double time);

private:
    using Checkpoint = std::shared_ptr<const Timeline::Checkpoint>;

    Checkpoint ready_;
    /// The step and the history that were last asked for.
    std::optional<std::pair<Step, std::uint64_t>> asked_;
    std::future<Checkpoint> coming_;
    std::jthread thread_;
};

}  // namespace bulkhead
