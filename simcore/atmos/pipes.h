#pragma once

#include <span>

#include "simcore/base/chunk_table.h"
#include "simcore/base/hash.h"
#include "simcore/base/port.h"

namespace simcore {

/// All pipe networks and their gas. Each network is one well-mixed volume. It is a value: a copy
/// shares the layout and may go to another thread.
class Pipes {
public:
    /// Names a segment: one port of one object.
    struct Key {
        Cell cell;
        std::uint64_t owner = 0;
        int port = 0;
        friend auto operator<=>(const Key&, const Key&) = default;
    };

    struct Segment {
        Key key;
        Port port;
        int network = 0;
    };

    struct Network {
        Mixture gas;
        /// 0 for a number that is not in use.
        double litres = 0;
        /// The least difference that bursts one of its segments.
        double weakest = 0;
        Cow<std::vector<Key>> members;
        /// The cells of its burst segments.
        Cow<std::vector<Cell>> leaks;

        double pressure() const { return litres > 0 ? gas.pressure(litres) : 0; }
    };

    struct Change {
        std::vector<Key> removed;
        std::vector<Segment> added;
    };

    struct Outcome {
        /// The share of its network that each removed segment held.
        std::vector<std::pair<Cell, Mixture>> released;
        /// What the added ones started with.
        Mixture brought;
    };

    /// Forms, splits and merges networks, at the cost of those that the change touches. Gas is divided
    /// by volume. A segment that is both removed and added keeps its gas, unless it is to start with other.
    Outcome apply(const Change& change);

    std::span<const Segment> at(Cell cell) const;
    std::span<const Segment> inChunk(Cell chunk) const { return *segments_.at(chunk); }
    /// Null if there is none.
    const Segment* find(const Key& key) const;
    /// The sides on which it is joined to another.
    FaceSet joinedSides(const Segment& segment) const;

    /// Counts changes of layout, after which networks have other numbers.
    std::uint64_t version() const { return version_; }
    std::span<const Network> networks() const { return networks_; }
    Mixture& gasOf(int network) { return networks_[network].gas; }
    Mixture total() const;
    void hashInto(Hasher& hasher) const;

private:
    class Rebuild;

    ChunkTable<std::vector<Segment>> segments_;
    std::vector<Network> networks_;
    std::vector<int> unusedNumbers_;
    std::uint64_t version_ = 0;
};

}  // namespace simcore
