#include "editor/playback/history.h"

namespace bulkhead {

namespace {

/// Gives each curve that starts late its beginning. Timings cannot be replayed.
void mergeInto(Traces& traces, const Traces& replayed) {
    for (const auto& [name, earlier] : replayed.curves) {
        Curve& own = traces.curves[name];
        if (name.ends_with("_ms") || !own.over(0, 1).isEmpty()) continue;
        Curve merged = earlier;
        for (std::int64_t tick = earlier.size(); tick < own.size(); ++tick) merged.append(tick, own.at(tick));
        own = std::move(merged);
    }
}

}  // namespace

History::History(Document& document, Playback& playback)
    : document_(document), playback_(playback), runs_{{tr("This run")}} {
    connect(&playback, &Playback::recorded, this, &History::take);
    connect(&playback, &Playback::started, this, [this] {
        if (std::exchange(isEdited_, false)) keepBeforeEdit();
        fills_.dropAll();
        runs_.front().traces = {};
        events_.clear();
        emit eventsChanged();
        emit curvesChanged();
    });
    connect(&document, &Document::changed, this, [this](const Level& before, const Changes& changes) {
        if (changes.structure || changes.settings || changes.score || !changes.cells.empty()) {
            isEdited_ = true;
            fills_.dropAll();
            markComparisons(tr(", before an edit"), [](const Timeline::Route&) { return true; });
        }
        if (changes.probes) followProbes(*before.probes);
    });
    followProbes({});
}

const Curve* History::curve(std::size_t run, std::string_view series) const {
    const auto found = runs_[run].traces.curves.find(series);
    return found == runs_[run].traces.curves.end() ? nullptr : &found->second;
}

double History::seconds() const {
    std::int64_t ticks = 1;
    for (const Run& run : runs_) ticks = std::max(ticks, run.traces.ticks());
    return secondsOfTick(ticks - 1);
}

void History::take(const Recorded& recorded) {
    if (recorded.probeCells) {
        probeCells_ = *recorded.probeCells;
        emit layoutChanged();
    }
    if (playback_.state() == Playback::State::Stopped) return;
    // That adds a run, which may move the others.
    if (recorded.cut && recorded.isCutByEdit && std::exchange(isEdited_, false)) keepBeforeEdit();
    Traces& traces = runs_.front().traces;
    if (recorded.cut) {
        fills_.dropAll();
        for (auto& [name, curve] : traces.curves)
            curve.cutAt(*recorded.cut < 0 ? 0 : tickAt(*recorded.cut) + 1);
        std::erase_if(events_, [&](const Event& event) { return event.time > *recorded.cut; });
    }
    for (const Sample& sample : recorded.samples) traces.add(sample);
    for (const Event& event : recorded.events) {
        const auto before = std::find_if(events_.rbegin(), events_.rend(),
                                         [&](const Event& other) { return other.time <= event.time; });
        events_.insert(before.base(), event);
        if (events_.size() > mostEvents) events_.pop_front();
    }
    // A poke is an action, so without one there is no need to look.
    const bool mayDiffer =
        recorded.cut || std::ranges::contains(recorded.events, EventKind::Action, &Event::kind);
    if (mayDiffer)
        markComparisons(tr(", with other pokes"), [&](const Timeline::Route& route) {
            return !std::ranges::equal(route.pokes, playback_.route().pokes, {}, &TimedAction::time,
                                       &TimedAction::time);
        });
    if (recorded.probeCells) fillIn();
    if (recorded.cut || !recorded.events.empty()) emit eventsChanged();
    if (recorded.cut || !recorded.samples.empty()) emit curvesChanged();
}

void History::followProbes(const std::vector<Probe>& before) {
    const std::vector<Probe>& probes = *document_.level().probes;
    std::vector<Plot> plots = plots_;
    for (const Probe& old : before) {
        if (std::ranges::any_of(probes, [&](const Probe& probe) {
                return probe.name == old.name && probe.measuresTheSameAs(old);
            }))
            continue;
        // One that has only been renamed keeps its curves and plots.
        const auto renamed = std::ranges::find_if(probes, [&](const Probe& probe) {
            return probe.measuresTheSameAs(old) && !std::ranges::contains(before, probe);
        });
        for (const Quantity& quantity : Quantity::ofProbes()) {
            const std::string from = seriesName(old.name, quantity.name);
            const std::string to = renamed == probes.end() ? "" : seriesName(renamed->name, quantity.name);
            for (Plot& plot : plots) std::ranges::replace(plot.series, from, to);
            for (Run& run : runs_) {
                if (auto node = run.traces.curves.extract(from); node && !to.empty())
                    run.traces.curves[to] = std::move(node.mapped());
            }
        }
    }
    for (Plot& plot : plots) std::erase(plot.series, "");
    setPlots(plots);
    for (const Probe& probe : probes) {
        if (std::ranges::none_of(before, [&](const Probe& old) { return probe.measuresTheSameAs(old); }))
            plot(firstSeriesOf(probe));
    }
    fillIn();
}

void History::fillIn() {
    fills_.dropAll();
    const std::vector<Probe> probes = *document_.level().probes;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        const std::optional<Timeline::Route> route = index == 0 ? playback_.route() : runs_[index].route;
        const auto lacks = [&](const std::string& series) {
            return !series.ends_with("_ms") &&
                   (!curve(index, series) || curve(index, series)->over(0, 1).isEmpty());
        };
        const std::int64_t ticks = runs_[index].traces.ticks();
        const bool hasGaps = std::ranges::any_of(probes, lacks, firstSeriesOf) ||
                             std::ranges::any_of(plots_, [&](const Plot& plot) {
                                 return std::ranges::any_of(plot.series, lacks);
                             });
        if (!route || ticks == 0 || ticks > Curve::mostKept || !hasGaps) continue;
        // A run that is playing has gone a little further than is known here.
        const bool isPlaying = index == 0 && playback_.state() == Playback::State::Playing;
        const double until = secondsOfTick(ticks - 1) + (isPlaying ? 0.5 + playback_.speed() / 5 : 0);
        fills_.start(
            [=, needs = needs_](const std::stop_token& stop) {
                return recordReplay(*route, probes, needs, until, stop);
            },
            [this, index](const Traces& replayed) {
                mergeInto(runs_[index].traces, replayed);
                emit curvesChanged();
            });
    }
}

