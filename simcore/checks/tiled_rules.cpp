#include <filesystem>

#include "simcore/checks/rules.h"

namespace simcore {

namespace {

std::optional<Message> meaningProblem(const std::string& name, const Catalogue& catalogue) {
    if (name.empty() || catalogue.find(&Catalogue::tiles, name) || catalogue.find(&Catalogue::objects, name))
        return std::nullopt;
    Names known = catalogue.names(&Catalogue::tiles);
    std::ranges::copy(catalogue.names(&Catalogue::objects), std::back_inserter(known));
    return unknownName("type", name, known);
}

/// Whether it has Tiled's tiles, and none of its tiles stands for anything yet.
bool isAllScenery(const Site& site) {
    bool hasScenery = false;
    for (const Layer& layer : site.level.layers) {
        for (std::uint32_t i = 1; i < layer.tiles.valueCount(); ++i) {
            const Role& role = site.roles.ofTile(layer.tiles.value(i));
            if (role.known) return false;
            hasScenery = hasScenery || role.isTiled;
        }
    }
    return hasScenery;
}

void checkImage(const TiledImage& image, const Tileset& tileset, Findings& findings) {
    std::error_code missing;
    if (image.file.empty() || std::filesystem::is_regular_file(image.file, missing)) return;
    findings.push_back(
        {.code = "missing_tileset",
         .message = Message(R"(The tileset "{0}" has lost its picture {1}.)", tileset.key, image.file),
         .subject = std::filesystem::path(image.file).filename().string()});
}

}  // namespace

void checkProperties(const Site& site, const ObjectRole& placed, Findings& findings) {
    const Object& object = placed.object;
    const auto report = [&](const Message& problem, const std::string& subject) {
        findings.push_back({"bad_property", Severity::Warning, object.cell,
                            Message("A property of {0} has no effect. {1}", object.thing.type, problem),
                            subject, object.id});
    };
    if (const std::string* name = site.level.tiled->variableOf(object.thing, tiled::meaningVariable)) {
        if (const auto problem = meaningProblem(site.level.meaningOf(object.thing), *site.level.catalogue))
            report(*problem, *name);
    }
    if (!placed.role.known) return;
    for (const Variable& variable : site.level.tiled->propertiesOf(object.thing)) {
        const std::string name(tiled::typeAndNameOf(variable.name).second);
        if (!placed.role.fields.find(name) || object.thing.fields.find(name)) continue;
        const std::vector<FieldInfo> fields = site.level.catalogue->fieldsOf(*placed.role.type);
        if (!tiled::fieldValueOf(variable, *findField(fields, name)))
            report(Message(R"("{0}" cannot be "{1}".)", name, variable.bytes), name);
    }
}

void checkTilesets(const Site& site, const LevelNotes& /*notes*/, Findings& findings) {
    if (!site.level.tiled) return;
    if (isAllScenery(site)) {
        std::erase_if(findings, [](const Finding& finding) { return finding.code == "leak"; });
        findings.push_back(
            {.code = "no_walls",
             .severity = Severity::Note,
             .message = Message(
                 "No tile is a wall yet. Pick tiles in the Tilesets panel, and say what they stand for.")});
    }
    for (const Tileset& tileset : site.level.tiled->tilesets) {
        if (tileset.problem)
            findings.push_back(
                {.code = "missing_tileset",
                 .message =
                     Message("A tileset cannot be read, so its tiles have no pictures or properties. {0}",
                             *tileset.problem),
                 .subject = tileset.key});
        checkImage(tileset.sheet, tileset, findings);
        for (const auto& [id, entry] : tileset.entries) {
            checkImage(entry.image, tileset, findings);
            const std::string type = tileset.typeOf(id);
            if (const auto problem =
                    meaningProblem(site.level.meaningOf({.type = type}), *site.level.catalogue))
                findings.push_back(
                    {.code = "bad_property",
                     .message = Message("A property of {0} has no effect. {1}", type, *problem),
                     .subject = type});
        }
    }
    for (const auto& [type, model] : site.level.tiled->templates) {
        if (model.type.empty())
            findings.push_back({.code = "missing_tileset",
                                .message = Message("The template {0} cannot be read.",
                                                   type.substr(tiled::templateMark.size())),
                                .subject = type});
    }
}

}  // namespace simcore
