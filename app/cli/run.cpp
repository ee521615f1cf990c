#include <QDirIterator>
#include <QThread>
#include <mutex>
#include <thread>
#include <unistd.h>

#include "app/cli/reports.h"
#include "editor/document/storage.h"
#include "editor/document/wav_file.h"
#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/scenario/csv.h"

namespace bulkhead::cli {

namespace {

Json eventJson(const Event& event, const Coordinates& coordinates) {
    Json json{{"time_s", event.time},
              {"kind", eventKindNames[static_cast<std::size_t>(event.kind)]},
              {"name", event.name}};
    if (!event.clip.empty()) json["clip"] = event.clip;
    if (event.at) json["at"] = toJson(coordinates.shown(*event.at));
    return json;
}

/// A folder stands for the .toml files in and below it.
std::vector<Trial> trialsOf(const Call& call) {
    std::vector<Trial> trials;
    for (const QString& given : call.parser.positionalArguments()) {
        QStringList files{given};
        if (QFileInfo(given).isDir()) {
            files.clear();
            for (QDirIterator each(given, {"*.toml"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();)
                files << each.next();
            files.sort();
        }
        if (files.isEmpty()) fail(Message("This folder has no .toml file."), {.file = given.toStdString()});
        for (const QString& file : files)
            trials.push_back({file.toStdString(), toPath(file).stem().string()});
    }
    return trials;
}

/// What goes into the names of each one's own files. It is empty if there is only one.
Names tagsOf(std::span<const Trial> trials) {
    Names tags;
    for (const Trial& trial : trials) {
        std::string tag = trials.size() > 1 ? '-' + trial.name : "";
        for (int copy = 2; std::ranges::contains(tags, tag); ++copy)
            tag = fmt::format("-{}-{}", trial.name, copy);
        tags.push_back(tag);
    }
    return tags;
}

/// The places of those that are this machine's.
std::vector<std::size_t> shardOf(const Call& call, std::size_t count) {
    const std::string text = call.parser.isSet("shard") ? call.parser.value("shard").toStdString() : "1/1";
    const std::vector<std::string_view> parts = split(text, '/');
    const std::size_t own = parts.size() == 2 ? parseNumber<std::uint16_t>(parts[0]).value_or(0) : 0;
    const std::size_t all = parts.size() == 2 ? parseNumber<std::uint16_t>(parts[1]).value_or(0) : 0;
    if (own < 1 || own > all) fail(Message(R"(--shard must be K/N, with K from 1 to N; not "{0}".)", text));
    std::vector<std::size_t> places;
    for (std::size_t place = own - 1; place < count; place += all) places.push_back(place);
    return places;
}

/// The series that the report draws: those that are named, and each probe's pressure.
void planGraphs(const Scenario& scenario, Trial& trial) {
    for (const std::string& series : scenario.namedSeries()) trial.traces.curves[series];
    for (const Probe& probe : scenario.probes) trial.traces.curves[firstSeriesOf(probe)];
    for (const auto& bound : scenario.bounds()) trial.bounds.insert(bound);
}

/// Runs a scenario, and writes the files of its own that were asked for.
void runTrial(const Call& call, Trial& trial, const std::string& tag, int threads) {
    const Scenario scenario = require(loadScenario(trial.file, call.library, call.profile()));
    const Coordinates coordinates = scenario.source.coordinates();
    trial.name = scenario.name;
    if (scenario.playsScore) warnOfScore(scenario.source.level, scenario.levelFile);
    const auto output = [&](const char* option) {
        if (!call.parser.isSet(option)) return QString();
        std::filesystem::path path =
            toPath(call.output(option, {scenario.levelFile, scenario.source.level.score->soundtrack}));
        return toQt(path.replace_filename(path.stem().string() + tag + path.extension().string()).string());
    };
    const std::array files{output("csv"), output("events"), output("wav")};
    SampleTable table(scenario);
    std::string events;
    std::optional<WavFile> wav;
    if (call.parser.isSet("html")) planGraphs(scenario, trial);
    RunOptions options{.threads = threads, .onTick = [&](const Sample& sample) {
                           if (!files[0].isEmpty()) table.add(sample);
                           for (auto& [series, curve] : trial.traces.curves)
                               curve.append(sample.tick, static_cast<float>(sample.valueOf(series)));
                       }};
    if (!files[1].isEmpty())
        options.onEvent = [&](const Event& event) { events += dump(eventJson(event, coordinates)) + '\n'; };
    if (!files[2].isEmpty()) {
        if (scenario.duration > WavFile::longestSeconds)
            fail(Message("--wav takes at most {0} s.", WavFile::longestSeconds));
        wav.emplace(files[2]);
        options.onSound = [&](std::span<const float> samples) { wav->write(samples); };
    }
    const Outcome outcome = require(runScenario(scenario, options));
    for (const Error& warning : outcome.warnings) complain(warning.text(translated));
    if (!files[0].isEmpty()) require(saveBytes(files[0], table.text()));
    if (!files[1].isEmpty()) require(saveBytes(files[1], events));
    if (wav) wav->finish();
    std::tie(trial.duration, trial.stateHash, trial.verdicts) =
        std::tie(scenario.duration, outcome.stateHash, outcome.verdicts);
    for (const Verdict& verdict : trial.verdicts)
        trial.places.push_back(verdict.at ? toJson(coordinates.shown(*verdict.at)) : Json());
}

/// Each free thread takes the next.
void runSideBySide(const Call& call, std::span<Trial> trials, const Names& tags) {
    const int jobs =
        std::min<int>(call.wholeOption("jobs", QThread::idealThreadCount(), 1, 256), std::ssize(trials));
    const int threads = call.wholeOption("threads", jobs > 1 ? 1 : 0, 1, 256);
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    const auto showProgress = [&](const std::string& error) {
        const bool isTerminal = isatty(STDERR_FILENO) != 0;
        if (isTerminal) fmt::print(stderr, "\r\x1b[K");
        if (!error.empty()) complain(error);
        if (isTerminal && done < trials.size())
            fmt::print(stderr, "{}", say("{0} of {1} scenarios done", done, trials.size()));
    };
    showProgress({});
    const auto work = [&] {
        for (std::size_t index = next++; index < trials.size(); index = next++) {
            Trial& trial = trials[index];
            const Stopwatch watch(trial.seconds);
            if (const Result<> ran =
                    attempt(trial.file, [&] { runTrial(call, trial, tags[index], threads); });
                !ran)
                std::tie(trial.error, trial.traces) = std::pair(ran.error(), Traces());
            const std::scoped_lock lock(mutex);
            ++done;
            showProgress(trial.error ? trial.error->text(translated) : "");
        }
    };
    std::vector<std::jthread> others;
    for (int job = 1; job < jobs; ++job) others.emplace_back(work);
    work();
}

Status run(const Call& call) {
    const std::vector<Trial> all = trialsOf(call);
    const Names allTags = tagsOf(all);
    std::vector<Trial> trials;
    Names tags;
    for (const std::size_t place : shardOf(call, all.size())) {
        trials.push_back(all[place]);
        tags.push_back(allTags[place]);
    }
    const std::array reports{std::pair{call.output("junit"), &junitReport},
                             std::pair{call.output("html"), &htmlReport}};
    runSideBySide(call, trials, tags);
    Json scenarios = Json::array();
    std::string text;
    Status status = Status::Fine;
    for (const Trial& trial : trials) {
        scenarios.push_back(trialJson(trial));
        text += trialText(trial);
        if (!trial.passed()) status = std::max(status, trial.error ? Status::BadInput : Status::Failed);
    }
    if (all.size() > 1)
        text +=
            say("{0} of {1} passed.", std::ranges::count(trials, true, &Trial::passed), trials.size()) + '\n';
    call.answer({{"scenarios", scenarios}}, text);
    for (const auto& [path, write] : reports) {
        if (!path.isEmpty()) require(saveBytes(path, write(trials)));
    }
    return status;
}

}  // namespace

Command runCommand() {
    return {
        "run",
        "Simulate scenarios, or folders of them, and judge their expectations.",
        {"SCENARIO..."},
        {{"csv", "Write each probe's readings at each air tick. Each of several scenarios gets FILE-NAME.",
          "FILE"},
         {"events", "Write what happened, as JSON Lines. The same goes for this.", "FILE"},
         {"wav", "Write what the listener hears, with the soundtrack. And for this.", "FILE"},
         {"junit", "Write all the results as JUnit XML.", "FILE"},
         {"html", "Write a report with graphs.", "FILE"},
         {"jobs", "Scenarios to run side by side. By default, one for each core.", "N"},
         {"shard", "Run only every Nth scenario, from the Kth.", "K/N"},
         {"threads", "Threads for air. The result is the same with any number.", "N"}},
        run};
}

}  // namespace bulkhead::cli