void History::markComparisons(const QString& mark,
                              const std::function<bool(const Timeline::Route&)>& differs) {
    for (Run& run : runs_) {
        if (!run.route || run.label.contains(mark) || !differs(*run.route)) continue;
        run.label += mark;
        emit layoutChanged();
    }
}

void History::keepBeforeEdit() {
    if (runs_.front().traces.ticks() < 2 || plots_.empty()) return;
    const QString label = tr("Before the edit");
    fills_.dropAll();
    std::erase_if(runs_, [&](const Run& run) { return run.label == label; });
    keepRun(label);
}

void History::keepRun(const QString& label, const Traces* traces) {
    runs_.push_back({label, traces ? *traces : runs_.front().traces});
    emit layoutChanged();
}

void History::compare(const QString& label, const Fields& settings, double seconds) {
    Timeline::Route route = playback_.route();
    described<Settings>().assign(route.level.settings, settings);
    const double until = std::max(seconds, secondsOfTick(runs_.front().traces.ticks() - 1));
    comparisons_.start(
        [route, until, needs = needs_](const std::stop_token& stop) {
            return recordReplay(route, *route.level.probes, needs, until, stop);
        },
        [=, this](const Traces& traces) {
            std::erase_if(runs_, [&](const Run& run) { return run.label == label && run.route; });
            runs_.push_back({label, traces, route});
            fillIn();
            emit layoutChanged();
        });
    emit layoutChanged();
}

void History::dropOtherRuns() {
    comparisons_.dropAll();
    runs_.resize(1);
    fillIn();
    emit layoutChanged();
}

void History::setPlots(std::vector<Plot> plots) {
    plots_ = std::move(plots);
    std::erase_if(plots_, [](const Plot& plot) { return plot.series.empty(); });
    unsigned needs = needs_;
    for (const Plot& plot : plots_) {
        for (const std::string& series : plot.series) needs |= Quantity::of(series)->needs;
    }
    if (std::exchange(needs_, needs) != needs) {
        playback_.setNeeds(needs);
        fillIn();
    }
    emit layoutChanged();
}

bool History::isPlotted(const std::string& series) const {
    return std::ranges::any_of(plots_,
                               [&](const Plot& plot) { return std::ranges::contains(plot.series, series); });
}

void History::plot(const std::string& series, std::optional<std::size_t> place) {
    if (!place && isPlotted(series)) return;
    std::vector<Plot> plots = plots_;
    const auto sharesUnit = [&](const Plot& plot) {
        return Quantity::of(plot.series.front())->unit == Quantity::of(series)->unit;
    };
    const std::size_t index = place.value_or(std::ranges::find_if(plots, sharesUnit) - plots.begin());
    for (Plot& plot : plots) std::erase(plot.series, series);
    (index < plots.size() ? plots[index] : plots.emplace_back()).series.push_back(series);
    setPlots(std::move(plots));
}

void History::unplot(const std::string& series) {
    std::vector<Plot> plots = plots_;
    for (Plot& plot : plots) std::erase(plot.series, series);
    setPlots(std::move(plots));
}

void History::addThreshold(const std::string& series, double value) {
    plot(series);
    std::vector<Plot> plots = plots_;
    for (Plot& plot : plots) {
        if (std::ranges::contains(plot.series, series) && !std::ranges::contains(plot.thresholds, value))
            plot.thresholds.push_back(value);
    }
    setPlots(std::move(plots));
}

}  // namespace bulkhead
