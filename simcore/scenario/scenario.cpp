#include "simcore/scenario/scenario.h"

#include "simcore/base/files.h"
#include "simcore/formats/toml_fields.h"
#include "simcore/world/event_names.h"
#include "simcore/world/station_actions.h"

namespace simcore {
namespace {

FieldInfo seconds(std::string name, bool required) {
    return {
        .name = std::move(name), .min = 0, .max = Scenario::longest, .required = required, .initial = 0.0};
}

FieldInfo text(std::string name, bool required, Names choices = {}) {
    return {.name = std::move(name),
            .choices = std::move(choices),
            .required = required,
            .initial = std::string()};
}

FieldInfo optional(std::string name, Value ofType) {
    return {.name = std::move(name), .initial = std::move(ofType)};
}

std::optional<double> numberIn(const Fields& values, std::string_view name) {
    const auto* number = values.get<double>(name);
    return number ? std::optional(*number) : std::nullopt;
}

std::vector<FieldInfo> conditionKeys() {
    Names quantities;
    for (const auto list : {Quantity::ofProbes(), Quantity::ofStation()}) {
        for (const Quantity& quantity : list) quantities.push_back(quantity.name);
    }
    return {text("probe", false), text("quantity", true, quantities), optional("below", 0.0),
            optional("above", 0.0)};
}

/// Paths are typed on Windows too.
std::filesystem::path besides(const std::filesystem::path& scenario, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return scenario.parent_path() / relative;
}

std::pair<std::string, std::string> levelNamedIn(const toml::table& root, const std::filesystem::path& path) {
    const auto level = root["level"].value<std::string>();
    if (!level) tomlio::failAt(root, Message(R"("{0}" is missing.)", "level"));

    const std::string profile = root["profile"].value_or("");
    return {besides(path, *level).string(),
            extensionOf(profile) == ".toml" ? besides(path, profile).string() : profile};
}

class ScenarioReader {
public:
    ScenarioReader(std::filesystem::path path, const Library& library)
        : path_(std::move(path)), library_(library) {}

    Scenario read(std::string_view source, const std::string& profile, const LevelFile* level) {
        const toml::table root = tomlio::parse(source);
        readHead(root, profile, level);
        tomlio::forEachTable(root, "probe", [&](const toml::table& table) { readProbe(table); });
        tomlio::forEachTable(root, "event", [&](const toml::table& table) { readEvent(table); });
        tomlio::forEachTable(root, "expect", [&](const toml::table& table) { readExpectation(table); });
        std::ranges::stable_sort(scenario_.events, {}, &TimedAction::time);
        return std::move(scenario_);
    }

private:
    const Catalogue& catalogue() const { return *scenario_.source.level.catalogue; }

    void readHead(const toml::table& root, std::string profile, const LevelFile* level) {
        const FieldList settings = described<Settings>().fields();
        std::vector keys{text("level", true),     seconds("duration", true), optional("seed", std::int64_t()),
                         optional("score", true), text("profile", false),    text("name", false)};
        keys.insert(keys.end(), settings.begin() + 1, settings.end());
        Fields head = tomlio::checked(root, keys, {"probe", "event", "expect"});
        const auto [file, ownProfile] = levelNamedIn(root, path_);
        if (profile.empty()) profile = ownProfile;
        if (!level) scenario_.levelFile = file;
        auto source = level ? *level : loadLevel(scenario_.levelFile, library_, profile);
        if (!source && source.error().place.line > 0) throw Failure(source.error());
        if (!source) tomlio::failAt(*root.get("level"), Message("{0}", source.error()));
        scenario_.source = std::move(*source);

        const auto* name = head.get<std::string>("name");
        scenario_.name = name ? *name : path_.stem().string();
        scenario_.file = path_.string();
        scenario_.duration = *head.get<double>("duration");
        if (const auto* seed = head.get<std::int64_t>("seed")) scenario_.seed = *seed;
        if (const auto* score = head.get<bool>("score")) scenario_.playsScore = *score;
        if (const auto* outside = head.get<std::string>("outside");
            outside && !catalogue().find(&Catalogue::mixtures, *outside)) {
            tomlio::failAt(*root.get("outside"),
                           unknownName("mixture", *outside, catalogue().names(&Catalogue::mixtures)));
        }
        for (const auto& [key, value] : head) {
            if (key != "name" && findField(settings, key)) scenario_.settings.set(key, value);
        }
        described<Settings>().assign(scenario_.source.level.settings, scenario_.settings);
    }

