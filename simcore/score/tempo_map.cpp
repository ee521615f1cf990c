#include "simcore/score/tempo_map.h"

#include <cmath>

namespace simcore {

namespace {

/// The last whose key is at most `key`, or else the first.
template <class Item, class Key, class KeyOf>
const Item& lastUpTo(const std::vector<Item>& items, Key key, KeyOf keyOf) {
    return *std::prev(std::ranges::upper_bound(items.begin() + 1, items.end(), key, {}, keyOf));
}

}  // namespace

TempoMap::TempoMap(const Score& score) {
    long double start = score.offset;
    for (const Tempo& tempo : score.tempos) {
        if (!spans_.empty())
            start += 60.0L * (tempo.tick - spans_.back().tempo.tick) /
                     (spans_.back().tempo.bpm * static_cast<long double>(ticksPerQuarter));
        spans_.push_back({tempo, static_cast<double>(start), 60 / (tempo.bpm * ticksPerQuarter)});
    }
    for (const Meter& meter : score.meters)
        sections_.push_back({meter, sections_.empty() ? 0 : startOf(meter.bar)});
}

const TempoMap::Span& TempoMap::spanAt(Tick tick) const {
    return lastUpTo(spans_, tick, [](const Span& span) { return span.tempo.tick; });
}

const TempoMap::Section& TempoMap::sectionOf(int bar) const {
    return lastUpTo(sections_, bar, [](const Section& section) { return section.meter.bar; });
}

double TempoMap::secondsAt(Tick tick) const {
    const Span& span = spanAt(tick);
    // Dividing last keeps whole seconds whole.
    return span.start +
           static_cast<double>(60 * (tick - span.tempo.tick)) / (span.tempo.bpm * ticksPerQuarter);
}

Tick TempoMap::tickAt(double seconds) const {
    const Span& span = lastUpTo(spans_, seconds, &Span::start);
    return span.tempo.tick +
           std::llround(std::clamp((seconds - span.start) / span.secondsPerTick, -1e12, 1e12));
}

Tick TempoMap::startOf(int bar) const {
    const Section& section = sectionOf(bar);
    return section.start + (bar - section.meter.bar) * section.meter.barLength();
}

int TempoMap::barAt(Tick tick) const {
    const Section& section = lastUpTo(sections_, tick, &Section::start);
    constexpr Tick farthest = 1'000'000'000;
    return section.meter.bar + static_cast<int>(std::clamp<Tick>(
                                   (tick - section.start) / section.meter.barLength(), 0, farthest));
}

Tick TempoMap::gridBefore(Tick tick, Tick grid) const {
    const Tick start = startOf(barAt(tick));
    return start + std::max<Tick>(tick - start, 0) / grid * grid;
}

Tick TempoMap::gridAfter(Tick tick, Tick grid) const {
    return std::min(gridBefore(tick, grid) + grid, startOf(barAt(tick) + 1));
}

Tick TempoMap::gridNearest(Tick tick, Tick grid) const {
    const Tick before = gridBefore(tick, grid);
    const Tick after = gridAfter(tick, grid);
    return tick - before < after - tick ? before : after;
}

std::string TempoMap::text(Tick tick) const {
    const int bar = barAt(tick);
    const Tick within = std::max<Tick>(tick - startOf(bar), 0);
    const Tick beat = meterOf(bar).beatLength();
    const std::string slot =
        fmt::format("{}.{}.{}", bar + 1, within / beat + 1, within % beat / ticksPerSlot + 1);
    const Tick rest = within % beat % ticksPerSlot;
    return rest == 0 ? slot : fmt::format("{}+{}", slot, rest);
}

}  // namespace simcore
