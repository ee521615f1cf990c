#include "editor/document/search.h"

#include "editor/document/turning.h"
#include "editor/document/values.h"
#include "simcore/formats/dmm.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

namespace {

const Role* roleOf(const Thing& thing, Holder holder, Roles& roles) {
    if (holder.kind == Holder::Kind::Object) return &roles.ofObject(thing);
    return holder.kind == Holder::Kind::Tile ? &roles.ofTileThing(thing) : nullptr;
}

/// Whether a path may stand for that kind of thing.
bool suitsPath(const std::string& path, Holder::Kind kind) {
    if (!isTypePath(path)) return false;
    if (isUnder(path, "/turf")) return kind == Holder::Kind::Tile;
    return kind == (isUnder(path, "/area") ? Holder::Kind::Area : Holder::Kind::Object);
}

}  // namespace

Search::Search(By by, const QString& text) : by_(by), wanted_(text.trimmed()) {
    if (by == By::Field) {
        field_ = text.section('=', 0, 0).trimmed().toStdString();
        wanted_ = text.section('=', 1).trimmed();
    }
    const bool isQuoted = wanted_.size() > 1 && wanted_.startsWith('"') && wanted_.endsWith('"');
    if (isQuoted) wanted_ = wanted_.mid(1, wanted_.size() - 2);
    isWhole_ = isQuoted || by == By::Field;
    number_ = typedNumber(wanted_);
}

bool Search::fits(std::string_view text) const {
    if (text.empty()) return false;
    if (const auto known = fitting_.find(text); known != fitting_.end()) return known->second;
    const bool fits = isWhole_ ? toQt(text).compare(wanted_, Qt::CaseInsensitive) == 0
                               : toQt(text).contains(wanted_, Qt::CaseInsensitive);
    return fitting_.emplace(text, fits).first->second;
}

bool Search::hasField(const Thing& thing, const Role* role) const {
    if (const std::string* bytes = findVariable(thing.variables, field_))
        return wanted_.isEmpty() || fits(*bytes) ||
               (bytes->starts_with('"') && fits(bytes->substr(1, bytes->size() - 2)));
    const Value* value = thing.fields.find(field_);
    if (!value && role) value = role->fields.find(field_);
    if (!value || wanted_.isEmpty()) return value != nullptr;
    return std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, Names>) {
                return std::ranges::any_of(held, [&](const std::string& name) { return fits(name); });
            } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, std::int64_t>) {
                return number_ == static_cast<double>(held);
            } else if constexpr (std::is_same_v<T, bool>) {
                return fits(held ? "true" : "false");
            } else if constexpr (std::is_same_v<T, std::string>) {
                return fits(held);
            } else {
                return false;
            }
        },
        *value);
}

bool Search::matches(const Thing& thing, Holder holder, Roles& roles) const {
    if (by_ == By::Field ? field_.empty() : wanted_.isEmpty()) return false;
    if (by_ == By::Name) return fits(holder.kind == Holder::Kind::Area ? areaName(thing) : givenName(thing));
    if (by_ == By::Type && fits(thing.type)) return true;
    const Role* role = roleOf(thing, holder, roles);
    if (by_ == By::Field) return hasField(thing, role);
    const auto anyFits = [&](const Names& names) {
        return std::ranges::any_of(names, [&](const std::string& name) { return fits(name); });
    };
    if (by_ == By::Trait) return anyFits(thing.traits) || (role && anyFits(role->traits));
    if (!role || !role->known) return false;
    const CatalogueEntry& entry = role->kind ? static_cast<const CatalogueEntry&>(*role->kind) : *role->type;
    return fits(entry.name) || fits(entry.label) || fits(translated(entry.label));
}

FoundThings Search::find(const Level& level, const Reach& reach) const {
    return findThings(level, [&](const Thing& thing, Holder holder) {
        return matches(thing, holder, reach.roles()) && reach.shows(thing, holder);
    });
}

