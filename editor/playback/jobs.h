#pragma once

#include <QObject>
#include <list>
#include <thread>

#include "editor/playback/priority.h"

namespace bulkhead {

/// Runs work on threads of its own, and hands each result back on this object's thread. What is dropped is
/// told to stop.
class Jobs : public QObject {
public:
    /// `work` takes a stop token. `finish` is not called if the job has been dropped by then.
    template <class Work, class Finish>
    void start(const Work& work, const Finish& finish) {
        const auto job = running_.emplace(running_.end());
        *job = std::jthread([=, this](const std::stop_token& stop) {
            yieldToTheWindow();
            QMetaObject::invokeMethod(this, [=, this, result = work(stop)] {
                // Ending a thread asks it to stop too.
                const bool isWanted = !stop.stop_requested();
                running_.erase(job);
                if (isWanted) finish(result);
            });
        });
    }
    void dropAll() { std::ranges::for_each(running_, &std::jthread::request_stop); }
    bool isBusy() const { return !running_.empty(); }

private:
    std::list<std::jthread> running_;
};

}  // namespace bulkhead
