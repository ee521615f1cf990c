#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "editor/document/text.h"
#include "simcore/base/cell_set.h"
#include "simcore/world/probe.h"
#include "simcore/world/world.h"

namespace bulkhead {

/// What has come out of a world since the window last looked.
struct Report {
    struct Sample {
        int probe = 0;
        double time = 0;
        Reading reading;
    };

    /// Counts restarts, so that a report from before one can be told from those after.
    int run = 0;
    /// The number of the last edit that `frame` shows.
    int edit = 0;
    std::shared_ptr<const Frame> frame;
    std::vector<Sample> samples;
    /// The cells of the probes that have been placed.
    std::map<int, CellSet> probeCells;
    std::vector<Error> failures;
    std::vector<Event> events;
    /// Of the watched device.
    Fields deviceValues;
};

/// Steps a world on a thread of its own. Each method only queues its work, and returns at once.
class Runner {
public:
    /// `onReport` is called on that thread when `takeReport` has something new.
    explicit Runner(std::function<void()> onReport);

    /// A new world, paused at time 0.
    void restart(const Level& level, int run);
    /// Simulated seconds a second. 0 pauses.
    void setSpeed(double speed);
    void stepOneTick();
    void poke(const Action& action);
    /// `number` counts the edits, and comes back with the frames that show this one.
    void applyEdit(const Level& before, const Level& after, int number);
    /// Reports this device's fields and readings with each frame.
    void watch(ObjectId device);
    void addProbe(int id, const ProbeTarget& target);
    void removeProbe(int id);

    Report takeReport();

private:
    using Clock = std::chrono::steady_clock;
    struct Edit {
        Level before;
        Level after;
        int number = 0;
    };
    struct Probe {
        ProbeTarget target;
        std::optional<ProbeReader> reader{};
    };

    void post(std::function<void()> command);
    void work(const std::stop_token& stop);
    Clock::time_point nextTickDue() const;
    void catchUp();
    void tick();
    void gatherEvents(std::size_t first);
    void placeProbe(int id);
    void sample(int id);
    void publish();

    std::function<void()> onReport_;

    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::vector<std::function<void()>> commands_;
    /// Set while the last of `commands_` is an edit, which then also takes in those that follow.
    std::shared_ptr<Edit> queuedEdit_;
    Report published_;

    // Only the worker touches these.
    std::unique_ptr<World> world_;
    std::map<int, Probe> probes_;
    ObjectId watched_ = ObjectId::None;
    int lastEdit_ = 0;
    Report pending_;
    double speed_ = 0;
    Clock::time_point lastTick_;

    std::jthread thread_;
};

}  // namespace bulkhead
