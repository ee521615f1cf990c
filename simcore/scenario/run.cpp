#include "simcore/scenario/run.h"

namespace simcore {

namespace {

/// Follows one expectation through a run.
class Judge {
public:
    explicit Judge(const Scenario::Expectation& expectation)
        : expectation_(expectation),
          condition_(std::get_if<Scenario::Condition>(&expectation.subject)),
          filter_(std::get_if<Scenario::EventFilter>(&expectation.subject)) {
        verdict_ = {
            expectation.isThroughout, expectation.to, condition_ ? condition_->at : filter_->at, 0, {},
            expectation.place};
    }

    void see(const Sample& sample) {
        if (!condition_ || !isOpenAt(secondsOfTick(sample.tick))) return;
        verdict_.time = secondsOfTick(sample.tick);
        verdict_.value = sample.valueOf(condition_->series);
        verdict_.passed = condition_->holds(verdict_.value);
    }

    void see(const Event& event) {
        if (!filter_ || !isOpenAt(event.time) || event.kind != filter_->kind ||
            event.name != filter_->name.value_or(event.name) || (filter_->at && event.at != filter_->at))
            return;
        std::tie(verdict_.passed, verdict_.time, verdict_.at, verdict_.value) =
            std::tuple(!expectation_.isThroughout, event.time, event.at, 1);
    }

    Verdict verdict(const Scenario& scenario) const {
        const auto& [subject, isThroughout, from, to, place] = expectation_;
        Message window = from > 0 ? Message(" from {0} s", from) : Message();
        if (!isThroughout) window = Message("{0} by {1} s", window, to);
        if (isThroughout && to < scenario.duration) window = Message("{0} until {1} s", window, to);
        const Message where =
            verdict_.at ? Message(" on [{0}]", scenario.source.coordinates().text(*verdict_.at)) : Message();
        const std::string when = fmt::format("{:.6g}", verdict_.time);
        Verdict result = verdict_;
        if (condition_) {
            const std::string value = fmt::format("{:.6g}", result.value);
            const Message wanted =
                isThroughout ? Message("{0} always", condition_->text()) : Message("{0}", condition_->text());
            result.message = Message("{0}{1}: {2} at {3} s{4}", wanted, window, value, when, where);
            return result;
        }
        const std::string kind = fmt::format("{}{}", eventKindNames[static_cast<std::size_t>(filter_->kind)],
                                             filter_->name ? " \"" + *filter_->name + '"' : "");
        const Message seen =
            result.value > 0 ? Message("one at {0} s{1}", when, where) : Message("none{0}", where);
        result.message = Message("{0}{1}: {2}", isThroughout ? Message("no {0}", kind) : Message("{0}", kind),
                                 window, seen);
        return result;
    }

private:
    bool isOpenAt(double time) const {
        return verdict_.passed == expectation_.isThroughout && time >= expectation_.from &&
               time <= expectation_.to;
    }

    const Scenario::Expectation& expectation_;
    const Scenario::Condition* condition_;
    const Scenario::EventFilter* filter_;
    Verdict verdict_;
};

unsigned needsOf(const Scenario& scenario) {
    unsigned needs = 0;
    for (const std::string& series : scenario.namedSeries()) needs |= Quantity::of(series)->needs;
    return needs;
}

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
          recorder_(world_, world_.state(),
                    std::vector<Probe>(scenario.probes.begin(), scenario.probes.end()), sounds_,
                    needsOf(scenario)),
          judges_(scenario.expectations.begin(), scenario.expectations.end()),
          waiting_(scenario.waiting) {
        soundscape_.hasSoundtrack = scenario.playsScore;
    }

    Outcome toEnd() {
        const double end = std::min(scenario_.duration, options_.until);
        const Timeline::Observer observer{
            .onEvent = [&](const Event& event) { hear(event); },
            .onTick = [&] { sample(); },
            .onStep =
                [&] {
                    recorder_.followStep();
                    mixTo(std::min(end, timeline_.time()));
                },
            .onFailure = [](const TimedAction& event,
                            const Error& error) { fail(error.message, event.place); }};
        timeline_.advanceTo(end, observer);
        mixTo(end);
        if (timeline_.isAtTick()) sample();
        Outcome outcome{{},
                        world_.hash(),
                        world_.state(),
                        world_.motion(end),
                        soundscape_.takeProblems(),
                        {timeline_.pokes().begin(), timeline_.pokes().end()}};
        for (const Judge& judge : judges_) outcome.verdicts.push_back(judge.verdict(scenario_));
        for (const Scenario::WaitingAction& event : waiting_)
            outcome.verdicts.push_back(
                {false, end, event.condition.at, 0,
                 Message(R"("{0}" waited in vain for {1})", event.action.name, event.condition.text()),
                 event.place});
        return outcome;
    }

private:
    void mixTo(double time) {
        if (options_.onSound) options_.onSound(soundscape_.renderTo(time));
    }

    void hear(const Event& event) {
        recorder_.hear(event);
        for (Judge& judge : judges_) judge.see(event);
        if (options_.onEvent) options_.onEvent(event);
        if (options_.onSound) soundscape_.hear(event);
    }

    void sample() {
        if (options_.stop.stop_requested()) fail(Message("The run was stopped."));
        // Not sooner, as events at time 0 may lay the pipe that a probe is on.
        for (std::size_t i = 0; i < scenario_.probes.size() && world_.now() == 0; ++i) {
            if (const auto problem = recorder_.readers()[i].problem(world_.state()))
                fail(*problem, scenario_.probes[i].place);
        }
        const Sample sample = recorder_.sample();
        const double time = secondsOfTick(sample.tick);
        for (Judge& judge : judges_) judge.see(sample);
        if (options_.onTick) options_.onTick(sample);
        std::erase_if(waiting_, [&](const Scenario::WaitingAction& event) {
            if (time < event.time || !event.condition.holds(sample.valueOf(event.condition.series)))
                return false;
            // Just after the sample that it follows from, in a replay too.
            constexpr double instant = 1e-6;
            const double due = time + std::max(event.delay, instant);
            if (due > scenario_.duration)
                fail(Message("This event falls due at {0} s, too late for the scenario's end at {1} s.",
                             time + event.delay, scenario_.duration),
                     event.place);
            timeline_.schedule({due, event.action, event.place});
            return true;
        });
    }

    const Scenario& scenario_;
    const RunOptions& options_;
    Timeline timeline_;
    const World& world_ = timeline_.world();
    SoundStore sounds_;
    Soundscape soundscape_{world_, sounds_, Soundscape::Loads::Awaited};
    Recorder recorder_;
    std::vector<Judge> judges_;
    std::vector<Scenario::WaitingAction> waiting_;
};

}  // namespace

Result<Outcome> runScenario(const Scenario& scenario, const RunOptions& options) {
    return attempt(scenario.file, [&] { return Run(scenario, options).toEnd(); });
}

}  // namespace simcore
