#pragma once

#include <list>
#include <thread>

#include "editor/playback/mailbox.h"
#include "editor/playback/priority.h"

namespace bulkhead {

/// Runs work on threads of its own, and hands each result back on this object's thread. What is dropped is
/// told to stop.
class Jobs : public QObject {
public:
    /// What the user waits for does not yield to the window.
    enum class Urgency : std::uint8_t { Background, Awaited };

    explicit Jobs(Urgency urgency = Urgency::Background, QObject* parent = nullptr)
        : QObject(parent), urgency_(urgency) {}

    /// `work` takes a stop token. `finish` is not called if the job has been dropped by then.
    template <class Work, class Finish>
    void start(Work work, const Finish& finish) {
        const auto job = running_.emplace(running_.end());
        *job = std::jthread([=, this, work = std::move(work)](const std::stop_token& stop) {
            if (urgency_ == Urgency::Background) yieldToTheWindow();
            results_.post([=, this, result = work(stop)] {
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
    Urgency urgency_;
    Mailbox results_;
    std::list<std::jthread> running_;
};

}  // namespace bulkhead
