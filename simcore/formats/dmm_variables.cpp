#include "simcore/formats/dmm_variables.h"

#include <fmt/ranges.h>

#include "simcore/formats/dmm.h"

namespace simcore {

namespace {

/// For a variable that a rule reads. Empty for a kind of value that none can.
std::string variableText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return fmt::to_string(*number);
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return fmt::to_string(*whole);
    const auto* names = std::get_if<Names>(&value);
    if (!names) return {};
    Names quoted;
    std::ranges::transform(*names, std::back_inserter(quoted), asDmText);
    return fmt::format("list({})", fmt::join(quoted, ","));
}

}  // namespace

void stateAsVariable(Thing& atom, Roles& roles, const std::string& name, const Value& value) {
    if (name == "name") {
        eraseVariable(atom.variables, name);
        if (const auto& text = std::get<std::string>(value); !text.empty())
            setVariable(atom.variables, name, asDmText(text));
        return;
    }
    const auto tryWith = [&](const std::string& variable, const std::string& bytes) {
        Object trial{.thing = atom};
        setVariable(trial.thing.variables, variable, bytes);
        const ObjectRole placed = roles.of(trial);
        const Fields fields = placed.fields();
        if (bytes.empty() || placed.role.type != roles.ofObject(atom).type || *fields.find(name) != value)
            return false;
        atom = std::move(trial.thing);
        return true;
    };
    for (const ProfileRule* rule : roles.profile()->rulesFor(atom.type)) {
        if (const auto read = rule->variables.find(name);
            read != rule->variables.end() && tryWith(read->second, variableText(value)))
            return;
        const Value* set = rule->fields.find(name);
        if (set && *set == value && rule->conditions.size() == 1 && !rule->conditions[0].second.empty() &&
            tryWith(rule->conditions[0].first, rule->conditions[0].second[0]))
            return;
    }
}

}  // namespace simcore