    /// Checks a table, and turns its tiles from the user's coordinates into cells.
    Fields located(const toml::table& table, FieldList keys,
                   std::initializer_list<std::string_view> others = {}) const {
        const Fields typed = tomlio::checked(table, keys, others);
        Fields values = typed;
        for (const auto& [name, value] : typed) {
            if (!std::holds_alternative<Cell>(value)) continue;
            const auto cell = scenario_.source.coordinates().locate(std::get<Cell>(value));
            if (!cell) tomlio::failAt(*table.get(name), cell.error());
            values.set(name, *cell);
        }
        return values;
    }

    void checkTime(const toml::table& table, std::string_view key, double time) const {
        if (time <= scenario_.duration) return;
        tomlio::failAt(*table.get(key),
                       Message("{0} s is past the scenario's end at {1} s.", time, scenario_.duration));
    }

    void readProbe(const toml::table& table) {
        // In the order of `Probe::Kind`.
        const std::array kinds{optional("cell", Cell()), optional("room", Cell()), text("area", false),
                               optional("pipe", Cell()),
                               text("ledger", false, Names(accountNames.begin(), accountNames.end()))};
        std::vector keys{text("name", true), *findField(described<Fitting>().fields(), "layer")};
        keys.insert(keys.end(), kinds.begin(), kinds.end());
        const Fields values = located(table, keys);
        const auto isGiven = [&](const FieldInfo& kind) { return values.find(kind.name) != nullptr; };
        if (std::ranges::count_if(kinds, isGiven) != 1)
            tomlio::failAt(table,
                           Message(R"(A probe needs one of "cell", "room", "area", "pipe" and "ledger".)"));
        const auto* kind = std::ranges::find_if(kinds, isGiven);
        Probe probe = described<Probe>().make(values);
        probe.kind = static_cast<Probe::Kind>(kind - kinds.begin());
        if (const Cell* cell = values.get<Cell>(kind->name)) probe.cell = *cell;
        if (std::ranges::contains(scenario_.probes, probe.name, &Probe::name))
            tomlio::failAt(*table.get("name"), Message(R"(Two probes are named "{0}".)", probe.name));
        probe.colour = probeColours[scenario_.probes.size() % probeColours.size()];
        scenario_.probes.push_back({probe, tomlio::placeOf(*table.get(kind->name))});
    }

    ActionInfo findAction(const toml::table& table) const {
        const toml::node* node = table.get("action");
        if (!node || !node->is_string())
            tomlio::failAt(node ? *node : table, Message(R"(An event needs an "action" in quotes.)"));
        const std::string name = node->value_or(std::string());
        if (const auto* method = StationActions::find(name)) return method->info;
        for (const auto& behaviour : library_.catalogue->behaviours) {
            const auto info = std::ranges::find(behaviour->actions, name, &ActionInfo::name);
            if (info != behaviour->actions.end()) return *info;
        }
        if (const GameAction* declared = catalogue().find(&Catalogue::actions, name)) return declared->info();
        tomlio::failAt(*node, unknownName("action", name, eventNames(EventKind::Action, catalogue())));
    }

    std::vector<FieldInfo> fieldsOfPlacedType(const toml::table& table) const {
        const auto name = table["type"].value<std::string>();
        if (!name) tomlio::failAt(table, Message(R"("{0}" is missing.)", "type"));
        const ObjectType* type = catalogue().find(&Catalogue::objects, *name);
        if (!type && catalogue().find(&Catalogue::tiles, *name))
            tomlio::failAt(*table.get("type"),
                           Message(R"("{0}" is a tile: use the action "set_tile".)", *name));
        if (!type)
            tomlio::failAt(*table.get("type"),
                           unknownName("type", *name, catalogue().names(&Catalogue::objects)));
        return catalogue().fieldsOf(*type);
    }

