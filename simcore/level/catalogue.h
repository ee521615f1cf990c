#pragma once

#include <memory>

#include "simcore/base/passage.h"
#include "simcore/level/fitting.h"
#include "simcore/level/thing.h"
#include "simcore/reflect/action.h"

namespace simcore {

struct CatalogueEntry {
    std::string name;
    std::string label;
    std::string help;
    std::string colour = "#9aa4b2";
    friend bool operator==(const CatalogueEntry&, const CatalogueEntry&) = default;
};

struct TileKind : CatalogueEntry {
    std::string sprite = "floor";
    Medium medium = Medium::Air;
    bool sealedBelow = true;
    std::string gas = "air";
    Names traits;

    static Description<TileKind> describe();
    friend bool operator==(const TileKind&, const TileKind&) = default;
};

enum class Barrier : std::uint8_t { None, Cell, Face };

struct ObjectType : CatalogueEntry {
    std::string group = "Objects";
    std::string sprite = "marker";
    int height = 50;
    Barrier barrier = Barrier::None;
    Plumbing plumbing = Plumbing::None;
    std::string behaviour;
    Names traits;
    /// Fields that only the user's own game reads.
    std::vector<FieldInfo> ownFields;
    /// Replace the defaults of any of its fields.
    Fields defaults;

    static Description<ObjectType> describe();
    friend bool operator==(const ObjectType&, const ObjectType&) = default;
};

struct Trait : CatalogueEntry {
    static Description<Trait> describe();
    friend bool operator==(const Trait&, const Trait&) = default;
};

struct NamedMixture : CatalogueEntry {
    GasSpec gas;

    static Description<NamedMixture> describe();
    friend bool operator==(const NamedMixture&, const NamedMixture&) = default;
};

/// The fields that every object has.
struct Placement {
    std::string name;
    Face facing = Face::South;

    static Description<Placement> describe();
};

/// Those that a barrier across a cell has as well.
struct Span {
    int east = 1;
    int north = 1;

    static constexpr int longest = 4;
    static Description<Span> describe();
};

/// What levels are made of. A level's own catalogue has the built-in one as its `base`; where both
/// have a name, the level's entry counts.
struct Catalogue {
    std::shared_ptr<const Catalogue> base;
    std::vector<TileKind> tiles;
    std::vector<ObjectType> objects;
    std::vector<Trait> traits;
    std::vector<NamedMixture> mixtures;
    std::vector<std::shared_ptr<const Behaviour>> behaviours;

    /// `find(&Catalogue::tiles, "wall")`; null if there is none.
    template <class Entry>
    const Entry* find(std::vector<Entry> Catalogue::* list, std::string_view name) const {
        const auto found = std::ranges::find(this->*list, name, &Entry::name);
        if (found != (this->*list).end()) return &*found;
        return base ? base->find(list, name) : nullptr;
    }

    /// Those of the base first.
    template <class Entry>
    Names names(std::vector<Entry> Catalogue::* list) const {
        Names all = base ? base->names(list) : Names();
        for (const Entry& entry : this->*list) {
            if (std::ranges::find(all, entry.name) == all.end()) all.push_back(entry.name);
        }
        return all;
    }

    const Behaviour* behaviour(std::string_view name) const;
    /// Every field of such an object, with the type's own defaults.
    std::vector<FieldInfo> fieldsOf(const ObjectType& type) const;

    friend bool operator==(const Catalogue&, const Catalogue&) = default;
};

}  // namespace simcore
