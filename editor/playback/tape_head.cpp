#include "editor/playback/tape_head.h"

namespace bulkhead {

TapeHead::TapeHead(Timeline& timeline, SoundStore& sounds, unsigned needs)
    : timeline_(timeline),
      sounds_(sounds),
      needs_(needs),
      level_(timeline.world().level()),
      start_(timeline.world().state()) {
    placeProbes();
}

void TapeHead::placeProbes() {
    if (!start_ && !level_.probes->empty()) start_ = World(level_, {.threads = 1}).state();
    recorder_.emplace(timeline_.world(), start_ ? *start_ : Frame(timeline_.world().state()), *level_.probes,
                      sounds_, needs_);
    take_.probeCells.emplace();
    for (const ProbeReader& reader : recorder_->readers()) {
        CellSet& cells = (*take_.probeCells)[reader.probe().name];
        for (const Cell cell : reader.cells()) cells.insert(cell);
    }
}

void TapeHead::advanceTo(double time, const std::function<void(const Event&)>& onEvent) {
    if (timeline_.time() < frontier_) {
        timeline_.advanceTo(std::min(time, frontier_), {.onEvent = onEvent});
        recorder_->jump();
        if (time <= frontier_) return;
    }
    const auto record = [&](const Event& event) {
        recorder_->hear(event);
        take_.events.push_back(event);
        if (onEvent) onEvent(event);
    };
    timeline_.advanceTo(time, {.onEvent = record,
                               .onTick = [&] { take_.samples.push_back(recorder_->sample()); },
                               .onStep = [&] { recorder_->followStep(); }});
    frontier_ = timeline_.time();
}

Result<> TapeHead::poke(const Action& action, const std::function<void(const Event&)>& onEvent) {
    std::vector<Event> events;
    return timeline_.poke(action, {.onEvent = [&](const Event& event) { events.push_back(event); }})
        .transform([&] {
            cutAt(timeline_.time());
            for (const Event& event : events) {
                take_.events.push_back(event);
                onEvent(event);
            }
        });
}

void TapeHead::cutAt(double time) {
    if (time >= frontier_) return;
    frontier_ = time;
    take_.cut = std::min(time, take_.cut.value_or(time));
    std::erase_if(take_.samples, [&](const Sample& sample) { return secondsOfTick(sample.tick) > time; });
    std::erase_if(take_.events, [&](const Event& event) { return event.time > time; });
}

void TapeHead::noteEdit(const Level& level, double differsFrom) {
    const bool movesProbes = std::exchange(level_, level).probes != level.probes;
    if (differsFrom == 0) start_.reset();
    if (movesProbes) placeProbes();
    if (differsFrom > frontier_) return;
    staleFrom_ = std::min(differsFrom, staleFrom_.value_or(differsFrom));
    take_.isCutByEdit = true;
    cutAt(std::max(differsFrom, timeline_.time()));
}

void TapeHead::dropWhatEditsChanged() {
    const std::optional<double> from = std::exchange(staleFrom_, std::nullopt);
    if (!from) return;
    take_.isCutByEdit = true;
    cutAt(std::nextafter(*from, -1.0));
    if (!start_) placeProbes();
}

void TapeHead::setNeeds(unsigned needs) {
    needs_ = needs;
    placeProbes();
}

void TapeHead::sampleIfAtTick() {
    if (timeline_.isAtTick() && timeline_.time() >= frontier_) take_.samples.push_back(recorder_->sample());
}

}  // namespace bulkhead
