#include "editor/playback/runner.h"

#include "editor/playback/priority.h"

namespace bulkhead {
namespace {

// A frame goes out at least this often, however far the world is behind.
constexpr std::chrono::milliseconds longestBatch(16);

template <class T>
void moveToEnd(std::vector<T>& from, std::vector<T>& to) {
    std::ranges::move(from, std::back_inserter(to));
    from.clear();
}

}  // namespace

Runner::Runner(std::function<void()> onReport)
    : onReport_(std::move(onReport)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Runner::restart(const Level& level, int run) {
    post([this, level, run] {
        world_ = std::make_unique<World>(level);
        speed_ = 0;
        pending_ = Report();
        pending_.run = run;
        for (const auto& [id, probe] : probes_) placeProbe(id);
    });
}

void Runner::setSpeed(double speed) {
    post([this, speed] {
        speed_ = speed;
        lastTick_ = Clock::now();
    });
}

void Runner::stepOneTick() {
    post([this] { tick(); });
}

void Runner::poke(const Action& action) {
    post([this, action] {
        const std::size_t known = world_->events().size();
        if (const Result<> done = world_->apply(action); !done) pending_.failures.push_back(done.error());
        gatherEvents(known);
    });
}

void Runner::applyEdit(const Level& before, const Level& after, int number) {
    const std::scoped_lock lock(mutex_);
    if (!queuedEdit_) {
        queuedEdit_ = std::make_shared<Edit>(Edit{before, after});
        commands_.emplace_back([this, edit = queuedEdit_] {
            world_->applyEdit(edit->before, edit->after);
            lastEdit_ = edit->number;
        });
    }
    queuedEdit_->after = after;
    queuedEdit_->number = number;
    woken_.notify_one();
}

void Runner::watch(ObjectId device) {
    post([this, device] { watched_ = device; });
}

void Runner::addProbe(int id, const ProbeTarget& target) {
    post([=, this] {
        probes_[id] = {target};
        placeProbe(id);
    });
}

void Runner::removeProbe(int id) {
    post([this, id] { probes_.erase(id); });
}

Report Runner::takeReport() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(published_, {});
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
        std::unique_lock lock(mutex_);
        const auto hasCommands = [&] { return !commands_.empty(); };
        if (speed_ > 0) {
            woken_.wait_until(lock, stop, nextTickDue(), hasCommands);
        } else {
            woken_.wait(lock, stop, hasCommands);
        }
        const auto commands = std::exchange(commands_, {});
        queuedEdit_.reset();
        lock.unlock();

        for (const auto& command : commands) {
            if (stop.stop_requested()) return;
            command();
        }
        catchUp();
        if (world_) publish();
    }
}

Runner::Clock::time_point Runner::nextTickDue() const {
    const std::chrono::duration<double> interval(secondsAt(stepsPerAirTick) / speed_);
    return lastTick_ + std::chrono::duration_cast<Clock::duration>(interval);
}

void Runner::catchUp() {
    const Clock::time_point start = Clock::now();
    while (speed_ > 0 && nextTickDue() <= start) {
        tick();
        lastTick_ = nextTickDue();
        if (Clock::now() - start > longestBatch) {
            // It lags. Time that is lost is not made up for later.
            lastTick_ = std::max(lastTick_, start);
            return;
        }
    }
}

void Runner::gatherEvents(std::size_t first) {
    std::ranges::copy_if(world_->events().subspan(first), std::back_inserter(pending_.events),
                         [](const Event& event) { return event.kind != EventKind::Action; });
}

void Runner::tick() {
    do {
        world_->step();
        gatherEvents(0);
    } while (world_->now() % stepsPerAirTick != 0);
    for (const auto& [id, probe] : probes_) sample(id);
}

void Runner::placeProbe(int id) {
    Probe& probe = probes_.at(id);
    probe.reader.emplace(probe.target, world_->state());
    CellSet& cells = pending_.probeCells[id] = {};
    for (const Cell cell : probe.reader->cells()) cells.insert(cell);
    sample(id);
}

void Runner::sample(int id) {
    pending_.samples.push_back({id, secondsAt(world_->now()), probes_.at(id).reader->read(world_->state())});
}

void Runner::publish() {
    auto frame = std::make_shared<const Frame>(static_cast<const Frame&>(world_->state()));
    std::unique_lock lock(mutex_);
    const bool wasTaken = !published_.frame;
    if (published_.run != pending_.run) published_ = {};
    published_.run = pending_.run;
    published_.edit = lastEdit_;
    published_.frame.swap(frame);
    moveToEnd(pending_.samples, published_.samples);
    moveToEnd(pending_.failures, published_.failures);
    moveToEnd(pending_.events, published_.events);
    published_.deviceValues = world_->deviceValues(watched_);
    for (auto& [id, cells] : std::exchange(pending_.probeCells, {}))
        published_.probeCells[id] = std::move(cells);
    lock.unlock();
    if (wasTaken) onReport_();
}

}  // namespace bulkhead
