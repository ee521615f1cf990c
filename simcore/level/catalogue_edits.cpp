#include "simcore/level/catalogue_edits.h"

#include <set>

#include "simcore/score/score_edits.h"

namespace simcore {

namespace {

/// Is given each name that something uses, with the key of its list, and may change it.
using NameVisit = std::function<void(std::string_view list, std::string& name)>;

void visitNames(Fields& values, FieldList fields, const NameVisit& visit) {
    for (const FieldInfo& field : fields) {
        const Value* held = field.refersTo.empty() ? nullptr : values.find(field.name);
        if (!held) continue;
        Value value = *held;
        if (auto* one = std::get_if<std::string>(&value)) visit(field.refersTo, *one);
        if (auto* many = std::get_if<Names>(&value)) {
            for (std::string& name : *many) visit(field.refersTo, name);
        }
        values.set(field.name, std::move(value));
    }
}

/// Remembers each type's fields, as a level has many objects of few types.
class ThingNames {
public:
    explicit ThingNames(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    void visit(Thing& thing, Holder holder, const NameVisit& visit) {
        const bool isObject = holder.kind == Holder::Kind::Object;
        if (isObject && !thing.fields.empty()) visitNames(thing.fields, fieldsOf(thing.type), visit);
        if (isObject || holder.kind == Holder::Kind::Tile) visit(isObject ? "objects" : "tiles", thing.type);
        for (std::string& trait : thing.traits) visit("traits", trait);
    }

    ThingTest uses(const CatalogueList& list, const std::string& name) {
        return [this, &list, &name](const Thing& thing, Holder holder) {
            Thing copy{.type = thing.type, .fields = thing.fields, .traits = thing.traits};
            bool isUsed = false;
            visit(copy, holder, [&](std::string_view key, std::string& used) {
                isUsed = isUsed || (key == list.key && used == name);
            });
            return isUsed;
        };
    }

private:
    FieldList fieldsOf(const std::string& name) {
        const auto [entry, isNew] = fields_.try_emplace(name);
        if (!isNew) return entry->second;
        const ObjectType* type = catalogue_.find(&Catalogue::objects, name);
        // Any container of a foreign map may have been given items.
        ObjectType foreign;
        foreign.holdsItems = true;
        foreign.behaviour = "part";
        foreign.plumbing = Plumbing::Tank;
        return entry->second = catalogue_.fieldsOf(type ? *type : foreign);
    }

    Catalogue catalogue_;
    TextMap<std::vector<FieldInfo>> fields_;
};

void visitNames(Catalogue& catalogue, const CatalogueList& list, const std::string& name,
                const NameVisit& visit) {
    CatalogueEntry& entry = list.edit(catalogue, name, nullptr);
    Fields values = list.values(entry);
    visitNames(values, list.fields(), visit);
    list.assign(entry, values);
    if (list.key != "objects") return;
    auto& type = static_cast<ObjectType&>(entry);
    visitNames(type.defaults, catalogue.fieldsOf(type), visit);
}

/// Calls `visit` on copies of the entries that are not built in, and on the settings.
void visitUsers(
    const Level& level,
    const std::function<void(const Message& user, std::string_view list, const std::string& name)>& visit) {
    for (const CatalogueList* list : CatalogueList::all()) {
        for (const std::string& name : list->names(*level.catalogue)) {
            if (homeOf(*level.catalogue, *list, name) == Home::BuiltIn) continue;
            Catalogue copy;
            copy.base = level.catalogue->builtIn();
            list->edit(copy, name, list->find(*level.catalogue, name));
            visitNames(copy, *list, name, [&](std::string_view key, std::string& used) {
                visit(Message(R"({0} "{1}")", phrase(list->label), name), key, used);
            });
        }
    }
    Fields settings = described<Settings>().values(level.settings);
    visitNames(settings, described<Settings>().fields(), [&](std::string_view key, std::string& used) {
        visit(Message("The level's settings"), key, used);
    });
}

void editHome(Level& level, Home home, const std::function<void(Catalogue&)>& change) {
    Catalogue& own = level.catalogue.edit();
    if (home == Home::Level || !own.shared()) {
        change(own);
        return;
    }
    auto shared = std::make_shared<Catalogue>(*own.base);
    change(*shared);
    own.base = std::move(shared);
}

void renameUses(Level& level, const CatalogueList& list, const std::string& from, const std::string& to) {
    const NameVisit rename = [&](std::string_view key, std::string& name) {
        if (key == list.key && name == from) name = to;
    };
    ThingNames names(*level.catalogue);
    changeThings(level, names.uses(list, from), [&](Thing& thing, Holder holder) {
        names.visit(thing, holder, rename);
        if (std::ranges::contains(thing.traits, to)) setMember(thing.traits, to, true);
    });
    for (const Home home : {Home::Shared, Home::Level}) {
        editHome(level, home, [&](Catalogue& catalogue) {
            for (const CatalogueList* each : CatalogueList::all()) {
                for (const CatalogueEntry* entry : each->own(catalogue))
                    visitNames(catalogue, *each, entry->name, rename);
            }
        });
    }
    Fields settings = described<Settings>().values(level.settings);
    visitNames(settings, described<Settings>().fields(), rename);
    described<Settings>().assign(level.settings, settings);
    for (const auto& [type, name] : Meanings(*level.meanings)) {
        if (name == from && (list.key == "tiles" || list.key == "objects")) level.meanings.edit()[type] = to;
    }
    if (!level.score) return;
    // The station's actions name tiles and objects by a parameter "type".
    const auto namesType = [&](const Cue& cue) {
        return (list.key == "tiles"
                    ? cue.action == "set_tile"
                    : list.key == "objects" && (cue.action == "place" || cue.action == "remove")) &&
               cue.arguments.get<std::string>("type") && *cue.arguments.get<std::string>("type") == from;
    };
    changeCues(
        level.score.edit(),
        [&](int, const Cue& cue) { return list.key == "actions" ? cue.action == from : namesType(cue); },
        [&](Cue& cue) {
            if (list.key == "actions") {
                cue.action = to;
            } else {
                cue.arguments.set("type", to);
            }
        });
}

Fields thoseThatFit(const Fields& values, FieldList fields) {
    Fields fitting;
    for (const auto& [name, value] : values) {
        if (auto checked = checkField(fields, name, value)) fitting.set(name, std::move(*checked));
    }
    return fitting;
}

void conformObjects(Level& level) {
    const auto hasFields = [](const Thing& thing, Holder holder) {
        return holder.kind == Holder::Kind::Object && !thing.fields.empty();
    };
    const Cow<Catalogue> catalogue = level.catalogue;
    std::set<std::uint64_t> fitting;
    changeThings(
        level,
        [&](const Thing& thing, Holder holder) {
            if (!hasFields(thing, holder) || fitting.contains(contentHash(thing))) return false;
            Thing copy = thing;
            conform(copy, *catalogue);
            if (copy == thing) fitting.insert(contentHash(thing));
            return copy != thing;
        },
        [&](Thing& thing, Holder) { conform(thing, *catalogue); });
}

}  // namespace

Home homeOf(const Catalogue& catalogue, const CatalogueList& list, std::string_view name) {
    if (list.owns(catalogue, name)) return Home::Level;
    return catalogue.shared() && list.owns(*catalogue.shared(), name) ? Home::Shared : Home::BuiltIn;
}

std::optional<Message> nameProblem(const Catalogue& catalogue, const CatalogueList& list,
                                   std::string_view name) {
    if (name.empty() || name.find_first_of("/:,") != std::string_view::npos)
        return Message("A name cannot be empty, or have a slash, colon or comma.");
    if (std::ranges::contains(list.names(catalogue), name))
        return Message(R"(The name "{0}" is taken.)", name);
    return std::nullopt;
}

void addEntry(Level& level, const CatalogueList& list, const std::string& name, const CatalogueEntry* model) {
    // It may be one that `model` points into that is edited.
    const Cow<Catalogue> keepsModel = level.catalogue;
    editHome(level, Home::Shared,
             [&](Catalogue& catalogue) { list.edit(catalogue, name, model).formerly.clear(); });
}

void changeEntry(Level& level, const CatalogueList& list, const std::string& name,
                 const std::function<void(CatalogueEntry&)>& change) {
    const Cow<Catalogue> before = level.catalogue;
    editHome(level, homeOf(*before, list, name), [&](Catalogue& catalogue) {
        CatalogueEntry& entry = list.edit(catalogue, name, list.find(*before, name));
        change(entry);
        if (list.key != "objects") return;
        auto& type = static_cast<ObjectType&>(entry);
        // A built-in field that it has gained takes the place of an own one of the same name.
        const std::vector<FieldInfo> own = std::exchange(type.ownFields, {});
        const Fields defaults = std::exchange(type.defaults, {});
        for (const FieldInfo& field : own) {
            if (!findField(catalogue.fieldsOf(type), field.name)) type.ownFields.push_back(field);
        }
        type.defaults = thoseThatFit(defaults, catalogue.fieldsOf(type));
    });
    if (list.key == "objects") conformObjects(level);
}

void renameEntry(Level& level, const CatalogueList& list, const std::string& from, const std::string& to) {
    const Home home = homeOf(*level.catalogue, list, from);
    renameUses(level, list, from, to);
    editHome(level, home, [&](Catalogue& catalogue) {
        CatalogueEntry& entry = list.edit(catalogue, from, nullptr);
        entry.name = to;
        std::erase(entry.formerly, to);
        if (home == Home::Shared) entry.formerly.push_back(from);
    });
}

void removeEntry(Level& level, const CatalogueList& list, const std::string& name) {
    editHome(level, homeOf(*level.catalogue, list, name),
             [&](Catalogue& catalogue) { list.erase(catalogue, name); });
    if (list.key == "objects") conformObjects(level);
}

Uses usesOf(const Level& level, const CatalogueList& list, const std::string& name) {
    ThingNames names(*level.catalogue);
    Uses uses{.things = findThings(level, names.uses(list, name)), .others = {}};
    visitUsers(level, [&](const Message& user, std::string_view key, const std::string& used) {
        if (key == list.key && used == name) uses.others.push_back(user);
    });
    for (const auto& [type, meaning] : *level.meanings) {
        if (meaning == name && (list.key == "tiles" || list.key == "objects"))
            uses.others.emplace_back(R"(The tile "{0}")", type);
    }
    for (const Cow<Track>& track : level.score->tracks) {
        const auto fires = [&](const Cow<Measure>& measure) {
            return std::ranges::contains(measure->cues, name, &Cue::action);
        };
        if (list.key == "actions" && std::ranges::any_of(track->measures, fires))
            uses.others.emplace_back(R"(The track "{0}")", track->name);
    }
    return uses;
}

void followRenames(Level& level) {
    const Cow<Catalogue> catalogue = level.catalogue;
    for (const CatalogueList* list : CatalogueList::all()) {
        for (const std::string& name : list->names(*catalogue)) {
            for (const std::string& former : list->find(*catalogue, name)->formerly) {
                if (list->find(*catalogue, former)->name == name) renameUses(level, *list, former, name);
            }
        }
    }
}

void shareCatalogue(Level& level, const std::string& file) {
    unshareCatalogue(level);
    auto shared = std::make_shared<Catalogue>(*std::exchange(level.catalogue, {}));
    shared->file = file;
    level.catalogue.edit().base = std::move(shared);
}

void unshareCatalogue(Level& level) {
    const Cow<Catalogue> before = std::exchange(level.catalogue, {});
    level.catalogue.edit().base = before->builtIn();
    for (const CatalogueList* list : CatalogueList::all()) {
        for (const std::string& name : list->names(*before)) {
            if (homeOf(*before, *list, name) != Home::BuiltIn)
                list->edit(level.catalogue.edit(), name, list->find(*before, name));
        }
    }
}

void useSharedCatalogue(Level& level, std::shared_ptr<const Catalogue> shared) {
    const Level before = level;
    level.catalogue.edit().base = std::move(shared);
    importEntries(level.catalogue.edit(), *before.catalogue, before);
    followRenames(level);
    conformObjects(level);
}

void importEntries(Catalogue& to, const Catalogue& from, const Level& user) {
    std::set<std::pair<std::string, std::string>> seen;
    const NameVisit import = [&](std::string_view key, std::string& name) {
        if (!seen.emplace(key, name).second) return;
        const CatalogueList& list = CatalogueList::named(key);
        const CatalogueEntry* entry = list.find(to, name) ? nullptr : list.find(from, name);
        if (entry) list.edit(to, name, entry);
    };
    ThingNames names(from);
    const auto visit = [&](const Thing& thing, Holder holder) {
        Thing copy{.type = thing.type, .fields = thing.fields, .traits = thing.traits};
        names.visit(copy, holder, import);
    };
    for (const FoundThings::Group& group : findThings(user, [](const Thing&, Holder holder) {
                                               return holder.kind == Holder::Kind::Tile;
                                           }).groups)
        visit(group.thing, group.holder);
    findThings(user, [&](const Thing& thing, Holder holder) {
        if (holder.kind != Holder::Kind::Tile) visit(thing, holder);
        return false;
    });
    std::string outside = user.settings.outside;
    import("mixtures", outside);
    // Those that came may name others, which come in the next round.
    for (std::size_t count = 0; std::exchange(count, seen.size()) != seen.size();) {
        Catalogue users = to;
        for (const CatalogueList* list : CatalogueList::all()) {
            for (const CatalogueEntry* entry : list->own(users))
                visitNames(users, *list, entry->name, import);
        }
    }
}

void conform(Thing& object, const Catalogue& catalogue) {
    const ObjectType* type =
        object.fields.empty() ? nullptr : catalogue.find(&Catalogue::objects, object.type);
    if (type) object.fields = thoseThatFit(object.fields, catalogue.fieldsOf(*type));
}

}  // namespace simcore
