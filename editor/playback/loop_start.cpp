#include "editor/playback/loop_start.h"

#include "editor/playback/priority.h"

namespace bulkhead {

void LoopStart::prepare(const Timeline& timeline, double time) {
    const std::pair wanted(Timeline::checkpointStep(time),
                           timeline.historyBefore(secondsAt(Timeline::checkpointStep(time))));
    if (coming_.valid()) {
        if (asked_->first != wanted.first) thread_.request_stop();
        if (coming_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        ready_ = coming_.get();
        if (!ready_) asked_.reset();
    }
    if (std::exchange(asked_, wanted) == wanted) return;
    std::promise<Checkpoint> promise;
    coming_ = promise.get_future();
    thread_ = std::jthread([route = timeline.routeTo(time), time,
                            promise = std::move(promise)](const std::stop_token& stop) mutable {
        yieldToTheWindow();
        promise.set_value(Timeline::reach(std::move(route), time, stop));
    });
}

void LoopStart::goBack(Timeline& timeline, double time) {
    if (ready_ && ready_->state.step == Timeline::checkpointStep(time)) {
        timeline.resume(*ready_);
    } else {
        timeline.jumpToward(time);
    }
    timeline.advanceTo(time, {});
}

}  // namespace bulkhead
