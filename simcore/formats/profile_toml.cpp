#include "simcore/formats/profile_toml.h"

#include "simcore/base/text.h"
#include "simcore/formats/toml_fields.h"

namespace simcore {
namespace {

/// A variable's value as a .dmm spells it.
std::string spelling(const toml::node& node) {
    if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
    if (!node.is_string()) tomlio::failAt(node, Message("Expected a whole number or text here."));
    return node.value_or(std::string());
}

void checkName(const toml::node& node, std::string_view what, const std::string& name, const Names& known) {
    if (!name.empty() && std::ranges::find(known, name) == known.end())
        tomlio::failAt(node, unknownName(what, name, known));
}

class ProfileReader {
public:
    explicit ProfileReader(const Catalogue& catalogue)
        : catalogue_(catalogue),
          types_(catalogue.names(&Catalogue::tiles)),
          mixtures_(catalogue.names(&Catalogue::mixtures)) {
        for (const std::string& name : catalogue.names(&Catalogue::objects)) {
            types_.push_back(name);
            const auto fields = catalogue.fieldsOf(*catalogue.find(&Catalogue::objects, name));
            fields_.insert(fields_.end(), fields.begin(), fields.end());
        }
    }

    Profile read(const toml::table& root) const {
        auto profile = tomlio::read<Profile>(root, {"rules", "gas_ids", "gas_variables", "write"});
        tomlio::forEachTable(root, "rules", [&](const toml::table& rule) { profile.add(readRule(rule)); });
        const Names gasFields = namesOf(described<GasSpec>().fields());
        for (const auto& [table, map] :
             {std::pair{"gas_ids", &profile.gasIds}, {"gas_variables", &profile.gasVariables}}) {
            for (const auto& [key, node] : tomlio::tableAt(root, table)) {
                checkName(node, "gas", spelling(node), gasFields);
                map->emplace(key.str(), spelling(node));
            }
        }
        for (const auto& [key, node] : tomlio::tableAt(root, "write")) {
            checkName(node, "type", std::string(key.str()), types_);
            if (!spelling(node).starts_with('/')) tomlio::failAt(node, Message("Expected a type path here."));
            profile.written.emplace(key.str(), spelling(node));
        }
        return profile;
    }

private:
    ProfileRule readRule(const toml::table& table) const {
        auto rule = tomlio::read<ProfileRule>(table, {"when", "set", "read"});
        checkName(table, "type", rule.is, types_);
        checkName(table, "mixture", rule.gas, mixtures_);
        for (std::string& path : rule.paths) {
            path = fmt::format("/{}", fmt::join(split(trimmed(path), '/'), "/"));
            const bool isTile = catalogue_.find(&Catalogue::tiles, rule.is) != nullptr;
            const bool isObject = catalogue_.find(&Catalogue::objects, rule.is) != nullptr;
            if (!rule.is.empty() && !(isUnder(path, "/turf") ? isTile : isObject)) {
                tomlio::failAt(
                    table, Message(R"("{0}" cannot be a "{1}": turfs are tiles, and all else is objects.)",
                                   path, rule.is));
            }
        }
        for (const auto& [variable, node] : tomlio::tableAt(table, "when")) {
            Names& values = rule.conditions.emplace_back(variable.str(), Names()).second;
            if (!node.is_array()) {
                values.push_back(spelling(node));
                continue;
            }
            for (const toml::node& item : *node.as_array()) values.push_back(spelling(item));
        }
        // A rule may match objects of many types, so a value need only fit one field of that name.
        for (const auto& [name, node] : tomlio::tableAt(table, "set")) {
            if (!findField(fields_, name.str()))
                checkName(node, "field", std::string(name.str()), namesOf(fields_));
            const Value value = tomlio::valueOf(node);
            const auto takesIt = [&, key = name.str()](const FieldInfo& field) {
                return field.name == key && field.check(value);
            };
            if (std::ranges::none_of(fields_, takesIt))
                tomlio::failAt(node, checkField(fields_, name.str(), value).error());
            rule.fields.set(name.str(), value);
        }
        for (const auto& [name, node] : tomlio::tableAt(table, "read")) {
            if (!findField(fields_, name.str()))
                checkName(node, "field", std::string(name.str()), namesOf(fields_));
            rule.variables.emplace(name.str(), spelling(node));
        }
        return rule;
    }

    const Catalogue& catalogue_;
    Names types_;
    Names mixtures_;
    std::vector<FieldInfo> fields_;
};

}  // namespace

Result<std::shared_ptr<const Profile>> readProfile(std::string_view text, std::string_view file,
                                                   const Library& library) {
    return attempt(file, [&] {
        const toml::table root = tomlio::parse(text);
        Profile profile = ProfileReader(*library.catalogue).read(root);
        if (!profile.extends.empty()) {
            const auto parent = library.profile(profile.extends);
            if (!parent) tomlio::failAt(*root.get("extends"), parent.error().message);
            profile.inherit(**parent);
        }
        return std::make_shared<const Profile>(std::move(profile));
    });
}

}  // namespace simcore
