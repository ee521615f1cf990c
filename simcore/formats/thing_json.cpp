#include "simcore/formats/thing_json.h"

namespace simcore {

using json::Builder;
using json::Node;

Builder& addThing(Builder& object, const Thing& thing) {
    object.member("type", json::text(thing.type));
    if (!thing.fields.empty()) object.member("fields", json::of(thing.fields));
    if (!thing.variables.empty()) object.member("vars", json::of(thing.variables));
    if (!thing.traits.empty()) object.member("traits", json::of(Value(thing.traits)));
    return object;
}

std::string jsonOf(const Thing& thing) {
    Builder object = Builder::object();
    return addThing(object, thing).finish();
}

std::string jsonOf(const Tile& tile) {
    Builder object = Builder::object();
    Builder beneath = Builder::list();
    for (const Thing& thing : tile.beneath) beneath.item(jsonOf(thing));
    return addThing(object, tile.top).memberUnlessEmpty("beneath", beneath.finish()).finish();
}

Thing thingIn(const Node& node) {
    Thing thing{.type = node.at("type").text()};
    if (const auto fields = node.find("fields")) thing.fields = fields->fields();
    if (const auto variables = node.find("vars")) thing.variables = variables->variables();
    if (const auto traits = node.find("traits")) thing.traits = traits->texts();
    return thing;
}

Thing readThing(const Node& node) {
    node.allowKeys({"type", "fields", "vars", "traits"});
    return thingIn(node);
}

Tile readTile(const Node& node) {
    node.allowKeys({"type", "fields", "vars", "traits", "beneath"});
    Tile tile{.top = thingIn(node)};
    node.forEachItemOf("beneath", [&](const Node& item) { tile.beneath.push_back(readThing(item)); });
    return tile;
}

}  // namespace simcore
