#pragma once

#include <map>

#include "simcore/level/catalogue.h"

namespace simcore {

/// The types and variables that keep what a Tiled file says.
///
/// A tile's type is `TILESET:ID`. An object's is that, `template:PATH` or `shape:KIND`. An attribute is the
/// variable `@NAME`, and a property is `TYPE:NAME`, such as `bool:open`.
namespace tiled {

inline constexpr std::string_view templateMark = "template:";
inline constexpr std::string_view shapeMark = "shape:";
inline constexpr const char* flipVariable = "tiled:flip";
/// What an instance of a template has in place of the template's tile or shape.
inline constexpr const char* tileVariable = "tiled:tile";
inline constexpr const char* shapeVariable = "tiled:shape";
/// From an object's position to its centre, where files that may change have a say in that.
inline constexpr const char* anchorVariable = "tiled:anchor";
/// The property that names a catalogue entry.
inline constexpr const char* meaningVariable = "string:bulkhead";
inline constexpr std::array<std::string_view, 7> propertyTypes{"string", "int",  "float", "bool",
                                                               "color",  "file", "object"};

/// As in the top bits of a tile's number. The diagonal flip comes first.
enum Flip : std::uint8_t { Hexagonal = 1, Diagonal = 2, Vertical = 4, Horizontal = 8 };
inline constexpr unsigned flipShift = 28;
unsigned flipsOf(const Thing& thing);
void setFlips(Thing& thing, unsigned flips);

/// No variable of an SS13 atom is.
bool isOwnVariable(std::string_view name);
/// The two halves of a property's variable name. Both are empty for any other variable.
std::pair<std::string_view, std::string_view> typeAndNameOf(std::string_view variable);
/// Nothing if the property does not fit the field.
std::optional<Value> fieldValueOf(const Variable& property, const FieldInfo& field);
/// Those of `fields` that the properties set.
Fields fieldsFrom(const Variables& variables, FieldList fields);

}  // namespace tiled

struct TiledImage {
    /// The whole path.
    std::string file{};
    /// The colour that is drawn as clear, as `RRGGBB`.
    std::string clearColour{};
    /// The part of the file. A width of 0 means all of it.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct Tileset {
    struct Entry {
        /// Only in a collection of images.
        TiledImage image;
        /// Its class and properties.
        Variables variables;
        /// The first frame of its animation.
        std::optional<std::uint32_t> frame;
    };

    /// What the types of its tiles start with. No two of a map have the same.
    std::string key;
    /// The whole path of an external one.
    std::string file;
    /// Why that could not be read, if it could not.
    std::optional<Error> problem;
    /// 0 for one that only a template uses.
    std::uint32_t firstId = 0;
    int count = 0;
    int tileWidth = 1;
    int tileHeight = 1;
    int margin = 0;
    int spacing = 0;
    /// In pixels.
    Vec2 offset;
    /// Where a tile object's position lies in its picture, from 0, 0 at the top left to 1, 1.
    Vec2 alignment{0, 1};
    bool fitsGrid = false;
    bool keepsAspect = false;
    TiledImage sheet;
    std::map<std::uint32_t, Entry> entries;

    std::string typeOf(std::uint32_t id) const { return fmt::format("{}:{}", key, id); }
};

struct TiledTile {
    const Tileset* tileset = nullptr;
    std::uint32_t id = 0;

    explicit operator bool() const { return tileset != nullptr; }
    /// Blank if the tileset says nothing of it.
    const Tileset::Entry& entry() const;
};

/// An object's outline, in pixels.
struct TiledBox {
    Vec2 size;
    /// Clockwise about the position, in degrees.
    double rotation = 0;
    /// From the object's position to the top left of the box, before it is turned.
    Vec2 corner;

    /// From the position to the centre.
    Vec2 toCentre() const;
};

/// From the type of a Tiled tile to the catalogue name that a mapper picked for it. An empty name is scenery.
using Meanings = std::map<std::string, std::string, std::less<>>;

/// What a Tiled map has beside its layers.
struct TiledMap {
    /// The map's XML without the layers, as it is written back.
    std::string head;
    /// The whole path of the folder that the paths in `head` and in variables start from.
    std::string folder;
    bool hasCrLf = false;
    /// The ids of its objects in the file's order, unless that is rising on every layer.
    std::vector<std::uint32_t> order;

    // The rest follows from `head` and the files that it names.
    int tileWidth = 32;
    int tileHeight = 32;
    bool isInfinite = false;
    bool drawsLeftward = false;
    bool drawsUpward = false;
    std::string background;
    std::vector<Tileset> tilesets;
    TextMap<Thing> templates;

    TiledTile tileOfType(std::string_view type) const;
    // These also ask its template.
    TiledTile tileOf(const Thing& thing) const;
    /// `rectangle`, `ellipse`, `capsule`, `point`, `polygon`, `polyline` or `text`.
    std::string_view shapeOf(const Thing& thing) const;
    const std::string* variableOf(const Thing& thing, std::string_view name) const;
    double numberOf(const Thing& thing, std::string_view name, double fallback = 0) const;
    std::vector<Vec2> pointsOf(const Thing& thing) const;
    TiledBox boxOf(const Thing& thing) const;
    /// Null if it has none, or that could not be read.
    const Thing* templateOf(const Thing& thing) const;

    /// The catalogue name that it is given by its own property or class, else by a pick, else by its tile's
    /// property or class. Empty for scenery. Only a property can give a name that the catalogue lacks.
    std::string meaningOf(const Thing& thing, const Meanings& picks, const Catalogue& catalogue) const;
    /// Its tile's, its template's and its own, so that the last of a name counts.
    Variables propertiesOf(const Thing& thing) const;
};

/// The ids that objects made in the editor were given in a Tiled file.
using TiledIds = std::unordered_map<ObjectId, std::uint32_t>;

}  // namespace simcore
