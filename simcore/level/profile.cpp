#include "simcore/level/profile.h"

#include <cmath>

#include "simcore/base/text.h"

namespace simcore {
namespace {

// An SS13 tile holds 2,500 L. The same pressure in a cell takes this many times the moles.
constexpr double molesScale = cellLitres / 2500;

double scaleOf(std::string_view gasField) {
    return gasField == "temperature" ? 1 : molesScale;
}

/// The number in `text` as that field of `GasSpec` holds it.
std::optional<double> gasValue(std::string_view gasField, std::string_view text) {
    const FieldInfo* field = findField(described<GasSpec>().fields(), gasField);
    // Like the game, this reads as much of the text as is a number.
    double number = 0;
    text = trimmed(text);
    if (!field || std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc() ||
        !std::isfinite(number))
        return std::nullopt;
    return std::clamp(number * scaleOf(gasField), field->min, field->max);
}

}  // namespace

bool isUnder(std::string_view path, std::string_view ancestor) {
    const bool endsAtSegment =
        path.size() == ancestor.size() || (path.size() > ancestor.size() && path[ancestor.size()] == '/');
    return endsAtSegment && path.starts_with(ancestor);
}

void Profile::add(ProfileRule rule) {
    for (const std::string& path : rule.paths.empty() ? Names{""} : rule.paths)
        byPath_[path].push_back(rules_.size());
    rules_.push_back(std::move(rule));
}

std::vector<const ProfileRule*> Profile::rulesFor(std::string_view path) const {
    const std::vector<std::string_view> segments = split(path, '/');
    const auto isSegment = [&](std::string_view name) { return std::ranges::contains(segments, name); };
    std::vector<const ProfileRule*> matching;
    for (std::size_t end = 0; end <= path.size(); ++end) {
        if (end < path.size() && path[end] != '/') continue;
        const auto places = byPath_.find(path.substr(0, end));
        if (places == byPath_.end()) continue;
        for (const std::size_t place : places->second) {
            const ProfileRule& rule = rules_[place];
            if (rule.segments.empty() || std::ranges::any_of(rule.segments, isSegment))
                matching.push_back(&rule);
        }
    }
    std::ranges::sort(matching);
    matching.erase(std::ranges::unique(matching).begin(), matching.end());
    return matching;
}

bool ProfileRule::matchesVariables(const Variables& own) const {
    return std::ranges::all_of(conditions, [&](const auto& condition) {
        const std::string* bytes = findVariable(own, condition.first);
        return bytes && std::ranges::find(condition.second, *bytes) != condition.second.end();
    });
}

Description<ProfileRule> ProfileRule::describe() {
    return Description<ProfileRule>()
        .field(&ProfileRule::paths, {.name = "path"})
        .field(&ProfileRule::segments, {.name = "has"})
        .field(&ProfileRule::is, {.name = "is"})
        .field(&ProfileRule::gas, {.name = "gas"})
        .field(&ProfileRule::colour, {.name = "colour"})
        .field(&ProfileRule::traits, {.name = "traits"});
}

Description<Profile> Profile::describe() {
    return Description<Profile>()
        .field(&Profile::name, {.name = "name", .required = true})
        .field(&Profile::extends, {.name = "extends"})
        .field(&Profile::signs, {.name = "signs"})
        .field(&Profile::gasMixVariable, {.name = "gas_mix_variable"})
        .field(&Profile::spaceArea, {.name = "space_area"});
}

void Profile::inherit(const Profile& parent) {
    if (signs.empty()) signs = parent.signs;
    if (gasMixVariable.empty()) gasMixVariable = parent.gasMixVariable;
    if (spaceArea.empty()) spaceArea = parent.spaceArea;
    for (const ProfileRule& rule : parent.rules_) add(rule);
    gasIds.insert(parent.gasIds.begin(), parent.gasIds.end());
    gasVariables.insert(parent.gasVariables.begin(), parent.gasVariables.end());
    written.insert(parent.written.begin(), parent.written.end());
}

GasSpec Profile::gasOf(const Thing& turf, GasSpec ofType) const {
    const std::string* mix = findVariable(turf.variables, gasMixVariable);
    // Text without an equals sign is the name of a mixture in the game's source, which rules deal with.
    if (mix && mix->size() > 2 && mix->find('=') != std::string::npos) {
        Fields stated;
        for (const std::string_view part : split(std::string_view(*mix).substr(1, mix->size() - 2), ';')) {
            const std::size_t equals = part.find('=');
            const auto known = gasIds.find(trimmed(part.substr(0, equals)));
            const std::string_view field =
                known == gasIds.end() ? std::string_view("pollutant") : known->second;
            const auto* earlier = stated.get<double>(field);
            if (const auto value = gasValue(field, part.substr(equals + 1))) {
                stated.set(field, *value + (earlier ? *earlier : 0));
            }
        }
        ofType = described<GasSpec>().make(stated);
    }
    for (const Variable& variable : turf.variables) {
        const auto known = gasVariables.find(variable.name);
        if (known == gasVariables.end()) continue;
        if (const auto value = gasValue(known->second, variable.bytes)) {
            described<GasSpec>().assign(ofType, {{known->second, *value}});
        }
    }
    return ofType;
}

bool Profile::stateGas(Thing& turf, const GasSpec& gas) const {
    const auto& spellings = gasMixVariable.empty() ? gasVariables : gasIds;
    Names parts;
    const Fields values = described<GasSpec>().values(gas);
    for (const FieldInfo& field : described<GasSpec>().fields()) {
        const double value = *values.get<double>(field.name) / scaleOf(field.name);
        const auto spelling =
            std::ranges::find(spellings, field.name, [](const auto& pair) { return pair.second; });
        if (spelling == spellings.end()) {
            if (value > 0) return false;
        } else if (gasMixVariable.empty()) {
            setVariable(turf.variables, spelling->first, fmt::format("{:.10g}", value));
        } else if (value > 0) {
            parts.push_back(fmt::format("{}={:.10g}", spelling->first, value));
        }
    }
    if (!parts.empty())
        setVariable(turf.variables, gasMixVariable, fmt::format("\"{}\"", fmt::join(parts, ";")));
    return true;
}

}  // namespace simcore
