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
    /// What it was called before. Other levels that share its file may still say so.
    Names formerly;
    friend bool operator==(const CatalogueEntry&, const CatalogueEntry&) = default;
};

struct TileKind : CatalogueEntry {
    std::string sprite = "floor";
    Medium medium = Medium::Air;
    bool sealedBelow = true;
    bool seeThrough = false;
    bool isUnderfloor = false;
    std::string gas = "air";
    std::string material = "metal";
    bool bearsBodies = true;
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
    bool isOpaque = false;
    bool coversFloor = false;
    bool hasFront = true;
    bool holdsItems = false;
    bool stopsBodies = true;
    bool mayStack = false;
    bool isMob = false;
    bool takesPipes = false;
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

/// When a sound of the surroundings may play.
struct AmbienceConfig : CatalogueEntry {
    bool isEnabled = true;
    Names traits;
    /// Each is `builtin:NAME`, or a file's whole path.
    Names clips;
    Names tiles;
    bool needsUnderfloor = false;
    bool onlyMainStation = false;
    bool onlyTileChecks = false;
    int priority = 0;

    static Description<AmbienceConfig> describe();
    friend bool operator==(const AmbienceConfig&, const AmbienceConfig&) = default;
};

/// What parts, floors and walls are made of.
struct Material : CatalogueEntry {
    double friction = 0.5;
    double bounce = 0.1;
    std::string sound = "metal";

    static Description<Material> describe();
    friend bool operator==(const Material&, const Material&) = default;
};

/// What a material sounds like.
struct AudioMaterial : CatalogueEntry {
    Names impacts;
    Names lowImpacts;
    double lowBelow = 0.8;
    std::string slide;
    std::string roll;
    double plainMass = 20;
    double volume = 1;

    /// 1 at its plain mass, and half that at 32 times as much.
    double pitchFor(double mass) const;
    const Names& impactsAt(double pitch) const {
        return pitch < lowBelow && !lowImpacts.empty() ? lowImpacts : impacts;
    }
    static Description<AudioMaterial> describe();
    friend bool operator==(const AudioMaterial&, const AudioMaterial&) = default;
};

/// An action that only the user's own game performs. It is scheduled and exported like any other.
struct GameAction : CatalogueEntry {
    /// The object types that have it. With none, every target has.
    Names types;
    std::string clip;
    std::vector<FieldInfo> parameters;

    /// `type` is null for the station.
    bool suits(const ObjectType* type) const {
        return types.empty() || (type && std::ranges::contains(types, type->name));
    }
    ActionInfo info() const { return {name, label.empty() ? name : label, help, parameters}; }
    static Description<GameAction> describe();
    friend bool operator==(const GameAction&, const GameAction&) = default;
};

inline constexpr std::string_view builtInClip = "builtin:";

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

    int count() const { return east * north; }
    /// One of the cells that an object at `corner` covers.
    Cell cellAt(Cell corner, int index) const { return corner + Cell{index % east, -(index / east), 0}; }
    static Description<Span> describe();
};

/// What levels are made of. A level's own catalogue has a shared one as its `base`, if it uses one, and
/// then the built-in one. Where two have a name, the entry nearest the level counts.
struct Catalogue {
    std::shared_ptr<const Catalogue> base;
    /// The whole path of a shared catalogue. Empty for the others.
    std::string file;
    std::vector<TileKind> tiles;
    std::vector<ObjectType> objects;
    std::vector<Trait> traits;
    std::vector<NamedMixture> mixtures;
    std::vector<AmbienceConfig> ambience;
    std::vector<GameAction> actions;
    std::vector<AudioMaterial> audioMaterials;
    std::vector<Material> materials;
    std::vector<std::shared_ptr<const Behaviour>> behaviours;
    /// Only the built-in catalogue has these.
    std::vector<ActionInfo> stationActions;

    /// `find(&Catalogue::tiles, "wall")`; null if there is none.
    template <class Entry>
    const Entry* find(std::vector<Entry> Catalogue::* list, std::string_view name) const {
        const auto found = std::ranges::find(this->*list, name, &Entry::name);
        if (found != (this->*list).end()) return &*found;
        if (const Entry* inherited = base ? base->find(list, name) : nullptr) return inherited;
        const auto renamed = std::ranges::find_if(
            this->*list, [&](const Entry& entry) { return std::ranges::contains(entry.formerly, name); });
        return renamed == (this->*list).end() ? nullptr : &*renamed;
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
    /// The object type that a Tiled tile with this meaning stands for. Null if it means a tile kind, or
    /// nothing.
    const ObjectType* objectMeant(std::string_view meaning) const {
        return meaning.empty() || find(&Catalogue::tiles, meaning) ? nullptr
                                                                   : find(&Catalogue::objects, meaning);
    }
    /// Every field of such an object, with the type's own defaults.
    std::vector<FieldInfo> fieldsOf(const ObjectType& type) const;

    /// `fields`, with this catalogue's names as the choices of those that refer to it.
    std::vector<FieldInfo> withChoices(FieldList fields) const;
    /// Null unless `base` is a shared catalogue.
    const Catalogue* shared() const { return base && !base->file.empty() ? base.get() : nullptr; }
    const std::shared_ptr<const Catalogue>& builtIn() const { return shared() ? base->base : base; }

    friend bool operator==(const Catalogue& a, const Catalogue& b);
};

}  // namespace simcore
