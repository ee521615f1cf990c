#pragma once

#include "simcore/vision/sight.h"

namespace simcore {

/// What an AI sees through a station's cameras. Chunks are made and kept up to date only where an eye is.
/// It only observes, so it is no part of a world. Times are seconds on any clock that does not go back.
class CameraNetwork {
public:
    enum class State : std::uint8_t {
        Current,
        /// It shows what it did before a change, until its buffer ends.
        Buffering,
        /// It shows static: it is new, or it changed while no eye watched.
        Flagged,
    };

    struct Chunk {
        State state = State::Flagged;
        CellMask seen;
        std::set<int> watchers;
        double due = 0;
        int updates = 0;
    };

    /// `viewer` has the networks that it may use; none stand for all.
    CameraNetwork(Sight sight, double buffer, Names viewer = {})
        : sight_(std::move(sight)), buffer_(buffer), viewer_(std::move(viewer)) {}

    /// `eye` is any number. It watches the chunks of its deck that lie within `range` cells of its own. They
    /// show
    /// static until `advance` has made them.
    void moveEye(int eye, Cell cell, int range = chunkSide);
    void removeEye(int eye);
    /// Takes note of what has changed. A change to a camera waits for no buffer. The size must stay the same.
    void follow(const Sight& sight, double time);
    /// Updates the watched chunks that are due, but no more than `most`.
    void advance(double time, int most = std::numeric_limits<int>::max());

    CellMask shownIn(Cell chunk) const;
    bool shows(Cell cell) const { return shownIn(chunkOf(cell))[indexInChunk(cell)]; }
    /// Whether a mob there can be tracked. This needs no eye, and makes no chunk.
    bool canTrack(Cell cell) const { return sight_.isSeen(cell, viewer_); }

    const std::map<Cell, Chunk>& chunks() const { return chunks_; }
    /// Of all chunks, with the making of each.
    int updates() const { return updates_; }

private:
    Sight sight_;
    double buffer_;
    Names viewer_;
    std::map<Cell, Chunk> chunks_;
    std::map<int, std::set<Cell>> watched_;
    int updates_ = 0;
};

}  // namespace simcore
