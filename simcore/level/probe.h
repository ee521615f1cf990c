#pragma once

#include "simcore/base/ledger.h"
#include "simcore/base/port.h"
#include "simcore/reflect/description.h"

namespace simcore {

/// Something whose air is measured. It never affects a world.
struct Probe {
    enum class Kind : std::uint8_t { Cell, Room, Area, Pipe, Ledger };

    std::string name{};
    Kind kind = Kind::Cell;
    Cell cell{};
    /// Picks one of several pipes on the cell.
    int layer = Port::everyLayer;
    /// The name of an area.
    std::string area{};
    Account account = Account::Held;
    std::string colour = "#ff9f43";

    bool hasCell() const { return kind != Kind::Area && kind != Kind::Ledger; }
    bool measuresTheSameAs(const Probe& other) const {
        return std::tie(kind, cell, layer, area, account) ==
               std::tie(other.kind, other.cell, other.layer, other.area, other.account);
    }
    static Description<Probe> describe();
    friend bool operator==(const Probe&, const Probe&) = default;
};

/// Bright on the map and on either theme, and distinct with the common kinds of colour blindness.
inline constexpr std::array<const char*, 8> probeColours{"#ff9f43", "#3fa9f5", "#e86fb5", "#2fbf8f",
                                                         "#c9b421", "#a58cf5", "#e0604f", "#45c8d0"};

/// The one of those that is least used.
const char* freeColour(std::span<const Probe> probes);

}  // namespace simcore
