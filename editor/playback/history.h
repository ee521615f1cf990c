#pragma once

#include "editor/playback/jobs.h"
#include "editor/playback/playback.h"

namespace bulkhead {

/// What is known of a level's runs: the curves and events of the current one, others to compare it with, and
/// which of it is plotted.
class History : public QObject {
    Q_OBJECT

public:
    struct Run {
        QString label;
        Traces traces{};
        /// How to replay it, if that is known.
        std::optional<Timeline::Route> route{};
    };
    struct Plot {
        Names series;
        bool isLogarithmic = false;
        std::vector<double> thresholds{};
    };

    /// Older ones are dropped.
    static constexpr std::size_t mostEvents = 200'000;

    History(Document& document, Playback& playback);

    /// The current one first.
    const std::vector<Run>& runs() const { return runs_; }
    /// Null if that run has none.
    const Curve* curve(std::size_t run, std::string_view series) const;
    /// The end of the longest run.
    double seconds() const;
    /// In order of time.
    const std::deque<Event>& events() const { return events_; }
    /// Empty until it has been placed.
    const CellSet& cellsOf(const Probe& probe) { return probeCells_[probe.name]; }
    bool isReplaying() const { return fills_.isBusy() || comparisons_.isBusy(); }

    /// With none, a copy of the current one.
    void keepRun(const QString& label, const Traces* traces = nullptr);
    /// Replays the current run with other settings, for at least that long.
    void compare(const QString& label, const Fields& settings, double seconds);
    void dropOtherRuns();

    const std::vector<Plot>& plots() const { return plots_; }
    /// Empty ones are dropped.
    void setPlots(std::vector<Plot> plots);
    bool isPlotted(const std::string& series) const;
    /// In that plot, or past the last in a new one. With none, beside the series of its unit.
    void plot(const std::string& series, std::optional<std::size_t> place = std::nullopt);
    void unplot(const std::string& series);
    /// On the plot of that series, which it plots if need be.
    void addThreshold(const std::string& series, double value);

signals:
    void curvesChanged();
    void eventsChanged();
    /// The plots, the runs or the probes.
    void layoutChanged();

private:
    void take(const Recorded& recorded);
    void followProbes(const std::vector<Probe>& before);
    /// Replays each run that can be, for the series that it lacks.
    void fillIn();
    /// Adds to the labels of those that no longer match this run.
    void markComparisons(const QString& mark, const std::function<bool(const Timeline::Route&)>& differs);
    void keepBeforeEdit();

    Document& document_;
    Playback& playback_;
    std::vector<Run> runs_;
    std::deque<Event> events_;
    std::map<std::string, CellSet> probeCells_;
    std::vector<Plot> plots_;
    unsigned needs_ = 0;
    /// Whether the level has been edited since the curves were last kept or begun.
    bool isEdited_ = false;
    Jobs fills_;
    Jobs comparisons_;
};

}  // namespace bulkhead
