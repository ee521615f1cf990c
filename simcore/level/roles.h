#pragma once

#include <functional>
#include <map>

#include "simcore/level/level.h"

namespace simcore {

/// What the catalogue and the profile say about a type of thing.
struct Role {
    /// For a tile; never null for one.
    const TileKind* kind = nullptr;
    /// For an object; never null for one.
    const ObjectType* type = nullptr;
    /// False for a type that neither knows. Such a thing gets a stand-in `kind` or `type`.
    bool known = false;
    std::string colour;
    Names traits;
    /// For a tile: before its own variables.
    const NamedMixture* gas = nullptr;
    /// For an object: every field, before its own values.
    Fields fields;
    Fitting fitting;
    /// The picture of a thing of a Tiled map.
    TiledTile picture;
    /// Whether it is of a Tiled map, which says how it looks.
    bool isTiled = false;
    /// For an object: the fields that its variables set, each with the variable's name.
    std::vector<std::pair<FieldInfo, std::string>> variables;
};

/// An object together with its role.
class ObjectRole {
public:
    ObjectRole(const Object& object, const Role& role, const Catalogue& catalogue)
        : object(object), role(role), catalogue_(catalogue) {}

    /// The value that counts. `T{}` if the object has no such field.
    template <class T>
    const T& field(std::string_view name) const {
        const T* value = object.thing.fields.get<T>(name);
        if (!value) value = role.fields.get<T>(name);
        return value ? *value : *Cow<T>();
    }
    /// Every field. Unlike `field`, this also has those that SS13 variables set.
    Fields fields() const;
    /// What `fields` would be if the object had none of its own.
    Fields defaults() const;
    std::vector<Port> ports() const;
    Face facing() const;
    Span span() const;
    /// The faces of its cell that it closes to air. An object whose `open` field is set closes none.
    FaceSet closedFaces() const;
    /// Those that it closes when it is shut.
    FaceSet barredFaces() const;

    const Object& object;
    const Role& role;

private:
    const Catalogue& catalogue_;
};

/// Derives roles, and remembers them. It serves any level that `suits` it, on one thread at a time.
/// References that it returns live as long as it does.
class Roles {
public:
    explicit Roles(const Level& level)
        : catalogue_(level.catalogue),
          profile_(level.profile),
          tiled_(level.tiled),
          meanings_(level.meanings) {}

    bool suits(const Level& level) const {
        return catalogue_.shares(level.catalogue) && profile_ == level.profile && tiled_ == level.tiled &&
               meanings_.shares(level.meanings);
    }

    const Role& ofTile(const Tile& tile) { return resolve(tiles_, tile.top); }
    const Role& ofTileThing(const Thing& top) { return resolve(tiles_, top); }
    const Role& ofArea(const Thing& area) { return resolve(areas_, area); }
    const Role& ofObject(const Thing& thing) { return resolve(objects_, thing); }
    ObjectRole of(const Object& object) { return {object, resolve(objects_, object.thing), *catalogue_}; }

    GasSpec startingGas(const Level& level, Cell cell);
    /// Of the tile, painted on it, and of the objects there; sorted.
    Names traitsAt(const Level& level, Cell cell);

    /// The cells on which the trait is painted, or whose tile or area has it.
    CellMask cellsMarked(const Level& level, Cell chunk, std::string_view trait);
    /// Calls `visit(index, tile, role)` for each cell of a chunk, with the tile that counts there.
    template <class Visit>
    void forEachTileIn(const Level& level, Cell chunk, Visit&& visit) {
        std::array<const Tile*, chunkCells> tiles{};
        tiles.fill(&*Cow<Tile>());
        for (const Layer& layer : level.layers) {
            const auto& indices = layer.tiles.chunk(chunk);
            bool isOverlay = false;
            for (int i = 0; i < chunkCells && layer.kind == LayerKind::Tiles; ++i) {
                if (indices[i] == 0) continue;
                const Tile& tile = layer.tiles.value(indices[i]);
                if (tiled_ && (i == 0 || indices[i] != indices[i - 1])) isOverlay = level.isOverlay(tile);
                if (!isOverlay || tiles[i]->top.type.empty()) tiles[i] = &tile;
            }
        }
        const Role* role = nullptr;
        for (int i = 0; i < chunkCells; ++i) {
            if (i == 0 || tiles[i] != tiles[i - 1]) role = &ofTile(*tiles[i]);
            visit(i, *tiles[i], *role);
        }
    }
    /// Calls `visit` for each object and each cell of the chunk that it covers.
    void forEachObjectOver(const Level& level, Cell chunk,
                           const std::function<void(const ObjectRole&, Cell)>& visit);
    /// The objects that close faces of a cell, or would if they were shut.
    std::vector<Object> barriersAt(const Level& level, Cell cell);
    /// Cells past the level's edge are outside.
    Passages survey(const Level& level, Cell chunk);

    /// Null for a level that has none.
    const Profile* profile() const { return profile_.get(); }

private:
    using Rules = std::vector<const ProfileRule*>;
    struct TypeRoles {
        /// The rules whose paths match. Those without conditions always apply.
        Rules candidates;
        const Role* withoutVariables = nullptr;
        /// For each choice of the candidates that has been met.
        std::vector<std::pair<const Rules*, const Role*>> byRules;
    };
    struct Cache {
        TextMap<TypeRoles> byType;
        /// By catalogue name, or else by the rules that match: many paths share a role.
        std::map<std::pair<std::string, Rules>, Role> roles;
        /// By type, meaning and properties.
        std::unordered_map<std::uint64_t, Role> tiled;
    };

    const Role& resolve(Cache& cache, const Thing& thing);
    const Role& resolveTiled(Cache& cache, const Thing& thing);
    Role derive(const Cache& cache, const Thing& thing, std::span<const ProfileRule* const> rules) const;

    Cow<Catalogue> catalogue_;
    std::shared_ptr<const Profile> profile_;
    std::shared_ptr<const TiledMap> tiled_;
    Cow<Meanings> meanings_;
    Cache tiles_;
    Cache objects_;
    Cache areas_;
    /// Scratch space.
    Rules matching_;
};

/// The name that a mapper gave it, in a field or a foreign variable. May be empty.
std::string givenName(const Thing& thing);
/// What users call an area: its given name, or else its type.
std::string areaName(const Thing& area);

}  // namespace simcore
