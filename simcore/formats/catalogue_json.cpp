#include "simcore/formats/catalogue_json.h"

#include "simcore/formats/json_node.h"
#include "simcore/formats/json_text.h"

namespace simcore {
namespace {

using json::Builder;
using json::Node;

const Description<FieldInfo>& fieldDescription() {
    static const auto description = Description<FieldInfo>()
                                        .field(&FieldInfo::name, {.name = "name", .required = true})
                                        .field(&FieldInfo::label, {.name = "label"})
                                        .field(&FieldInfo::help, {.name = "help"})
                                        .field(&FieldInfo::unit, {.name = "unit"})
                                        .field(&FieldInfo::min, {.name = "min"})
                                        .field(&FieldInfo::max, {.name = "max"})
                                        .field(&FieldInfo::choices, {.name = "choices"});
    return description;
}

FieldInfo readOwnField(const Node& node) {
    FieldInfo field = fieldDescription().make(node.checked(fieldDescription().fields(), {"default"}));
    field.initial = node.at("default").value();
    if (const auto fitting = field.check(field.initial); !fitting) node.fail(fitting.error());
    return field;
}

ObjectType readObjectType(const Node& node, const Catalogue& catalogue) {
    auto type = node.read<ObjectType>({"fields", "defaults"});
    if (!type.behaviour.empty() && !catalogue.behaviour(type.behaviour)) {
        node.at("behaviour").fail(Message(R"(There is no behaviour "{0}".)", type.behaviour));
    }
    node.forEachItemOf("fields", [&](const Node& item) {
        FieldInfo field = readOwnField(item);
        if (findField(catalogue.fieldsOf(type), field.name))
            item.fail(Message(R"("{0}" is given twice.)", field.name));
        type.ownFields.push_back(std::move(field));
    });
    if (const auto defaults = node.find("defaults"))
        type.defaults = defaults->checked(catalogue.fieldsOf(type));
    return type;
}

template <class Entry, class Read>
void readEntries(const Node& node, std::string_view key, std::vector<Entry>& entries, Read read) {
    node.forEachItemOf(key, [&](const Node& item) {
        Entry entry = read(item);
        if (entry.name.empty() || entry.name.starts_with('/'))
            item.fail(Message("A name cannot be empty or start with /."));
        if (std::ranges::count(entries, entry.name, &Entry::name) > 0)
            item.fail(Message(R"("{0}" is given twice.)", entry.name));
        entries.push_back(std::move(entry));
    });
}

template <class Entry>
std::string entriesJson(const std::vector<Entry>& entries, int depth) {
    Builder list = Builder::tallList(depth);
    for (const Entry& entry : entries) {
        Builder object = Builder::object().members(entry);
        if constexpr (std::is_same_v<Entry, ObjectType>) {
            Builder fields = Builder::list();
            for (const FieldInfo& field : entry.ownFields) {
                Fields values = fieldDescription().statedValues(field);
                values.set("default", field.initial);
                fields.item(json::of(values));
            }
            object.memberUnlessEmpty("fields", fields.finish())
                .memberUnlessEmpty("defaults", json::of(entry.defaults));
        }
        list.item(object.finish());
    }
    return list.finish();
}

}  // namespace

void readCatalogue(const Node& node, Catalogue& catalogue) {
    node.allowKeys({"mixtures", "traits", "tiles", "objects"});
    readEntries(node, "mixtures", catalogue.mixtures,
                [](const Node& item) { return item.read<NamedMixture>(); });
    readEntries(node, "traits", catalogue.traits, [](const Node& item) { return item.read<Trait>(); });
    readEntries(node, "tiles", catalogue.tiles, [&](const Node& item) {
        auto kind = item.read<TileKind>();
        if (!catalogue.find(&Catalogue::mixtures, kind.gas)) {
            item.fail(unknownName("mixture", kind.gas, catalogue.names(&Catalogue::mixtures)));
        }
        return kind;
    });
    readEntries(node, "objects", catalogue.objects,
                [&](const Node& item) { return readObjectType(item, catalogue); });
}

Result<> readCatalogue(std::string_view text, std::string_view file, Catalogue& catalogue) {
    return attempt(file, [&] { readCatalogue(json::Document(text).root(), catalogue); });
}

std::string catalogueJson(const Catalogue& catalogue, int depth) {
    return Builder::tallObject(depth)
        .memberUnlessEmpty("mixtures", entriesJson(catalogue.mixtures, depth + 1))
        .memberUnlessEmpty("traits", entriesJson(catalogue.traits, depth + 1))
        .memberUnlessEmpty("tiles", entriesJson(catalogue.tiles, depth + 1))
        .memberUnlessEmpty("objects", entriesJson(catalogue.objects, depth + 1))
        .finish();
}

}  // namespace simcore
