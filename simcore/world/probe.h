#pragma once

#include "simcore/atmos/room.h"
#include "simcore/world/frame.h"

namespace simcore {

/// What a probe watches.
struct ProbeTarget {
    enum class Kind : std::uint8_t { Cell, Room, Pipe, Ledger };

    Kind kind = Kind::Cell;
    Cell cell{};
    /// Picks one of several pipes on the cell.
    int layer = Port::everyLayer;
    Account account = Account::Held;

    friend bool operator==(const ProbeTarget&, const ProbeTarget&) = default;
};

/// Reads a target, frame after frame. A room is the cells that air could reach when the reader was made.
class ProbeReader {
public:
    ProbeReader(const ProbeTarget& target, const Frame& frame);

    /// Why there is nothing to read there, if there is not.
    std::optional<Message> problem(const Frame& frame) const;
    /// The ledger has no pressure.
    Reading read(const Frame& frame) const;
    std::span<const Cell> cells() const { return cells_; }

private:
    const Pipes::Network* network(const Frame& frame) const;

    ProbeTarget target_;
    std::vector<Cell> cells_;
};

/// A number that can be taken from a reading.
struct Quantity {
    std::string name;
    std::string label;
    std::string unit;
    std::function<double(const Reading&)> of;

    /// Pressure, temperature, moles and energy, and then each gas's share.
    static std::span<const Quantity> all();
    static std::span<const Quantity> basic() { return all().first(4); }
};

}  // namespace simcore
