#include "app/cli/command.h"
#include "simcore/audio/clips.h"
#include "simcore/formats/json_text.h"
#include "simcore/level/catalogue_list.h"
#include "simcore/world/station_actions.h"

namespace bulkhead::cli {
namespace {

std::string valuesText(const FieldInfo& field) {
    constexpr std::array kinds{"true or false", "whole number", "number",         "text",
                               "[x, y]",        "[x, y, deck]", "an object's id", "list of names"};
    if (!field.refersTo.empty()) return "from the catalogue's " + field.refersTo;
    if (!field.choices.empty()) return fmt::to_string(fmt::join(field.choices, ", "));
    return field.max == FieldInfo().max ? kinds.at(field.initial.index())
                                        : fmt::format("{} to {} {}", field.min, field.max, field.unit);
}

std::string fieldTable(FieldList fields) {
    std::string text = "| Field | Values | Default | Meaning |\n| --- | --- | --- | --- |\n";
    for (const FieldInfo& field : fields) {
        const std::string initial = field.type() == FieldType::Object ? "none" : json::of(field.initial);
        text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, valuesText(field), initial, field.help);
    }
    return text + '\n';
}

std::string actionLine(const ActionInfo& action) {
    return fmt::format("- `{}({})`: {}\n", action.name, fmt::join(namesOf(action.parameters), ", "),
                       action.help);
}

template <class Entry, class Detail>
std::string entryTable(const char* title, const std::vector<Entry>& entries, Detail detail) {
    std::string text = fmt::format("## {}\n\n| Name | Is | Notes |\n| --- | --- | --- |\n", title);
    for (const Entry& entry : entries)
        text += fmt::format("| `{}` | {} | {} |\n", entry.name, detail(entry), entry.help);
    return text + '\n';
}

Status reference(const Call& call) {
    const Catalogue& catalogue = *call.library.catalogue;
    std::string text =
        "# Reference\n\nThis page is the output of `bulkhead-cli reference`.\n\n## Actions on the "
        "station\n\n";
    for (const auto& method : StationActions::all()) text += actionLine(method.info);
    for (const GameAction& action : catalogue.actions) text += actionLine(action.info());
    text +=
        '\n' + entryTable("Object types", catalogue.objects, [](const ObjectType& type) {
            const std::string kind =
                type.behaviour.empty() ? type.label : fmt::format("[{0}](#{0})", type.behaviour);
            return type.defaults.empty() ? kind : fmt::format("{} with `{}`", kind, json::of(type.defaults));
        });
    text += "## Fields\n\n### Every object\n\n" + fieldTable(described<Placement>().fields());
    text += "### Doors and windows that fill a cell\n\n" + fieldTable(described<Span>().fields());
    text += "### Pipes, tanks and machines on pipes\n\nEach has those of these that apply to it.\n\n" +
            fieldTable(described<Fitting>().fields());
    for (const auto& behaviour : catalogue.behaviours) {
        text += fmt::format("### {}\n\n{}", behaviour->name, fieldTable(behaviour->fields));
        for (const ActionInfo& action : behaviour->actions) text += actionLine(action);
        text += '\n';
    }
    text += fmt::format(
        "## Built-in sounds\n\nEach is named as `builtin:NAME`.\n\n- Short sounds and loops: {}.\n- Places: "
        "{}.\n\n",
        fmt::join(builtInEffects(), ", "), fmt::join(builtInClips(), ", "));
    text += entryTable("Tiles", catalogue.tiles, [](const TileKind& kind) { return kind.label; });
    text += entryTable("Traits", catalogue.traits, [](const Trait& trait) { return trait.label; });
    text += entryTable("Ambience configs", catalogue.ambience, [](const AmbienceConfig& config) {
        Fields values = described<AmbienceConfig>().statedValues(config);
        for (const char* plain : {"name", "label", "help", "colour"}) values.erase(plain);
        return fmt::format("`{}`", json::of(values));
    });
    text += "## Fields of the catalogue and the level\n\n### Settings\n\n" +
            fieldTable(described<Settings>().fields());
    for (const CatalogueList* list : CatalogueList::all())
        text += fmt::format("### {}\n\n{}", list->label, fieldTable(list->fields()));
    text += entryTable("Mixtures", catalogue.mixtures, [](const NamedMixture& named) {
        const Mixture gas = named.gas.mixture();
        return gas.totalMoles() == 0 ? "no gas"
                                     : fmt::format("{:.1f} kPa, `{}`", gas.pressure(),
                                                   json::of(described<GasSpec>().statedValues(named.gas)));
    });
    text.pop_back();
    call.answer({{"markdown", text}}, text);
    return Status::Fine;
}

}  // namespace

Command referenceCommand() {
    return {"reference", "List the built-in types, fields and actions, as Markdown.", {}, {}, reference};
}

}  // namespace bulkhead::cli
