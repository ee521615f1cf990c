#pragma once

#include <set>

#include "simcore/level/roles.h"
#include "simcore/vision/shadowcast.h"

namespace simcore {

/// The fields of a camera that decide what it sees.
struct Lens {
    bool on = true;
    int range = 7;
    Names networks{"station"};
    bool xray = false;

    /// Whether it is on, and a viewer of these networks may use it. No networks stand for all.
    bool serves(const Names& viewer) const {
        return on && (viewer.empty() || std::ranges::find_first_of(networks, viewer) != networks.end());
    }
    friend bool operator==(const Lens&, const Lens&) = default;
};

struct Camera {
    ObjectId id = ObjectId::None;
    Cell cell;
    Lens lens{};

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// What blocks sight in a level, and its cameras. It is a value: a copy is cheap and may go to another
/// thread.
class Sight {
public:
    using Visit = std::function<void(Cell chunk, const CellMask& cells)>;

    struct Difference {
        /// Chunks in which what blocks sight differs.
        std::set<Cell> blocking;
        /// Those in which a camera does.
        std::set<Cell> cameras;
    };

    Sight() = default;
    explicit Sight(Extent size) : size_(size) {}
    Sight(const Level& level, Roles& roles);

    void update(const Level& level, Roles& roles, Cell chunk);
    Difference differenceFrom(const Sight& earlier) const;

    Extent size() const { return size_; }
    bool isOpaque(Cell cell) const {
        return chunks_.at(chunkOf(cell))->rows[cell.y & 15] >> (cell.x & 15) & 1U;
    }
    /// No camera that it has ever had sees further.
    int reach() const { return reach_; }
    std::span<const Camera> camerasIn(Cell chunk) const { return chunks_.at(chunk)->cameras; }
    void forEachCamera(const std::function<void(const Camera&)>& visit) const;

    /// What a camera would see on its own deck, if it were on. Cells outside the level may be set.
    void look(const Camera& camera, Square& seen) const;
    /// All that it would see, through open and glass floors too.
    void forEachSeen(const Camera& camera, const Visit& visit) const;
    CellSet viewOf(const Camera& camera) const;
    /// Calls `visit` with what each camera that serves the viewer sees of the chunk.
    void forEachViewOf(Cell chunk, const Names& viewer,
                       const std::function<void(const CellMask&)>& visit) const;
    CellMask seenIn(Cell chunk, const Names& viewer = {}) const;
    bool isSeen(Cell cell, const Names& viewer = {}) const {
        return seenIn(chunkOf(cell), viewer)[indexInChunk(cell)];
    }

private:
    struct Chunk {
        /// The opaque cells.
        RowBits rows{};
        RowBits columns{};
        /// Those whose floor can be seen through.
        RowBits clearFloors{};
        std::vector<Camera> cameras;

        friend bool operator==(const Chunk&, const Chunk&) = default;
    };

    /// The part of a camera's view that lies over a chunk, and in the level.
    CellMask partOver(Cell chunk, const Camera& camera, const Square& seen) const;
    /// What shows on deck `z` of the `cells` that are seen in `chunk`.
    CellMask throughFloors(Cell chunk, CellMask cells, int z) const;

    Extent size_;
    int reach_ = 0;
    ChunkTable<Chunk> chunks_;
};

}  // namespace simcore