ThingTest Search::editable(const Reach& reach) const {
    return [this, &reach](const Thing& thing, Holder holder) {
        return matches(thing, holder, reach.roles()) && reach.mayEdit(thing, holder);
    };
}

void Search::replaceField(Thing& thing, Holder holder, const QString& text, const Level& level, Roles& roles,
                          const Coordinates& coordinates) const {
    if (findVariable(thing.variables, field_)) {
        const auto problem = valueProblem(text.toStdString());
        if (!problem) setVariable(thing.variables, field_, text.toStdString());
        if (problem) refusal_ = toQt(*problem);
        return;
    }
    const bool isObject = holder.kind == Holder::Kind::Object;
    const std::vector<FieldInfo> fields =
        isObject ? level.catalogue->fieldsOf(*roles.ofObject(thing).type) : std::vector<FieldInfo>();
    const FieldInfo* described = findField(fields, field_);
    const auto value = parseValue(
        text, described ? *described : FieldInfo{.name = field_, .initial = *thing.fields.find(field_)},
        coordinates);
    if (!value) {
        refusal_ = toQt(value.error());
    } else if (described) {
        setField(thing, roles, field_, *value);
    } else {
        thing.fields.set(field_, *value);
    }
}

QString Search::replaceAll(Level& level, const Reach& reach, const QString& text,
                           const Coordinates& coordinates) const {
    const Cow<Catalogue> catalogue = level.catalogue;
    const std::string plain = text.toStdString();
    const std::string trait = entryCalled(*catalogue, "traits", text);
    const std::array types{entryCalled(*catalogue, "tiles", text), entryCalled(*catalogue, "objects", text)};
    if (by_ == By::Trait && trait.empty()) return QObject::tr("There is no trait %1.").arg(text);
    refusal_.clear();
    const auto replace = [&](Thing& thing, Holder holder) {
        if (by_ == By::Field) {
            replaceField(thing, holder, text, level, reach.roles(), coordinates);
        } else if (by_ == By::Trait) {
            if (std::erase_if(thing.traits, [&](const std::string& own) { return fits(own); }) > 0) {
                setMember(thing.traits, trait, true);
            } else {
                refusal_ = QObject::tr("Some have the trait from their type. Change that in the catalogue.");
            }
        } else if (by_ == By::Name) {
            rename(thing, holder.kind, plain, reach.roles());
        } else if (suitsPath(plain, holder.kind)) {
            thing.type = plain;
        } else if (const auto kind = static_cast<std::size_t>(holder.kind);
                   kind < types.size() && !types[kind].empty()) {
            // What its old type said of its facing must not be lost.
            const Face facing = reach.roles().of({.thing = thing}).facing();
            thing.type = types[kind];
            conform(thing, *catalogue);
            if (holder.kind == Holder::Kind::Object) setFacing(thing, reach.roles(), facing);
        } else {
            refusal_ =
                QObject::tr("%1 is no type that can take the place of %2.").arg(text, toQt(thing.type));
        }
    };
    // Many things are alike, and working out a replacement costs more than remembering it.
    std::unordered_map<std::uint64_t, Thing> replaced;
    changeThings(level, editable(reach), [&](Thing& thing, Holder holder) {
        const auto [entry, isNew] =
            replaced.try_emplace(Hasher().add(contentHash(thing)).add(holder.kind).value(), thing);
        if (isNew) replace(entry->second, holder);
        thing = entry->second;
    });
    return refusal_;
}

void Search::deleteAll(Level& level, const Reach& reach) const {
    changeThings(level, editable(reach), [&](Thing& thing, Holder holder) {
        if (holder.kind == Holder::Kind::PaintedTraits) {
            std::erase_if(thing.traits, [&](const std::string& trait) { return fits(trait); });
        } else {
            thing = {};
        }
    });
}

}  // namespace bulkhead
