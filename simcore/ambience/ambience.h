#pragma once

#include "simcore/ambience/tracker.h"

namespace simcore {

/// Marks what is not part of the main station. It counts where it is painted, or is on the tile or the area.
inline constexpr std::string_view offStationTrait = "off_station";

/// How one config fares at one place.
struct Chance {
    const AmbienceConfig* config = nullptr;
    /// That it is the one to play at a check.
    double probability = 0;
    /// Why it cannot trigger there, if it cannot.
    std::optional<Message> failure{};
};

/// Judges a level's ambience configs. All three arguments must outlive it, and the tracker be up to date.
class Ambience {
public:
    /// For each cell: 0 for silence, or 1 more than the place of a config in `configs`.
    using Winners = std::array<std::uint16_t, chunkCells>;

    Ambience(const Level& level, Roles& roles, const Tracker& tracker);

    static std::vector<const AmbienceConfig*> configsOf(const Catalogue& catalogue);

    /// One for each config, in the catalogue's order.
    std::vector<Chance> chancesAt(Cell cell) const;
    /// For each config, the cells of the chunk on which it triggers. Nobody stands in a wall.
    std::vector<CellMask> triggersIn(Cell chunk) const;
    /// The likeliest config of each cell.
    Winners winnersIn(Cell chunk) const;

private:
    struct Footing;
    enum class Hurdle : std::uint8_t { None, Disabled, OffStation, Covered, WrongTile };

    std::array<Footing, chunkCells> footingsIn(Cell chunk) const;
    static Hurdle tileChecks(const AmbienceConfig& config, const Footing& footing);

    const Level& level_;
    Roles& roles_;
    const Tracker& tracker_;
    std::vector<const AmbienceConfig*> configs_;
    Disc disc_;
};

struct AmbientSound {
    const AmbienceConfig* config = nullptr;
    /// Empty if the config has none.
    std::string clip;
};

/// Picks by the chances, with `random` as any 64 well-mixed bits. Nothing where no config triggers.
std::optional<AmbientSound> drawSound(std::span<const Chance> chances, std::uint64_t random);

}  // namespace simcore
