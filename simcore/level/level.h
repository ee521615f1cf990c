#pragma once

#include "simcore/level/catalogue.h"
#include "simcore/level/cell_map.h"
#include "simcore/level/dmm_layout.h"
#include "simcore/level/object_map.h"
#include "simcore/level/probe.h"
#include "simcore/level/profile.h"
#include "simcore/level/tiled_map.h"
#include "simcore/score/score.h"

namespace simcore {

inline constexpr int maxLevelSide = 4096;
inline constexpr int maxDecks = 64;
inline constexpr std::size_t maxLevelCells = std::size_t{1} << 25U;
inline constexpr std::size_t maxObjects = 4'000'000;
inline constexpr std::size_t maxLayers = 1024;

/// Why a level cannot have this size, if it cannot.
std::optional<Message> sizeProblem(Extent size);

struct Settings {
    std::string name;
    MixingRule mixing = MixingRule::Interpolated;
    std::string outside = "space";

    double ambiencePeriod = 135;
    double ambienceRadius = 6;
    double cameraBuffer = 2.5;
    bool hasContinuousContacts = true;
    bool takesQuietestVoice = false;

    static Description<Settings> describe();
    friend bool operator==(const Settings&, const Settings&) = default;
};

enum class LayerKind : std::uint8_t { Tiles, Objects, Group, Image };

struct LayerInfo {
    int id = 0;
    std::string name{};
    LayerKind kind = LayerKind::Tiles;
    /// The id of the group that it is in, or 0.
    int group = 0;
    bool visible = true;
    bool locked = false;
    Fields fields{};
    Variables variables{};

    static Description<LayerInfo> describe();
    friend bool operator==(const LayerInfo&, const LayerInfo&) = default;
};

/// A layer runs through all decks.
struct Layer : LayerInfo {
    CellMap<Tile> tiles{};
};

/// What people author. It is a value: a copy is cheap, shares its storage, and may go to another thread.
struct Level {
    /// All space, with one layer of tiles and one of objects.
    static Level blank(Extent size, std::shared_ptr<const Catalogue> builtIn);

    Extent size;
    /// What a native or Tiled file calls the north-west cell of the lowest deck.
    Cell origin{0, 0, 1};
    Settings settings;
    /// One for each deck; may be empty text.
    Names deckNames;
    /// Lowest first.
    std::vector<Layer> layers;
    ObjectMap objects;
    CellMap<Thing> areas;
    /// Replaces the starting gas of the cell's tile kind.
    CellMap<std::optional<GasSpec>> gas;
    /// Painted traits, sorted.
    CellMap<Names> traits;
    /// The keys of findings that are intended, sorted.
    CellMap<Names> accepted;

    Cow<Score> score;
    /// Each has a name of its own.
    Cow<std::vector<Probe>> probes;

    /// Custom properties and foreign data of the whole level.
    Fields fields;
    Cow<Variables> variables;

    Cow<Catalogue> catalogue;
    /// Gives SS13 paths their meaning. May be null.
    std::shared_ptr<const Profile> profile;
    /// Null unless the level came from a `.dmm`.
    std::shared_ptr<const DmmLayout> dmm;
    /// Null unless it has anything from a Tiled map.
    std::shared_ptr<const TiledMap> tiled;
    Cow<TiledIds> tiledIds;
    Cow<Meanings> meanings;

    /// The catalogue name that a thing of a Tiled map stands for. Empty for scenery, and for any other thing.
    std::string meaningOf(const Thing& thing) const;
    /// Whether it is a Tiled tile that lets the tile under it count: scenery, or an object that is no
    /// barrier.
    bool isOverlay(const Tile& tile) const;
    /// The tile that counts at a cell: that of the highest layer that has one, overlays aside.
    const Tile& tileAt(Cell cell) const;
    /// Makes `tile` the one that counts. An empty tile clears every layer.
    void setTile(Cell cell, const Tile& tile);
    /// Puts a new object on the first layer of objects.
    void addObject(ObjectId id, Cell cell, Thing thing);

    /// Null if there is none.
    const Layer* layer(int id) const;
    Layer* layer(int id) { return const_cast<Layer*>(std::as_const(*this).layer(id)); }
    /// The gas of a cell of the outside.
    GasSpec outsideGas() const;
};

/// Calls `visit` with a pointer to each member of `Level` that holds a value for each cell, layers aside.
template <class Visit>
void forEachCellProperty(Visit&& visit) {
    visit(&Level::areas);
    visit(&Level::gas);
    visit(&Level::traits);
    visit(&Level::accepted);
}

}  // namespace simcore
