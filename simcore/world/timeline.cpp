#include "simcore/world/timeline.h"

#include <cmath>

namespace simcore {

namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

}  // namespace

Timeline::Timeline(Route route, std::size_t budget)
    : level_(std::move(route.level)),
      options_(route.options),
      pokes_(std::move(route.pokes)),
      budget_(budget),
      world_(level_, options_) {
    if (route.start) resume(*route.start);
    isPure_ = true;
    keepCheckpoint();
}

void Timeline::advanceTo(double time, const Observer& observer) {
    while (true) {
        if (const double start = secondsAt(world_.now()); owesTick_ && time > start) {
            playUntil(std::nextafter(start, forever), observer);
            owesTick_ = false;
            if (observer.onTick) observer.onTick();
        }
        if (world_.now() >= stepAt(time)) break;
        takeStep(observer);
    }
    playUntil(time, observer);
    time_ = std::max(time_, time);
}

void Timeline::takeStep(const Observer& observer) {
    playUntil(forever, observer);
    world_.step();
    reported_ = 0;
    report(observer);
    time_ = secondsAt(world_.now());
    owesTick_ = world_.now() % stepsPerAirTick == 0;
    if (world_.now() % interval_ == 0) keepCheckpoint();
    if (observer.onStep) observer.onStep();
}

void Timeline::playUntil(double time, const Observer& observer) {
    for (; nextPoke_ < pokes_.size(); ++nextPoke_) {
        const TimedAction& poke = pokes_[nextPoke_];
        if (poke.time > time || stepAt(poke.time) > world_.now()) break;
        world_.playScoreBefore(poke.time);
        const Result<> done = world_.apply(poke.action, poke.time);
        if (!done && observer.onFailure) observer.onFailure(poke, done.error());
    }
    world_.playScoreBefore(time);
    report(observer);
}

void Timeline::report(const Observer& observer) {
    const std::size_t first = std::exchange(reported_, world_.events().size());
    if (observer.onEvent) std::ranges::for_each(world_.events().subspan(first), observer.onEvent);
}

void Timeline::keepCheckpoint() {
    if (!isPure_ || budget_ == 0 || checkpoints_.contains(world_.now())) return;
    bytes_ += world_.state().bytes();
    checkpoints_[world_.now()] = std::make_shared<const Checkpoint>(Checkpoint{world_.state(), level_});
    // They stay evenly spread, so that no seek is much longer than another.
    while (bytes_ > budget_ && checkpoints_.size() > 1) {
        interval_ *= 2;
        std::erase_if(checkpoints_, [&](const auto& entry) {
            const bool goes = entry.first % interval_ != 0;
            if (goes) bytes_ -= entry.second->state.bytes();
            return goes;
        });
    }
}

std::shared_ptr<const Timeline::Checkpoint> Timeline::lastCheckpoint(Step step) const {
    const auto after = checkpoints_.upper_bound(step);
    return after == checkpoints_.begin() ? nullptr : std::prev(after)->second;
}

void Timeline::jumpToward(double time) {
    const std::shared_ptr<const Checkpoint> start = lastCheckpoint(stepAt(time));
    if (isPure_ && time_ <= time && (!start || start->state.step <= world_.now())) return;
    if (start) {
        resume(*start);
    } else {
        world_.restart(level_);
    }
    settle(true);
    keepCheckpoint();
}

void Timeline::resume(const Checkpoint& checkpoint) {
    world_.restore(checkpoint.state);
    world_.applyEdit(checkpoint.level, level_);
    settle(false);
}

void Timeline::settle(bool isPure) {
    isPure_ = isPure;
    time_ = secondsAt(world_.now());
    nextPoke_ = std::ranges::partition_point(
                    pokes_, [&](const TimedAction& poke) { return stepAt(poke.time) < world_.now(); }) -
                pokes_.begin();
    reported_ = world_.events().size();
    owesTick_ = world_.now() % stepsPerAirTick == 0;
}

Result<> Timeline::poke(const Action& action, const Observer& observer) {
    playUntil(time_, observer);
    if (Result<> done = world_.apply(action, time_); !done) return done;
    report(observer);
    const auto later = pokes_.begin() + static_cast<std::ptrdiff_t>(nextPoke_);
    pokes_.erase(std::remove_if(later, pokes_.end(), std::not_fn(&TimedAction::isScripted)), pokes_.end());
    pokes_.insert(pokes_.begin() + static_cast<std::ptrdiff_t>(nextPoke_++), {time_, action});
    forgetFrom(time_);
    return {};
}

void Timeline::schedule(TimedAction action) {
    forgetFrom(action.time);
    pokes_.insert(std::ranges::upper_bound(pokes_, action.time, {}, &TimedAction::time), std::move(action));
}

double Timeline::applyEdit(const Level& after) {
    const Changes changes = changesBetween(level_, after);
    const bool changesStation =
        changes.structure || !changes.cells.empty() || level_.settings != after.settings;
    const Schedule before = changes.score && !changesStation ? world_.schedule() : Schedule();
    world_.applyEdit(std::exchange(level_, after), after);
    double from =
        changes.score && options_.playsScore ? world_.schedule().firstDifferenceFrom(before) : forever;
    if (changesStation) {
        from = 0;
        checkpoints_.clear();
        bytes_ = 0;
        interval_ = stepsPerSecond;
        changes_ = {{-1, ++changeCount_}};
    }
    if (from < forever) forgetFrom(from);
    if (changesStation || from < time_) isPure_ = false;
    return from;
}

void Timeline::forgetFrom(double time) {
    for (auto stale = checkpoints_.upper_bound(stepAt(time)); stale != checkpoints_.end();
         stale = checkpoints_.erase(stale))
        bytes_ -= stale->second->state.bytes();
    changes_.erase(changes_.lower_bound(time), changes_.end());
    changes_[time] = ++changeCount_;
}

std::uint64_t Timeline::historyBefore(double time) const {
    const auto after = changes_.lower_bound(time);
    return after == changes_.begin() ? 0 : std::prev(after)->second;
}

Timeline::Route Timeline::routeTo(double time) const {
    return {level_, options_, pokes_, lastCheckpoint(stepAt(time))};
}

std::shared_ptr<const Timeline::Checkpoint> Timeline::reach(Route route, double time,
                                                            const std::stop_token& stop) {
    route.options.threads = 1;
    Timeline replay(std::move(route), 0);
    while (replay.world_.now() < checkpointStep(time)) {
        if (stop.stop_requested()) return nullptr;
        replay.takeStep({});
    }
    return std::make_shared<const Checkpoint>(Checkpoint{replay.world_.state(), replay.level_});
}

}  // namespace simcore
