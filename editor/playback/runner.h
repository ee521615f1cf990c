#pragma once

#include <condition_variable>

#include "editor/playback/loop_start.h"
#include "editor/playback/sound_stream.h"
#include "editor/playback/tape_head.h"
#include "simcore/base/cell_set.h"
#include "simcore/scenario/probe_reader.h"
#include "simcore/world/soundscape.h"

namespace bulkhead {

/// What a world is at one time, and what has come out of it since the moment before.
struct Moment {
    /// Where in the sound stream it is heard.
    std::int64_t position = 0;
    double time = 0;
    /// Simulated seconds a second, from here on.
    double speed = 0;
    /// The numbers of the last restart, seek and edit that came before it.
    int run = 0;
    int seek = 0;
    int edit = 0;
    /// Null if it has not changed.
    std::shared_ptr<const Frame> frame;
    Motion motion;
    int voices = 0;
    /// Of the watched device.
    Fields deviceValues;

    Recorded recorded;
    /// Set when they have changed.
    std::optional<std::vector<TimedAction>> pokes;
    std::vector<Error> failures;
    std::vector<Event> events;
};

/// Faster than this, nothing is heard.
inline constexpr double fastestAudible = 2;

/// Steps a world and mixes its sound on a thread of its own, a little ahead of what is heard. Each method
/// only queues its work, and returns at once.
class Runner {
public:
    struct Listening {
        /// From one tick up to another.
        std::optional<std::pair<Tick, Tick>> loop;
        bool hasMetronome = false;
    };

    /// `onMoment` is called on that thread when a moment comes where there was none.
    Runner(SoundStream& stream, SoundStore& sounds, std::function<void()> onMoment);

    /// A new world, paused at time 0.
    void restart(Timeline::Route route, int run);
    /// Simulated seconds a second. 0 pauses.
    void setSpeed(double speed);
    void setListening(const Listening& listening);
    void stepOneTick();
    /// `number` counts the seeks, and comes back with the moments after this one.
    void seek(double time, int number);
    void poke(const Action& action);
    /// The same goes for this `number`.
    void applyEdit(const Level& after, int number);
    /// Reports this device's fields and readings with each moment.
    void watch(ObjectId device);
    /// A sum of `Quantity::Needs`.
    void setNeeds(unsigned needs);

    /// Those up to that position in the stream.
    std::vector<Moment> takeMoments(std::int64_t position);
    bool hasMoments();

private:
    struct Edit {
        Level after;
        int number = 0;
    };

    const World& world() const { return timeline_->world(); }
    bool isAudible() const { return speed_ > 0 && speed_ <= fastestAudible; }
    void post(std::function<void()> command);
    void work(const std::stop_token& stop);
    void edit(const Edit& edit);
    void beginSeek(double time);
    void goOnSeeking();
    void playOn();
    void playPiece();
    /// Stops short after a few milliseconds, so that commands never wait long.
    void advanceToward(double time, const std::function<void(const Event&)>& onEvent);
    std::function<void(const Event&)> hearing();
    void publish();

    SoundStream& stream_;
    SoundStore& sounds_;
    std::function<void()> onMoment_;

    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::vector<std::function<void()>> commands_;
    /// Set while the last of `commands_` is an edit, which then also takes in those that follow.
    std::shared_ptr<Edit> queuedEdit_;
    std::deque<Moment> moments_;

    // Only the worker touches these.
    std::unique_ptr<Timeline> timeline_;
    std::unique_ptr<Soundscape> soundscape_;
    std::unique_ptr<LoopStart> loopStart_;
    Listening listening_;
    std::unique_ptr<TapeHead> tape_;
    unsigned needs_ = 0;
    ObjectId watched_ = ObjectId::None;
    Moment pending_;
    std::optional<std::uint64_t> shownVersion_;
    double speed_ = 0;
    std::optional<double> seeking_;
    bool awaitsSounds_ = false;

    std::jthread thread_;
};

}  // namespace bulkhead