    void readEvent(const toml::table& table) {
        const ActionInfo info = findAction(table);
        const bool takesTarget = !StationActions::find(info.name);
        const toml::node* when = table.get("when");
        const std::vector<FieldInfo> fields =
            info.name == "place" ? fieldsOfPlacedType(table) : std::vector<FieldInfo>();
        std::vector<FieldInfo> keys = info.parameters;
        keys.insert(keys.end(), {seconds("time", !when), text("action", true)});
        if (when) keys.push_back(seconds("delay", false));
        keys.insert(keys.end(), fields.begin(), fields.end());
        if (takesTarget)
            keys.insert(keys.end(),
                        {optional("at", Cell()), text("object", false), optional("id", ObjectId::None)});
        const Fields values = located(table, keys, {"when"});

        Action action{.name = info.name};
        for (const auto& [name, value] : values) {
            if (findField(info.parameters, name)) action.arguments.set(name, value);
            if (findField(fields, name)) action.fields.set(name, value);
        }
        if (const auto* clip = action.arguments.get<std::string>(clipParameter);
            clip && !clip->starts_with(builtInClip))
            action.arguments.set(clipParameter, wholePath({}, besides(path_, *clip)));
        if (takesTarget) readTarget(table, values, action);
        const TimedAction timed{numberIn(values, "time").value_or(0), std::move(action),
                                tomlio::placeOf(table)};
        checkTime(table, "time", timed.time);
        if (!when) {
            scenario_.events.push_back(timed);
            return;
        }
        const toml::table& condition = tomlio::tableAt(table, "when");
        scenario_.waiting.push_back({timed,
                                     readCondition(condition, tomlio::checked(condition, conditionKeys())),
                                     numberIn(values, "delay").value_or(0)});
    }

    void readTarget(const toml::table& table, const Fields& values, Action& action) const {
        int given = 0;
        const auto take = [&]<class T>(const T* target) {
            if (target) std::tie(action.target, given) = std::pair(*target, given + 1);
        };
        take(values.get<Cell>("at"));
        take(values.get<std::string>("object"));
        take(values.get<ObjectId>("id"));
        if (given > 1 || (given == 0 && !catalogue().find(&Catalogue::actions, action.name)))
            tomlio::failAt(table, Message(R"("{0}" needs one of "at", "object" and "id".)", action.name));
    }

    /// One of the level's is taken in when it is first named.
    const Probe& findProbe(const toml::table& table, const std::string& name) {
        const std::vector<Probe>& ofLevel = *scenario_.source.level.probes;
        if (const auto own = std::ranges::find(scenario_.probes, name, &Probe::name);
            own != scenario_.probes.end())
            return *own;
        if (const auto saved = std::ranges::find(ofLevel, name, &Probe::name); saved != ofLevel.end())
            return scenario_.probes.emplace_back(
                Scenario::PlacedProbe{*saved, tomlio::placeOf(*table.get("probe"))});
        Names known;
        for (const Probe& probe : scenario_.probes) known.push_back(probe.name);
        for (const Probe& probe : ofLevel) known.push_back(probe.name);
        tomlio::failAt(*table.get("probe"), unknownName("probe", name, known));
    }

    Scenario::Condition readCondition(const toml::table& table, const Fields& values) {
        const std::string& quantity = *values.get<std::string>("quantity");
        const auto* owner = values.get<std::string>("probe");
        Scenario::Condition condition{seriesName(stationName, quantity), numberIn(values, "below"),
                                      numberIn(values, "above"), std::nullopt};
        if (std::ranges::contains(Quantity::ofStation(), quantity, &Quantity::name)) {
            if (owner && *owner != stationName)
                tomlio::failAt(*table.get("probe"),
                               Message(R"("{0}" is of the whole station, so it takes no probe.)", quantity));
        } else {
            if (!owner) tomlio::failAt(table, Message(R"("{0}" is missing.)", "probe"));
            const Probe& probe = findProbe(table, *owner);
            if (!Quantity::of(quantity)->suits(probe))
                tomlio::failAt(*table.get("quantity"),
                               probe.kind == Probe::Kind::Ledger
                                   ? Message(R"(The ledger has only "moles", "energy_j" and "flow_mol_s".)")
                                   : Message(R"(A pipe has no "{0}".)", quantity));
            condition.series = seriesName(probe.name, quantity);
            if (probe.hasCell()) condition.at = probe.cell;
        }
        if (!condition.below && !condition.above)
            tomlio::failAt(table, Message(R"(An expectation needs "below" or "above".)"));
        return condition;
    }

    /// A misspelt event would never happen, and so pass.
    void checkCanHappen(const toml::table& table, const Scenario::EventFilter& filter) const {
        const Names known = eventNames(filter.kind, catalogue());
        if (filter.name && !std::ranges::contains(known, *filter.name))
            tomlio::failAt(*table.get("name"), unknownName("event", *filter.name, known));
    }

