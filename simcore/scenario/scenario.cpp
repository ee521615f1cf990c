#include "simcore/scenario/scenario.h"

#include "simcore/base/files.h"
#include "simcore/formats/toml_fields.h"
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

/// Paths are typed on Windows too.
std::filesystem::path besides(const std::filesystem::path& scenario, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return scenario.parent_path() / relative;
}

class ScenarioReader {
public:
    ScenarioReader(std::filesystem::path path, const Library& library)
        : path_(std::move(path)), library_(library) {}

    Scenario read(const std::string& profile) {
        const toml::table root = tomlio::parse(require(readFile(path_)));
        readHead(root, profile);
        tomlio::forEachTable(root, "probe", [&](const toml::table& table) { readProbe(table); });
        tomlio::forEachTable(root, "event", [&](const toml::table& table) { readEvent(table); });
        tomlio::forEachTable(root, "expect", [&](const toml::table& table) { readExpectation(table); });
        std::ranges::stable_sort(scenario_.events, {}, &TimedAction::time);
        return std::move(scenario_);
    }

private:
    const Catalogue& catalogue() const { return *scenario_.source.level.catalogue; }

    void readHead(const toml::table& root, std::string profile) {
        const FieldList settings = described<Settings>().fields();
        const std::array keys{text("level", true),
                              seconds("duration", true),
                              optional("seed", std::int64_t()),
                              optional("score", true),
                              text("profile", false),
                              text("name", false),
                              *findField(settings, "mixing"),
                              *findField(settings, "outside")};
        Fields head = tomlio::checked(root, keys, {"probe", "event", "expect"});
        if (const auto* own = head.get<std::string>("profile"); own && profile.empty()) {
            profile = extensionOf(*own) == ".toml" ? besides(path_, *own).string() : *own;
        }
        auto source = loadLevel(besides(path_, *head.get<std::string>("level")), library_, profile);
        if (!source && source.error().place.line > 0) throw Failure(source.error());
        if (!source) tomlio::failAt(*root.get("level"), Message("{0}", source.error().text()));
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
        head.erase("name");
        described<Settings>().assign(scenario_.source.level.settings, head);
    }

    /// Checks a table, and turns its tiles from the user's coordinates into cells.
    Fields located(const toml::table& table, FieldList keys) const {
        const Fields typed = tomlio::checked(table, keys);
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
        // In the order of `ProbeTarget::Kind`.
        const std::array kinds{optional("cell", Cell()), optional("room", Cell()), optional("pipe", Cell()),
                               text("ledger", false, Names(accountNames.begin(), accountNames.end()))};
        std::vector keys{text("name", true), *findField(described<Fitting>().fields(), "layer")};
        keys.insert(keys.end(), kinds.begin(), kinds.end());
        const Fields values = located(table, keys);
        const auto isGiven = [&](const FieldInfo& kind) { return values.find(kind.name) != nullptr; };
        if (std::ranges::count_if(kinds, isGiven) != 1)
            tomlio::failAt(table, Message(R"(A probe needs one of "cell", "room", "pipe" and "ledger".)"));
        const auto* kind = std::ranges::find_if(kinds, isGiven);
        ProbeTarget target{.kind = static_cast<ProbeTarget::Kind>(kind - kinds.begin())};
        if (const Cell* cell = values.get<Cell>(kind->name)) target.cell = *cell;
        if (const Value* account = values.find("ledger"))
            target.account = fromValue<Account>(*account, *kind);
        if (const auto* layer = values.get<std::int64_t>("layer")) target.layer = static_cast<int>(*layer);

        const std::string& name = *values.get<std::string>("name");
        if (std::ranges::count(scenario_.probes, name, &Scenario::Probe::name) > 0) {
            tomlio::failAt(*table.get("name"), Message(R"(Two probes are named "{0}".)", name));
        }
        scenario_.probes.push_back({name, target, tomlio::placeOf(*table.get(kind->name))});
    }

