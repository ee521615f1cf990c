#include "editor/playback/runner.h"

#include "editor/playback/priority.h"

namespace bulkhead {

Runner::Runner(SoundStream& stream, SoundStore& sounds, std::function<void()> onMoment)
    : stream_(stream),
      sounds_(sounds),
      onMoment_(std::move(onMoment)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Runner::restart(Timeline::Route route, int run) {
    post([this, route = std::move(route), run] {
        tape_.reset();
        stream_.drop();
        soundscape_.reset();
        timeline_ = std::make_unique<Timeline>(route);
        tape_ = std::make_unique<TapeHead>(*timeline_, sounds_, needs_);
        soundscape_ = std::make_unique<Soundscape>(world(), sounds_, Soundscape::Loads::InBackground);
        soundscape_->hasSoundtrack = route.options.playsScore;
        loopStart_ = std::make_unique<LoopStart>();
        speed_ = 0;
        seeking_.reset();
        shownVersion_.reset();
        pending_.run = run;
        pending_.pokes = route.pokes;
    });
}

void Runner::setSpeed(double speed) {
    post([this, speed] {
        awaitsSounds_ = awaitsSounds_ || speed_ == 0;
        speed_ = speed;
        if (isAudible()) soundscape_->jump(timeline_->time(), speed);
        if (speed > fastestAudible) soundscape_->silence();
    });
}

void Runner::setListening(const Listening& listening) {
    post([this, listening] { listening_ = listening; });
}

void Runner::stepOneTick() {
    post([this] {
        if (seeking_) tape_->advanceTo(*std::exchange(seeking_, std::nullopt), {});
        tape_->advanceTo(secondsOfTick(tickAt(timeline_->time()) + 1), hearing());
    });
}

void Runner::seek(double time, int number) {
    post([=, this] {
        pending_.seek = number;
        beginSeek(time);
    });
}

void Runner::poke(const Action& action) {
    post([this, action] {
        if (const Result<> done = tape_->poke(action, hearing()); !done) {
            pending_.failures.push_back(done.error());
        } else {
            pending_.pokes.emplace(timeline_->pokes().begin(), timeline_->pokes().end());
        }
    });
}

void Runner::applyEdit(const Level& after, int number) {
    const std::scoped_lock lock(mutex_);
    if (!queuedEdit_) {
        queuedEdit_ = std::make_shared<Edit>();
        commands_.emplace_back([this, queued = queuedEdit_] { edit(*queued); });
    }
    *queuedEdit_ = {after, number};
    woken_.notify_one();
}

void Runner::edit(const Edit& edit) {
    const Cow<Score> before = world().level().score;
    const Score& after = *edit.after.score;
    const double differsFrom = timeline_->applyEdit(edit.after);
    tape_->noteEdit(edit.after, differsFrom);
    pending_.edit = edit.number;
    shownVersion_.reset();
    if (before.shares(edit.after.score)) return;
    if (speed_ > 0) soundscape_->prepare();
    // A paused station shows what the new score would have done. So does one under whose feet time has moved.
    const bool movesTime =
        before->offset != after.offset || before->tempos != after.tempos || before->meters != after.meters;
    if (differsFrom < timeline_->time() && (speed_ == 0 || movesTime || seeking_))
        beginSeek(seeking_.value_or(timeline_->time()));
}

void Runner::watch(ObjectId device) {
    post([this, device] { watched_ = device; });
}

void Runner::setNeeds(unsigned needs) {
    post([this, needs] { tape_->setNeeds(needs_ = needs); });
}

std::vector<Moment> Runner::takeMoments(std::int64_t position) {
    const std::scoped_lock lock(mutex_);
    std::vector<Moment> due;
    for (; !moments_.empty() && moments_.front().position <= position; moments_.pop_front())
        due.push_back(std::move(moments_.front()));
    return due;
}

bool Runner::hasMoments() {
    const std::scoped_lock lock(mutex_);
    return !moments_.empty();
}

void Runner::post(std::function<void()> command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    queuedEdit_.reset();
    woken_.notify_one();
}

void Runner::work(const std::stop_token& stop) {
    yieldToTheWindow();
    while (!stop.stop_requested()) {
        const bool hasWork = seeking_ || (speed_ > 0 && !awaitsSounds_ && stream_.wantsMore());
        std::unique_lock lock(mutex_);
        const auto hasCommands = [&] { return !commands_.empty(); };
        if (!hasWork && speed_ > 0) woken_.wait_for(lock, stop, std::chrono::milliseconds(4), hasCommands);
        if (!hasWork && speed_ == 0) woken_.wait(lock, stop, hasCommands);
        const auto commands = std::exchange(commands_, {});
        queuedEdit_.reset();
        lock.unlock();

        for (const auto& command : commands) {
            if (stop.stop_requested()) return;
            command();
        }
        if (seeking_) {
            goOnSeeking();
        } else if (!commands.empty()) {
            publish();
        }
        if (speed_ > 0 && !seeking_) playOn();
    }
}

void Runner::beginSeek(double time) {
    stream_.drop();
    soundscape_->silence();
    tape_->dropWhatEditsChanged();
    timeline_->jumpToward(time);
    seeking_ = time;
}

void Runner::goOnSeeking() {
    advanceToward(*seeking_, {});
    if (timeline_->time() < *seeking_) return;
    seeking_.reset();

    if (isAudible()) soundscape_->jump(timeline_->time(), speed_);
    publish();
}

void Runner::advanceToward(double time, const std::function<void(const Event&)>& onEvent) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
    do {
        tape_->advanceTo(std::min(time, secondsAt(world().now() + stepsPerAirTick / 5)), onEvent);
    } while (timeline_->time() < time && std::chrono::steady_clock::now() < deadline);
}

void Runner::playOn() {
    awaitsSounds_ = awaitsSounds_ && isAudible() && !soundscape_->prepare();
    if (awaitsSounds_ || !stream_.wantsMore()) return;
    playPiece();
    publish();
}

/// A sixtieth of a second of the stream, or less.
void Runner::playPiece() {
    const double start = timeline_->time();
    double end = secondsAt(world().now() + std::max<Step>(1, std::llround(speed_)));
    std::optional<double> backTo;
    if (listening_.loop) {
        const double from = world().schedule().tempoMap().secondsAt(listening_.loop->first);
        const double to = world().schedule().tempoMap().secondsAt(listening_.loop->second);
        loopStart_->prepare(*timeline_, from);
        if (end >= to) std::tie(end, backTo) = std::pair(std::max(start, to), from);
    }
    advanceToward(end, hearing());
    if (isAudible()) {
        soundscape_->hasMetronome = listening_.hasMetronome;
        stream_.write(soundscape_->renderTo(timeline_->time()));
    } else {
        stream_.skip(std::llround((timeline_->time() - start) / speed_ * sampleRate));
    }
    if (!backTo || timeline_->time() < end) return;
    loopStart_->goBack(*timeline_, *backTo);
    if (isAudible()) soundscape_->jump(*backTo, speed_);
}

std::function<void(const Event&)> Runner::hearing() {
    return [this](const Event& event) {
        if (isAudible()) soundscape_->hear(event);
        pending_.events.push_back(event);
    };
}

void Runner::publish() {
    Moment moment = std::exchange(pending_, {});
    std::tie(pending_.run, pending_.seek, pending_.edit) = std::tie(moment.run, moment.seek, moment.edit);
    if (speed_ == 0) tape_->sampleIfAtTick();
    moment.recorded = tape_->take();
    moment.position = stream_.written();
    moment.time = timeline_->time();
    moment.speed = speed_;
    if (std::exchange(shownVersion_, world().version()) != world().version())
        moment.frame = std::make_shared<const Frame>(static_cast<const Frame&>(world().state()));
    moment.motion = world().motion(moment.time);
    moment.voices = soundscape_->mixer().voicesInUse();
    moment.deviceValues = world().deviceValues(watched_);
    std::ranges::move(soundscape_->takeProblems(), std::back_inserter(moment.failures));

    std::unique_lock lock(mutex_);
    // A window that is held up needs only the newest pictures.
    constexpr std::size_t mostPictures = 40;
    if (moments_.size() > mostPictures) {
        const auto old = moments_.end() - mostPictures;
        old->motion = {};
        if (!old[1].frame) old[1].frame = old->frame;
        old->frame = nullptr;
    }
    moments_.push_back(std::move(moment));
    const bool isFirst = moments_.size() == 1;
    lock.unlock();
    if (isFirst) onMoment_();
}

}  // namespace bulkhead