    void readExpectation(const toml::table& table) {
        const bool isOfEvents = table.contains("event");
        const FieldInfo kind = text("event", true, Names(eventKindNames.begin(), eventKindNames.end()));
        std::vector keys = isOfEvents ? std::vector{kind, text("name", false), optional("at", Cell()),
                                                    optional("never", false)}
                                      : conditionKeys();
        if (!isOfEvents) keys.push_back(optional("always", false));
        keys.insert(keys.end(), {seconds("from", false), seconds("by", false), seconds("until", false)});
        const Fields values = located(table, keys);
        Scenario::Expectation expectation{
            .subject = {}, .from = numberIn(values, "from").value_or(0), .place = tomlio::placeOf(table)};
        if (isOfEvents) {
            const auto given = []<class T>(const T* value) {
                return value ? std::optional(*value) : std::nullopt;
            };
            expectation.subject =
                Scenario::EventFilter{fromValue<EventKind>(*values.find("event"), kind),
                                      given(values.get<std::string>("name")), given(values.get<Cell>("at"))};
        } else {
            expectation.subject = readCondition(table, values);
        }
        const auto* throughout = values.get<bool>(isOfEvents ? "never" : "always");
        expectation.isThroughout = throughout && *throughout;
        if (isOfEvents && expectation.isThroughout)
            checkCanHappen(table, std::get<Scenario::EventFilter>(expectation.subject));
        const char* end = expectation.isThroughout ? "until" : "by";
        if (!isOfEvents && expectation.isThroughout == (values.find("by") != nullptr))
            tomlio::failAt(table, Message(R"(An expectation needs either "by" or "always = true".)"));
        if (const char* other = expectation.isThroughout ? "by" : "until"; values.find(other))
            tomlio::failAt(*table.get(other),
                           Message(R"(This expectation ends with "{0}", not "{1}".)", end, other));
        expectation.to = numberIn(values, end).value_or(scenario_.duration);
        checkTime(table, end, expectation.to);
        checkTime(table, "from", expectation.from);
        if (expectation.from > (isOfEvents ? expectation.to : secondsOfTick(tickAt(expectation.to))))
            tomlio::failAt(*table.get("from"),
                           Message("No air tick lies from {0} s to {1} s, so nothing could be judged.",
                                   expectation.from, expectation.to));
        scenario_.expectations.push_back(std::move(expectation));
    }

    std::filesystem::path path_;
    const Library& library_;
    Scenario scenario_;
};

}  // namespace

Result<Scenario> loadScenario(const std::filesystem::path& path, const Library& library,
                              const std::string& profile) {
    return attempt(path.string(), [&] {
        if (formatOf(path)) fail(Message("This is a level. A scenario is a .toml file that names one."));
        return ScenarioReader(path, library).read(require(readFile(path)), profile, nullptr);
    });
}

Result<Scenario> readScenario(std::string_view text, const std::filesystem::path& path,
                              const Library& library, const LevelFile& level) {
    return attempt(path.string(), [&] { return ScenarioReader(path, library).read(text, {}, &level); });
}

Result<std::pair<std::string, std::string>> levelOfScenario(std::string_view text,
                                                            const std::filesystem::path& path) {
    return attempt(path.string(), [&] { return levelNamedIn(tomlio::parse(text), path); });
}

std::string Scenario::Condition::text() const {
    if (below && above) return fmt::format("{} < {} < {}", *above, series, *below);
    return below ? fmt::format("{} < {}", series, *below) : fmt::format("{} > {}", series, above.value_or(0));
}

std::vector<std::pair<std::string, double>> Scenario::bounds() const {
    std::vector<std::pair<std::string, double>> all;
    for (const Expectation& expectation : expectations) {
        const auto* condition = std::get_if<Condition>(&expectation.subject);
        if (condition && condition->below) all.emplace_back(condition->series, *condition->below);
        if (condition && condition->above) all.emplace_back(condition->series, *condition->above);
    }
    return all;
}

Names Scenario::namedSeries() const {
    Names names;
    for (const WaitingAction& event : waiting) setMember(names, event.condition.series, true);
    for (const Expectation& expectation : expectations) {
        if (const auto* condition = std::get_if<Condition>(&expectation.subject))
            setMember(names, condition->series, true);
    }
    return names;
}

}  // namespace simcore