    const ActionInfo& findAction(const toml::table& table) const {
        const toml::node* node = table.get("action");
        if (!node || !node->is_string())
            tomlio::failAt(node ? *node : table, Message(R"(An event needs an "action" in quotes.)"));
        const std::string name = node->value_or(std::string());
        if (const auto* method = StationActions::find(name)) return method->info;
        Names known;
        for (const auto& method : StationActions::all()) known.push_back(method.info.name);
        for (const auto& behaviour : library_.catalogue->behaviours) {
            for (const ActionInfo& info : behaviour->actions) {
                if (info.name == name) return info;
                known.push_back(info.name);
            }
        }
        tomlio::failAt(*node, unknownName("action", name, known));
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
        const ActionInfo& info = findAction(table);
        const bool needsTarget = !StationActions::find(info.name);
        const std::vector<FieldInfo> fields =
            info.name == "place" ? fieldsOfPlacedType(table) : std::vector<FieldInfo>();
        std::vector<FieldInfo> keys = info.parameters;
        keys.insert(keys.end(), {seconds("time", true), text("action", true)});
        keys.insert(keys.end(), fields.begin(), fields.end());
        if (needsTarget) keys.insert(keys.end(), {optional("at", Cell()), text("object", false)});
        const Fields values = located(table, keys);

        Action action{.name = info.name};
        for (const auto& [name, value] : values) {
            if (findField(info.parameters, name)) action.arguments.set(name, value);
            if (findField(fields, name)) action.fields.set(name, value);
        }
        if (const auto* clip = action.arguments.get<std::string>(clipParameter);
            clip && !clip->starts_with(builtInClip))
            action.arguments.set(clipParameter, wholePath({}, besides(path_, *clip)));
        if (needsTarget) {
            const Cell* at = values.get<Cell>("at");
            const auto* object = values.get<std::string>("object");
            if (!at == !object)
                tomlio::failAt(table, Message(R"("{0}" needs either "at" or "object".)", info.name));
            action.target = at ? decltype(action.target)(*at) : *object;
        }
        const double time = *values.get<double>("time");
        checkTime(table, "time", time);
        scenario_.events.push_back({time, std::move(action), tomlio::placeOf(table)});
    }

    void readExpectation(const toml::table& table) {
        Names quantities;
        for (const Quantity& quantity : Quantity::all()) quantities.push_back(quantity.name);
        const std::array keys{text("probe", true),    text("quantity", true, quantities),
                              optional("below", 0.0), optional("above", 0.0),
                              seconds("by", false),   optional("always", false)};
        const Fields values = tomlio::checked(table, keys);
        Scenario::Expectation expectation;
        expectation.place = tomlio::placeOf(table);
        expectation.quantity =
            &*std::ranges::find(Quantity::all(), *values.get<std::string>("quantity"), &Quantity::name);

        Names probes;
        for (const Scenario::Probe& probe : scenario_.probes) probes.push_back(probe.name);
        const std::string& probe = *values.get<std::string>("probe");
        expectation.probe = std::ranges::find(probes, probe) - probes.begin();
        if (expectation.probe == probes.size())
            tomlio::failAt(*table.get("probe"), unknownName("probe", probe, probes));

        const bool isOfGas =
            expectation.quantity->name == "moles" || expectation.quantity->name == "energy_j";
        if (scenario_.probes[expectation.probe].target.kind == ProbeTarget::Kind::Ledger && !isOfGas) {
            tomlio::failAt(*table.get("quantity"), Message(R"(The ledger has only "moles" and "energy_j".)"));
        }
        if (const auto* below = values.get<double>("below")) expectation.below = *below;
        if (const auto* above = values.get<double>("above")) expectation.above = *above;
        if (!expectation.below && !expectation.above)
            tomlio::failAt(table, Message(R"(An expectation needs "below" or "above".)"));

        const auto* by = values.get<double>("by");
        const auto* always = values.get<bool>("always");
        expectation.always = always && *always;
        if (expectation.always == (by != nullptr))
            tomlio::failAt(table, Message(R"(An expectation needs either "by" or "always = true".)"));
        expectation.by = by ? *by : scenario_.duration;
        checkTime(table, "by", expectation.by);
        scenario_.expectations.push_back(std::move(expectation));
    }

    std::filesystem::path path_;
    const Library& library_;
    Scenario scenario_;
};

}  // namespace

Result<Scenario> loadScenario(const std::filesystem::path& path, const Library& library,
                              const std::string& profile) {
    return attempt(path.string(), [&] { return ScenarioReader(path, library).read(profile); });
}

}  // namespace simcore
