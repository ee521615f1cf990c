#include "editor/playback/scenario_draft.h"

#include <QTextCursor>

#include "editor/document/storage.h"
#include "simcore/base/files.h"
#include "simcore/scenario/scenario_text.h"

namespace bulkhead {

ScenarioDraft::ScenarioDraft(Document& document, Playback& playback, History& history)
    : document_(document), playback_(playback), history_(history) {
    connect(&text_, &QTextDocument::modificationChanged, this, &ScenarioDraft::changed);
    connect(&text_, &QTextDocument::contentsChanged, this, [this] {
        if (judged_.empty() || judged_ == source()) return;
        judged_.clear();
        jobs_.dropAll();
        verdicts_ = {};
        emit changed();
    });
}

void ScenarioDraft::open(const QString& path, const QString& text) {
    jobs_.dropAll();
    path_ = path;
    verdicts_ = {};
    addedPokes_.clear();
    text_.setPlainText(text);
    text_.setModified(false);
    if (text.isEmpty()) playback_.setScript({});
    emit changed();
}

std::filesystem::path ScenarioDraft::levelPath() const {
    const auto named = levelOfScenario(source(), toPath(path_));
    return named && !path_.isEmpty() ? std::filesystem::path(wholePath({}, named->first))
                                     : toPath(document_.path());
}

Result<Scenario> ScenarioDraft::read() const {
    if (std::error_code ignored;
        !path_.isEmpty() && !equivalent(levelPath(), toPath(document_.path()), ignored))
        return attempt(path_.toStdString(), [&]() -> Scenario {
            fail(Message("It names another level, {0}. Save the scenario and open it again to run that.",
                         levelPath().string()),
                 {.line = 1});
        });
    const QString name = path_.isEmpty() ? tr("Untitled.toml") : path_;
    const Library library{document_.level().catalogue->builtIn(), {}};
    return readScenario(source(), toPath(name), library, {document_.level(), document_.format()});
}

void ScenarioDraft::append(const std::string& more) {
    QTextCursor cursor(&text_);
    cursor.movePosition(QTextCursor::End);
    cursor.insertText((cursor.atBlockStart() ? "" : "\n") + toQt(more));
}

void ScenarioDraft::setHeadValue(const char* key, const Value& value) {
    const std::string old = source();
    const Result<std::string> patched = withHeadValue(old, key, tomlValue(value, document_.coordinates()));
    if (!patched || *patched == old) return;
    QTextCursor cursor(&text_);
    cursor.select(QTextCursor::Document);
    cursor.insertText(toQt(*patched));
}

void ScenarioDraft::lastUntil(double seconds) {
    if (const Result<Scenario> scenario = read(); scenario && scenario->duration < seconds)
        setHeadValue("duration", seconds);
}

void ScenarioDraft::addPokes() {
    const Timeline::Route route = playback_.route();
    const LevelFile file{document_.level(), document_.format()};
    if (!isOpen()) {
        append(fmt::format("level = {}\nduration = 0\n{}",
                           tomlValue(document_.title().toStdString(), file.coordinates()),
                           route.options.playsScore ? "" : "score = false\n"));
    }
    double end = playback_.time();
    std::string events;
    for (const TimedAction& poke : route.pokes) {
        if (poke.isScripted()) continue;
        if (const std::string event = eventToml(poke, file); !addedPokes_.contains(event)) events += event;
        end = std::max(end, poke.time);
    }
    lastUntil(end);
    append(events);
    for (const TimedAction& poke : route.pokes) addedPokes_.insert(eventToml(poke, file));
    emit changed();
}

void ScenarioDraft::addExpectation(std::vector<Fields::Entry> keys, double seconds) {
    if (!isOpen()) addPokes();
    lastUntil(seconds);
    const Result<Scenario> scenario = read();
    const auto named = std::ranges::find(keys, "probe", &Fields::Entry::first);
    for (const Probe& probe : *document_.level().probes) {
        const auto isOwn = [&](const Scenario::PlacedProbe& own) { return own.name == probe.name; };
        if (named != keys.end() && named->second == Value(probe.name) && scenario &&
            std::ranges::none_of(scenario->probes, isOwn))
            append(probeToml(probe, document_.coordinates()));
    }
    append(tomlTable("expect", keys, document_.coordinates()));
    run();
}

Result<> ScenarioDraft::saveAs(const QString& path) {
    setHeadValue("level", pathFrom(folderOf(toPath(path)), levelPath()));
    return saveBytes(path, source()).transform([&] {
        path_ = path;
        text_.setModified(false);
        emit changed();
    });
}

void ScenarioDraft::run() {
    jobs_.dropAll();
    judged_ = source();
    const Result<Scenario> scenario = read();
    if (!scenario) verdicts_ = std::unexpected(scenario.error());
    if (scenario) {
        jobs_.start(
            [scenario](const std::stop_token& stop) {
                return runScenario(*scenario, {.threads = 1, .stop = stop});
            },
            [=, this](const Result<Outcome>& outcome) {
                verdicts_ = outcome.transform([](const Outcome& done) { return done.verdicts; });
                if (outcome) show(*scenario, *outcome);
                emit changed();
            });
    }
    emit changed();
}

void ScenarioDraft::show(const Scenario& scenario, const Outcome& outcome) {
    addedPokes_.clear();
    document_.edit(tr("Add the scenario's probes"), [&](Level& level) {
        for (const Probe& probe : scenario.probes) {
            const auto same = std::ranges::find(*level.probes, probe.name, &Probe::name);
            if (same != level.probes->end() && same->measuresTheSameAs(probe)) continue;
            std::erase_if(level.probes.edit(), [&](const Probe& old) { return old.name == probe.name; });
            const char* colour = freeColour(*level.probes);
            level.probes.edit().emplace_back(probe).colour = colour;
        }
    });
    for (const auto& [series, bound] : scenario.bounds()) history_.addThreshold(series, bound);
    playback_.stop();
    playback_.setScript(
        {{.seed = scenario.seed, .playsScore = scenario.playsScore}, scenario.settings, outcome.events});
    playback_.seek(scenario.duration);
    const auto failure = std::ranges::find(outcome.verdicts, false, &Verdict::passed);
    if (failure == outcome.verdicts.end()) return;
    // Once all of it has been graphed.
    connect(
        &playback_, &Playback::arrived, this, [this, verdict = *failure] { emit failed(verdict); },
        Qt::SingleShotConnection);
}

}  // namespace bulkhead
