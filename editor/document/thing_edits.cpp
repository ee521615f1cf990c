#include "editor/document/thing_edits.h"

#include "simcore/formats/dmm_variables.h"

namespace bulkhead {

const FieldInfo& facingField() {
    return *findField(described<Placement>().fields(), "facing");
}

void setField(Thing& thing, Roles& roles, const std::string& name, const Value& value) {
    thing.fields.erase(name);
    Fields defaults = roles.of({.thing = thing}).defaults();
    defaults.set("name", givenName(thing));
    if (!defaults.find(name) || *defaults.find(name) == value) return;
    if (thing.isPath() && roles.profile()) {
        // A variable that says the old value must not be left behind, to be shown or found.
        Thing stated = thing;
        stateAsVariable(stated, roles, name, value);
        if (stated != thing && stated.variables.size() <= thing.variables.size()) {
            thing = std::move(stated);
            return;
        }
    }
    thing.fields.set(name, value);
}

void setFacing(Thing& thing, Roles& roles, Face facing) {
    setField(thing, roles, "facing", toValue(facing, facingField()));
}

void rename(Thing& thing, Holder::Kind kind, const std::string& name, Roles& roles) {
    if (kind == Holder::Kind::Object) {
        setField(thing, roles, "name", name);
    } else if (thing.isPath()) {
        stateAsVariable(thing, roles, "name", name);
    } else if (kind == Holder::Kind::Area && !name.empty() && !name.starts_with('/')) {
        thing.type = name;
    }
}

std::function<void(Thing&)> onceForEachKind(std::function<void(Thing&)> edit) {
    return
        [edit = std::move(edit), results = std::unordered_map<std::uint64_t, Thing>()](Thing& thing) mutable {
            const auto [entry, isNew] = results.try_emplace(contentHash(thing), thing);
            if (isNew) edit(entry->second);
            thing = entry->second;
        };
}

}  // namespace bulkhead
