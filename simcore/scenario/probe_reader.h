#pragma once

#include "simcore/atmos/room.h"
#include "simcore/world/frame.h"

namespace simcore {

/// Reads a probe, frame after frame. A room is the cells that air could reach in the frame that the reader
/// was made with.
class ProbeReader {
public:
    ProbeReader(Probe probe, const Frame& frame);

    const Probe& probe() const { return probe_; }
    /// Why there is nothing to read there, if there is not.
    std::optional<Message> problem(const Frame& frame) const;
    /// The ledger has no pressure.
    Reading read(const Frame& frame) const;
    std::span<const Cell> cells() const { return cells_; }

private:
    const Pipes::Network* network(const Frame& frame) const;

    Probe probe_;
    std::vector<Cell> cells_;
};

}  // namespace simcore
