#pragma once

#include "simcore/score/score.h"

namespace simcore {

/// Turns ticks into seconds and bars, and back. Each answer is worked out afresh, so none drifts.
class TempoMap {
public:
    explicit TempoMap(const Score& score = {});

    double secondsAt(Tick tick) const;
    /// The nearest tick. It is negative before the first beat.
    Tick tickAt(double seconds) const;
    const Tempo& tempoAt(Tick tick) const { return spanAt(tick).tempo; }

    Tick startOf(int bar) const;
    /// 0 before the first beat too.
    int barAt(Tick tick) const;
    const Meter& meterOf(int bar) const { return sectionOf(bar).meter; }
    Tick lengthOf(int bar) const { return meterOf(bar).barLength(); }

    /// Lines of a grid start again at each bar.
    Tick gridBefore(Tick tick, Tick grid) const;
    Tick gridAfter(Tick tick, Tick grid) const;
    Tick gridNearest(Tick tick, Tick grid) const;

    /// "bar.beat.slot", each from 1, with "+ticks" after it between two slots.
    std::string text(Tick tick) const;

private:
    struct Span {
        Tempo tempo;
        double start = 0;
        double secondsPerTick = 0;
    };
    struct Section {
        Meter meter;
        Tick start = 0;
    };

    const Span& spanAt(Tick tick) const;
    const Section& sectionOf(int bar) const;

    std::vector<Span> spans_;
    std::vector<Section> sections_;
};

}  // namespace simcore
