#include "app/cli/command.h"
#include "simcore/formats/json_text.h"
#include "simcore/formats/native.h"
#include "simcore/level/catalogue_list.h"

namespace bulkhead::cli {

namespace {

Json ref(const char* name) {
    return {{"$ref", fmt::format("#/$defs/{}", name)}};
}
Json typed(const char* type) {
    return {{"type", type}};
}
Json listOf(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}
Json mapOf(const Json& value) {
    return {{"type", "object"}, {"additionalProperties", value}};
}
Json anyOf(std::initializer_list<Json> forms) {
    return {{"anyOf", Json::array_t(forms)}};
}

Json tupleOf(const Json& item, int count) {
    return {{"type", "array"}, {"items", item}, {"minItems", count}, {"maxItems", count}};
}

/// With just these keys.
Json record(const Json& properties, const Names& required = {}) {
    return {{"type", "object"},
            {"properties", properties},
            {"required", required},
            {"additionalProperties", false}};
}

Json wrapped(const char* key, const Json& value) {
    return record(Json::object({{key, value}}), {key});
}

Json schemaOf(const FieldInfo& field) {
    const std::array forms{
        typed("boolean"), typed("integer"), typed("number"), ref("text"),
        ref("vector"),    ref("tile"),      ref("link"),     anyOf({ref("names"), ref("text")})};
    Json schema = forms.at(field.initial.index());
    if (field.type() == FieldType::Text && field.refersTo.empty() && !field.choices.empty())
        schema = {{"enum", field.choices}};
    if (field.min != FieldInfo().min) schema["minimum"] = field.min;
    if (field.max != FieldInfo().max) schema["maximum"] = field.max;
    if (!field.help.empty())
        schema["description"] =
            field.unit.empty() ? field.help : fmt::format("{} In {}.", field.help, field.unit);
    if (!field.required) schema["default"] = Json::parse(json::of(field.initial));
    return schema;
}

Json recordOf(FieldList fields, const Json& others = Json::object()) {
    Json properties = Json::object();
    Names required;
    for (const FieldInfo& field : fields) {
        properties[field.name] = schemaOf(field);
        if (field.required) required.push_back(field.name);
    }
    properties.update(others);
    return record(properties, required);
}

Json thingWith(const Json& others, Names required = {}) {
    Json properties{
        {"type", ref("text")}, {"fields", ref("fields")}, {"vars", ref("vars")}, {"traits", ref("names")}};
    properties.update(others);
    required.emplace_back("type");
    return record(properties, required);
}

Json catalogueSchema() {
    Json lists{{"shared", ref("text")}};
    for (const CatalogueList* list : CatalogueList::all()) {
        Json others = Json::object();
        if (list->key == "objects")
            others = {{"fields", listOf(typed("object"))}, {"defaults", ref("fields")}};
        if (list->key == "actions") others["parameters"] = listOf(typed("object"));
        lists[list->key] = listOf(recordOf(list->fields(), others));
    }
    return record(lists);
}

Json scoreSchema() {
    const Json whole = typed("integer");
    const Json cue = record({{"tick", whole},
                             {"action", ref("text")},
                             {"args", ref("fields")},
                             {"note", record({{"pitch", whole}, {"velocity", whole}, {"ticks", whole}})}},
                            {"action"});
    const Json track = recordOf(described<TrackInfo>().fields(),
                                {{"start", whole}, {"measures", ref("names")}, {"pitches", mapOf(cue)}});
    return recordOf(
        described<ScoreInfo>().fields(),
        {{"tempos", listOf(recordOf(described<Tempo>().fields()))},
         {"meters", listOf(recordOf(described<Meter>().fields()))},
         {"markers", listOf(recordOf(described<Marker>().fields()))},
         {"tracks", listOf(track)},
         {"measures", listOf(record({{"name", ref("text")}, {"actions", listOf(cue)}}, {"name"}))}});
}

/// The fields of a built-in type are described, and others allowed, as a level's catalogue can add to them.
Json objectSchema(const Catalogue& catalogue) {
    Json object = thingWith({{"id", ref("id")},
                             {"at", tupleOf(typed("integer"), 2)},
                             {"layer", typed("integer")},
                             {"offset", tupleOf(typed("number"), 2)}},
                            {"id", "at", "layer"});
    for (const ObjectType& type : catalogue.objects) {
        if (type.behaviour.empty() && type.plumbing == Plumbing::None) continue;
        const Json fields{{"properties", recordOf(catalogue.fieldsOf(type))["properties"]}};
        object["allOf"].push_back({{"if", {{"properties", {{"type", {{"const", type.name}}}}}}},
                                   {"then", {{"properties", {{"fields", fields}}}}}});
    }
    return object;
}

Json definitions(const Catalogue& catalogue) {
    const Json value = anyOf({typed("boolean"), typed("number"), ref("text"), ref("names"), ref("vector"),
                              ref("tile"), ref("link")});
    return {{"text", anyOf({typed("string"), wrapped("latin1", typed("string"))})},
            {"names", listOf(ref("text"))},
            {"id", {{"type", "string"}, {"pattern", "^[0-9a-fA-F]{1,16}$"}}},
            {"vector", wrapped("vector", tupleOf(typed("number"), 2))},
            {"tile", wrapped("tile", tupleOf(typed("integer"), 3))},
            {"link", wrapped("object", ref("id"))},
            {"fields", anyOf({mapOf(value), listOf(record({{"name", ref("text")}, {"value", value}}))})},
            {"vars", listOf(tupleOf(ref("text"), 2))},
            {"rows", listOf(typed("string"))},
            {"thing", thingWith(Json::object())},
            {"object", objectSchema(catalogue)}};
}

Status schema(const Call& call) {
    const Json legend = record({{"tiles", mapOf(thingWith({{"beneath", listOf(ref("thing"))}}))},
                                {"areas", mapOf(ref("thing"))},
                                {"gas", mapOf(recordOf(described<GasSpec>().fields()))},
                                {"traits", mapOf(ref("names"))},
                                {"accepted", mapOf(ref("names"))}});
    const Json deck = record({{"name", ref("text")},
                              {"tiles", mapOf(ref("rows"))},
                              {"areas", ref("rows")},
                              {"gas", ref("rows")},
                              {"traits", ref("rows")},
                              {"accepted", ref("rows")},
                              {"objects", listOf(ref("object"))}});
    Json root{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Bulkhead level"}};
    root.update(
        record({{"format", {{"const", "bulkhead"}}},
                {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", nativeVersion}}},
                {"size", tupleOf({{"type", "integer"}, {"minimum", 1}, {"maximum", maxLevelSide}}, 2)},
                {"origin", tupleOf(typed("integer"), 2)},
                {"settings", recordOf(described<Settings>().fields())},
                {"fields", ref("fields")},
                {"vars", ref("vars")},
                {"catalogue", catalogueSchema()},
                {"profile", ref("text")},
                {"layers", listOf(recordOf(described<LayerInfo>().fields(),
                                           {{"fields", ref("fields")}, {"vars", ref("vars")}}))},
                {"legend", legend},
                {"decks", listOf(deck)},
                {"score", scoreSchema()},
                {"probes", listOf(recordOf(described<Probe>().fields()))},
                {"dmm", typed("object")},
                {"tiled", typed("object")},
                {"meanings", {{"type", "object"}, {"additionalProperties", typed("string")}}}},
               {"format", "version", "size", "layers", "legend", "decks"}));
    root["$defs"] = definitions(*call.library.catalogue);
    call.answer(root, dump(root, 1) + '\n');
    return Status::Fine;
}

}  // namespace

Command schemaCommand() {
    return {"schema", "Print the JSON Schema of .bulkhead files.", {}, {}, schema};
}

}  // namespace bulkhead::cli
