#include "app/cli/command.h"
#include "editor/document/storage.h"
#include "editor/document/wav_file.h"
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

/// Runs a scenario, and writes the files that were asked for.
Outcome runAndRecord(const Call& call, const Scenario& scenario, int threads) {
    RunOptions options{.threads = threads};
    std::string csv = csvHeader(scenario);
    std::string events;
    const Coordinates coordinates = scenario.source.coordinates();
    if (call.parser.isSet("csv"))
        options.onTick = [&](double time, std::span<const Reading> readings) {
            csv += csvRow(time, readings);
        };
    if (call.parser.isSet("events"))
        options.onEvent = [&](const Event& event) { events += dump(eventJson(event, coordinates)) + '\n'; };
    std::optional<WavFile> wav;
    if (call.parser.isSet("wav")) {
        if (scenario.duration > WavFile::longestSeconds)
            fail(Message("--wav takes at most {0} s.", WavFile::longestSeconds));
        wav.emplace(call.parser.value("wav"));
        options.onSound = [&](std::span<const float> samples) { wav->write(samples); };
    }
    Outcome outcome = require(runScenario(scenario, options));
    for (const Error& warning : outcome.warnings) complain(warning.text());
    if (wav) wav->finish();
    if (options.onTick) require(saveBytes(call.parser.value("csv"), csv));
    if (options.onEvent) require(saveBytes(call.parser.value("events"), events));
    return outcome;
}

Json report(const Scenario& scenario, const Outcome& outcome, std::string& text) {
    const std::string hash = fmt::format("{:016x}", outcome.stateHash);
    Json json{{"name", scenario.name},
              {"file", scenario.file},
              {"passed", outcome.passed()},
              {"state_hash", hash},
              {"expectations", Json::array()}};
    text += fmt::format("{}  {}  ({} s, state {})\n", outcome.passed() ? "PASS" : "FAIL", scenario.name,
                        scenario.duration, hash);
    for (std::size_t i = 0; i < outcome.verdicts.size(); ++i) {
        const Verdict& verdict = outcome.verdicts[i];
        const int line = scenario.expectations[i].place.line;
        json["expectations"].push_back({{"line", line},
                                        {"passed", verdict.passed},
                                        {"time_s", verdict.time},
                                        {"value", verdict.value},
                                        {"message", verdict.message.text()}});
        text += verdict.passed
                    ? fmt::format("  ok      {}\n", verdict.message.text())
                    : fmt::format("  failed  {} ({}:{})\n", verdict.message.text(), scenario.file, line);
    }
    return json;
}

Status run(const Call& call) {
    const QStringList files = call.parser.positionalArguments();
    if (files.size() > 1 &&
        (call.parser.isSet("csv") || call.parser.isSet("events") || call.parser.isSet("wav"))) {
        fail(Message("--csv, --events and --wav take one scenario at a time."));
    }
    const int threads = call.wholeOption("threads", 0, 1, 256);
    Status status = Status::Fine;
    Json scenarios = Json::array();
    std::string text;
    for (const QString& file : files) {
        const Result<> done = attempt(file.toStdString(), [&] {
            const Scenario scenario = require(loadScenario(toPath(file), call.library, call.profile()));
            const Outcome outcome = runAndRecord(call, scenario, threads);
            scenarios.push_back(report(scenario, outcome, text));
            if (!outcome.passed()) status = std::max(status, Status::Failed);
        });
        if (done) continue;
        status = Status::BadInput;
        complain(done.error().text());
        scenarios.push_back({{"name", toPath(file).stem().string()},
                             {"file", file.toStdString()},
                             {"passed", false},
                             {"state_hash", nullptr},
                             {"error", done.error().text()}});
    }
    call.answer({{"scenarios", scenarios}}, text);
    return status;
}

}  // namespace

Command runCommand() {
    return {"run",
            "Simulate scenarios and judge their expectations.",
            {"SCENARIO..."},
            {{"csv", "Write each probe's readings at each air tick.", "FILE"},
             {"events", "Write what happened, as JSON Lines.", "FILE"},
             {"wav", "Write what the listener hears, with the soundtrack.", "FILE"},
             {"threads", "Threads for air. The result is the same with any number.", "N"}},
            run};
}

}  // namespace bulkhead::cli
