#include "simcore/formats/catalogue_json.h"

#include "simcore/base/files.h"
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

GameAction readGameAction(const Node& node) {
    auto action = node.read<GameAction>({"parameters"});
    node.forEachItemOf("parameters", [&](const Node& item) {
        FieldInfo parameter = readOwnField(item);
        if (findField(action.parameters, parameter.name))
            item.fail(Message(R"("{0}" is given twice.)", parameter.name));
        action.parameters.push_back(std::move(parameter));
    });
    return action;
}

std::string ownFieldsJson(FieldList fields) {
    Builder list = Builder::list();
    for (const FieldInfo& field : fields) {
        Fields values = fieldDescription().statedValues(field);
        values.set("default", field.initial);
        list.item(json::of(values));
    }
    return list.finish();
}

template <class Entry, class Read>
void readEntries(const Node& node, std::string_view key, std::vector<Entry>& entries, Read read) {
    node.forEachItemOf(key, [&](const Node& item) {
        Entry entry = read(item);
        if (entry.name.empty() || entry.name.starts_with('/'))
            item.fail(Message("A name cannot be empty or start with /."));
        if (std::ranges::contains(entries, entry.name, &Entry::name))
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
            object.memberUnlessEmpty("fields", ownFieldsJson(entry.ownFields))
                .memberUnlessEmpty("defaults", json::of(entry.defaults));
        }
        if constexpr (std::is_same_v<Entry, GameAction>)
            object.memberUnlessEmpty("parameters", ownFieldsJson(entry.parameters));
        list.item(object.finish());
    }
    return list.finish();
}

/// `change` is given each of its own entries' clips that is a file.
void changeClips(Catalogue& catalogue, const std::function<std::string(const std::string&)>& change) {
    const auto visit = [&](std::string& clip) {
        if (!clip.empty() && !clip.starts_with(builtInClip)) clip = change(clip);
    };
    for (AmbienceConfig& config : catalogue.ambience) std::ranges::for_each(config.clips, visit);
    for (GameAction& action : catalogue.actions) visit(action.clip);
    for (AudioMaterial& material : catalogue.audioMaterials) {
        std::ranges::for_each(material.impacts, visit);
        std::ranges::for_each(material.lowImpacts, visit);
        visit(material.slide);
        visit(material.roll);
    }
}

template <class Entry>
void requireEntry(const Node& user, const char* what, const std::string& name, const Catalogue& catalogue,
                  std::vector<Entry> Catalogue::* list) {
    if (!catalogue.find(list, name)) user.fail(unknownName(what, name, catalogue.names(list)));
}

void readLists(const Node& node, const std::filesystem::path& folder, Catalogue& catalogue) {
    readEntries(node, "audio_materials", catalogue.audioMaterials,
                [](const Node& item) { return item.read<AudioMaterial>(); });
    readEntries(node, "materials", catalogue.materials, [&](const Node& item) {
        auto material = item.read<Material>();
        requireEntry(item, "audio material", material.sound, catalogue, &Catalogue::audioMaterials);
        return material;
    });
    readEntries(node, "mixtures", catalogue.mixtures,
                [](const Node& item) { return item.read<NamedMixture>(); });
    readEntries(node, "traits", catalogue.traits, [](const Node& item) { return item.read<Trait>(); });
    readEntries(node, "tiles", catalogue.tiles, [&](const Node& item) {
        auto kind = item.read<TileKind>();
        requireEntry(item, "mixture", kind.gas, catalogue, &Catalogue::mixtures);
        requireEntry(item, "material", kind.material, catalogue, &Catalogue::materials);
        return kind;
    });
    readEntries(node, "objects", catalogue.objects,
                [&](const Node& item) { return readObjectType(item, catalogue); });
    readEntries(node, "ambience", catalogue.ambience,
                [](const Node& item) { return item.read<AmbienceConfig>(); });
    readEntries(node, "actions", catalogue.actions, readGameAction);
    changeClips(catalogue, [&](const std::string& clip) { return wholePath(folder, clip); });
}

}  // namespace

void readCatalogue(const Node& node, const std::filesystem::path& folder, Catalogue& catalogue) {
    node.allowKeys({"shared", "mixtures", "traits", "tiles", "objects", "ambience", "actions",
                    "audio_materials", "materials"});
    if (const auto shared = node.find("shared")) {
        const auto loaded = loadSharedCatalogue(wholePath(folder, shared->text()), catalogue.base);
        if (!loaded) shared->fail(Message("The shared catalogue cannot be read. {0}", loaded.error()));
        catalogue.base = *loaded;
    }
    readLists(node, folder, catalogue);
}

Result<> readCatalogue(std::string_view text, std::string_view file, Catalogue& catalogue) {
    return attempt(file, [&] {
        const json::Document document(text);
        document.root().allowKeys({"mixtures", "traits", "tiles", "objects", "ambience", "actions",
                                   "audio_materials", "materials"});
        readLists(document.root(), std::filesystem::path(file).parent_path(), catalogue);
    });
}

Result<std::shared_ptr<const Catalogue>> loadSharedCatalogue(const std::filesystem::path& path,
                                                             std::shared_ptr<const Catalogue> builtIn) {
    return attempt(path.string(), [&]() -> std::shared_ptr<const Catalogue> {
        auto shared = std::make_shared<Catalogue>();
        shared->base = std::move(builtIn);
        shared->file = wholePath({}, path);
        require(readCatalogue(require(readFile(path)), shared->file, *shared));
        return shared;
    });
}

std::string writeSharedCatalogue(const Catalogue& shared) {
    return catalogueJson(shared, 0, std::filesystem::path(shared.file).parent_path()) + '\n';
}

std::string catalogueJson(const Catalogue& whole, int depth, const std::filesystem::path& folder) {
    const auto relative = [&](const std::string& path) { return pathFrom(folder, path); };
    Catalogue catalogue = whole;
    changeClips(catalogue, relative);
    Builder object = Builder::tallObject(depth);
    if (catalogue.shared()) object.member("shared", json::text(relative(catalogue.shared()->file)));
    return object.memberUnlessEmpty("mixtures", entriesJson(catalogue.mixtures, depth + 1))
        .memberUnlessEmpty("traits", entriesJson(catalogue.traits, depth + 1))
        .memberUnlessEmpty("tiles", entriesJson(catalogue.tiles, depth + 1))
        .memberUnlessEmpty("objects", entriesJson(catalogue.objects, depth + 1))
        .memberUnlessEmpty("ambience", entriesJson(catalogue.ambience, depth + 1))
        .memberUnlessEmpty("audio_materials", entriesJson(catalogue.audioMaterials, depth + 1))
        .memberUnlessEmpty("materials", entriesJson(catalogue.materials, depth + 1))
        .memberUnlessEmpty("actions", entriesJson(catalogue.actions, depth + 1))
        .finish();
}

}  // namespace simcore
