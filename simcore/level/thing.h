#pragma once

#include <algorithm>
#include <optional>

#include "simcore/base/gas.h"
#include "simcore/reflect/description.h"

namespace simcore {

/// Data of a foreign format, kept as bytes and in order. Names may repeat.
struct Variable {
    std::string name;
    std::string bytes;
    friend bool operator==(const Variable&, const Variable&) = default;
};
using Variables = std::vector<Variable>;

/// The last variable of that name, as in the game.
const std::string* findVariable(const Variables& variables, std::string_view name);
void setVariable(Variables& variables, const std::string& name, std::string bytes);
void eraseVariable(Variables& variables, std::string_view name);

/// Goes before the type of an object that was kept beside a foreign map, and whose part in the map has gone.
inline constexpr std::string_view strayMark = "stray:";

/// What a tile, an object or an area is. `type` is a catalogue name, an area's name, or a foreign
/// format's own name such as an SS13 path. It is empty for nothing at all.
struct Thing {
    std::string type{};
    Fields fields{};
    Variables variables{};
    Names traits{};

    bool isPath() const { return type.starts_with('/'); }
    /// A foreign format's own names have a slash or a colon. They need not be in any catalogue.
    bool isForeign() const {
        return std::ranges::any_of(type, [](char letter) { return letter == '/' || letter == ':'; });
    }
    bool isTiled() const { return !isPath() && isForeign() && !type.starts_with(strayMark); }
    friend bool operator==(const Thing&, const Thing&) = default;
};

struct Tile {
    Thing top{};
    /// Turfs of a `.dmm` that lie under the top one, lowest first.
    std::vector<Thing> beneath{};
    friend bool operator==(const Tile&, const Tile&) = default;
};

struct Object {
    ObjectId id = ObjectId::None;
    Cell cell{};
    /// From the cell's centre, in cells.
    Vec2 offset{};
    int layer = 0;
    Thing thing{};
    friend bool operator==(const Object&, const Object&) = default;
};

/// A random id, so that objects made on two branches do not collide when those are merged.
ObjectId newObjectId();

/// The gas in one cell, as people state it.
struct GasSpec {
    std::array<double, gasCount> moles{};
    double temperature = roomTemperature;

    Mixture mixture() const;
    static Description<GasSpec> describe();
    friend bool operator==(const GasSpec&, const GasSpec&) = default;
};

inline constexpr double maxMoles = 1e8;
inline constexpr double maxTemperature = 1e5;

std::uint64_t contentHash(const Thing& thing);
std::uint64_t contentHash(const Tile& tile);
std::uint64_t contentHash(const Names& names);
std::uint64_t contentHash(const std::optional<GasSpec>& gas);
inline std::uint64_t contentHash(const std::string& text) {
    return TextHash()(text);
}

/// Puts a name into a sorted list, or takes it out.
void setMember(Names& names, const std::string& name, bool isMember);

}  // namespace simcore
