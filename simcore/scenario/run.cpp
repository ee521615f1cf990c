#include "simcore/scenario/run.h"

#include "simcore/world/soundscape.h"

namespace simcore {
namespace {

/// Follows one expectation through a run.
class Judge {
public:
    explicit Judge(const Scenario::Expectation& expectation) : expectation_(expectation) {
        verdict_.passed = expectation.always;
    }

    void see(double time, std::span<const Reading> readings) {
        if (verdict_.passed != expectation_.always || time > expectation_.by) return;
        verdict_.time = time;
        verdict_.value = expectation_.quantity->of(readings[expectation_.probe]);
        verdict_.passed = (!expectation_.below || verdict_.value < *expectation_.below) &&
                          (!expectation_.above || verdict_.value > *expectation_.above);
    }

    Verdict verdict(const Scenario& scenario) const {
        const auto& [probe, quantity, below, above, always, by, place] = expectation_;
        const std::string series = fmt::format("{}.{}", scenario.probes[probe].name, quantity->name);
        std::string condition = below ? fmt::format("{} < {}", series, *below) : series;
        if (above)
            condition =
                below ? fmt::format("{} < {}", *above, condition) : fmt::format("{} > {}", series, *above);
        Verdict result = verdict_;
        result.message = Message(always ? "{0} always: {3} at {2} s" : "{0} by {1} s: {3} at {2} s",
                                 condition, by, result.time, fmt::format("{:.6g}", result.value));
        return result;
    }

private:
    const Scenario::Expectation& expectation_;
    Verdict verdict_;
};

class Run {
public:
    Run(const Scenario& scenario, const RunOptions& options)
        : scenario_(scenario),
          options_(options),
          timeline_({scenario.source.level,
                     {scenario.seed, options.threads, scenario.playsScore},
                     scenario.events,
                     nullptr},
                    0),
          judges_(scenario.expectations.begin(), scenario.expectations.end()),
          readings_(scenario.probes.size()) {
        for (const Scenario::Probe& probe : scenario.probes)
            readers_.emplace_back(probe.target, world_.state());
    }

    Outcome toEnd() {
        const double end = std::min(scenario_.duration, options_.until);
        soundscape_.hasSoundtrack = scenario_.playsScore;
        const Timeline::Observer observer{
            .onEvent =
                [&](const Event& event) {
                    if (options_.onEvent) options_.onEvent(event);
                    if (options_.onSound) soundscape_.hear(event);
                },
            .onTick = [&] { sample(); },
            .onStep = [&] { mixTo(std::min(end, timeline_.time())); },
            .onFailure = [](const TimedAction& event,
                            const Error& error) { fail(error.message, event.place); }};
        timeline_.advanceTo(end, observer);
        mixTo(end);
        if (timeline_.isAtTick()) sample();
        Outcome outcome{.verdicts = {},
                        .stateHash = world_.hash(),
                        .last = world_.state(),
                        .motion = world_.motion(end),
                        .warnings = soundscape_.takeProblems()};
        for (const Judge& judge : judges_) outcome.verdicts.push_back(judge.verdict(scenario_));
        return outcome;
    }

private:
    void mixTo(double time) {
        if (options_.onSound) options_.onSound(soundscape_.renderTo(time));
    }

    void sample() {
        const double time = secondsAt(world_.now());
        for (std::size_t i = 0; i < readings_.size(); ++i) {
            // Not sooner, as events at time 0 may lay the pipe that a probe is on.
            if (const auto problem = world_.now() == 0 ? readers_[i].problem(world_.state()) : std::nullopt)
                fail(*problem, scenario_.probes[i].place);
            readings_[i] = readers_[i].read(world_.state());
        }
        for (Judge& judge : judges_) judge.see(time, readings_);
        if (options_.onTick) options_.onTick(time, readings_);
    }

    const Scenario& scenario_;
    const RunOptions& options_;
    Timeline timeline_;
    const World& world_ = timeline_.world();
    SoundStore sounds_;
    Soundscape soundscape_{world_, sounds_, Soundscape::Loads::Awaited};
    std::vector<Judge> judges_;
    std::vector<ProbeReader> readers_;
    std::vector<Reading> readings_;
};

}  // namespace

Result<Outcome> runScenario(const Scenario& scenario, const RunOptions& options) {
    return attempt(scenario.file, [&] { return Run(scenario, options).toEnd(); });
}

}  // namespace simcore
