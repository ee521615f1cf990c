#include <unordered_set>

#include "simcore/checks/rules.h"

namespace simcore {

namespace {

void checkDuplicates(const Site& site, const Object& object, const ObjectType& type, ChunkNotes& notes) {
    const auto isTwin = [&](const Object& other) {
        return other.thing == object.thing && other.offset == object.offset;
    };
    const std::span<const Object> stack = site.level.objects.at(object.cell);
    if (type.mayStack || stack.size() == 1 || &*std::ranges::find_if(stack, isTwin) != &object) return;
    std::vector<ObjectId> copies;
    for (const Object& other : stack) {
        if (&other != &object && isTwin(other)) copies.push_back(other.id);
    }
    if (copies.empty()) return;
    const auto removeCopies = [copies, cell = object.cell](Level& level) {
        for (const ObjectId id : copies) level.objects.remove(id, cell);
    };
    notes.ofObjects.push_back(
        {"duplicate", Severity::Warning, object.cell,
         Message("{0} is on this tile {1} times.", nameOfThing(object.thing, type), copies.size() + 1),
         object.thing.type, copies.back(), Finding::Fix{Message("Keep one"), removeCopies}});
}

void noteLinks(const ObjectRole& placed, ChunkNotes& notes) {
    const Object& object = placed.object;
    for (const auto& [name, value] : object.thing.fields) {
        const auto* target = std::get_if<ObjectId>(&value);
        if (target && *target != ObjectId::None)
            notes.links.push_back({object.id, object.cell, name, *target});
    }
    if (placed.role.type->behaviour != "airlock_controller") return;
    for (const char* needed : {"inner_door", "outer_door", "inner_vent"}) {
        if (placed.field<ObjectId>(needed) == ObjectId::None)
            notes.links.push_back({object.id, object.cell, needed, ObjectId::None});
    }
}

}  // namespace

Message nameOfThing(const Thing& thing, const CatalogueEntry& type) {
    if (thing.isForeign()) return Message("{0}", thing.type);
    return phrase(type.label.empty() ? type.name : type.label);
}

void checkObjects(const Site& site, Cell chunk, ChunkNotes& notes) {
    notes.ofObjects.clear();
    notes.links.clear();
    for (const Object& object : site.level.objects.inChunk(chunk)) {
        const ObjectRole placed = site.roles.of(object);
        checkDuplicates(site, object, *placed.role.type, notes);
        noteLinks(placed, notes);
        if (site.level.tiled) checkProperties(site, placed, notes.ofObjects);
        if (!object.thing.type.starts_with(strayMark)) continue;
        notes.ofObjects.push_back(
            {"stray", Severity::Warning, object.cell,
             Message("Another program has moved or removed the {0} that was here. This marker keeps what "
                     "Bulkhead knew of it.",
                     object.thing.type.substr(strayMark.size())),
             object.thing.type, object.id,
             Finding::Fix{Message("Remove it"), [id = object.id, cell = object.cell](Level& level) {
                              level.objects.remove(id, cell);
                          }}});
    }
}

void checkLinks(const Site& site, const LevelNotes& notes, Findings& findings) {
    std::unordered_set<ObjectId> missing;
    for (const auto& [chunk, own] : notes) {
        for (const Link& link : own.links) missing.insert(link.target);
    }
    if (missing.empty()) return;
    site.level.objects.forEach([&](const Object& object) { missing.erase(object.id); });
    for (const auto& [chunk, own] : notes) {
        for (const Link& link : own.links) {
            if (!missing.contains(link.target)) continue;
            const Thing& thing = site.level.objects.find(link.owner, link.cell)->thing;
            const Message name = nameOfThing(thing, *site.roles.ofObject(thing).type);
            findings.push_back(
                {"no_target", Severity::Warning, link.cell,
                 link.target == ObjectId::None
                     ? Message(R"({0} cannot act, as "{1}" is not linked.)", name, link.field)
                     : Message(R"({0} acts on "{1}", which is no longer in the level.)", name, link.field),
                 link.field, link.owner});
        }
    }
}

}  // namespace simcore
