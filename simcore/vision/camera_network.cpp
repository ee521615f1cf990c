#include "simcore/vision/camera_network.h"

#include "simcore/level/follower.h"

namespace simcore {

void CameraNetwork::moveEye(int eye, Cell cell, int range) {
    std::set<Cell> near = chunksAround({chunkOf(cell)}, range, sight_.size());
    for (const Cell chunk : near) chunks_[chunk].watchers.insert(eye);
    for (const Cell position : std::exchange(watched_[eye], near)) {
        Chunk& chunk = chunks_.at(position);
        if (!near.contains(position)) chunk.watchers.erase(eye);
        if (chunk.watchers.empty() && chunk.state == State::Buffering) chunk.state = State::Flagged;
    }
}

void CameraNetwork::removeEye(int eye) {
    // No chunk is near a deck that is not there.
    moveEye(eye, {0, 0, -1});
    watched_.erase(eye);
}

void CameraNetwork::follow(const Sight& sight, double time) {
    const Sight::Difference difference = sight.differenceFrom(sight_);
    const int reach = std::max({sight.reach(), sight_.reach(), 1});
    sight_ = sight;
    const auto note = [&](const std::set<Cell>& changed, double due) {
        for (const Cell position : chunksAround(changed, reach, sight_.size(), true)) {
            const auto found = chunks_.find(position);
            if (found == chunks_.end() || found->second.state == State::Flagged) continue;
            Chunk& chunk = found->second;
            // The first change starts the buffer, and later ones do not make it longer.
            chunk.due = chunk.state == State::Buffering ? std::min(chunk.due, due) : due;
            chunk.state = chunk.watchers.empty() ? State::Flagged : State::Buffering;
        }
    };
    note(difference.blocking, time + buffer_);
    note(difference.cameras, time);
}

void CameraNetwork::advance(double time, int most) {
    for (const auto& [eye, positions] : watched_) {
        for (const Cell position : positions) {
            Chunk& chunk = chunks_.at(position);
            if (chunk.state == State::Current || (chunk.state == State::Buffering && time < chunk.due))
                continue;
            if (most-- == 0) return;
            chunk.seen = sight_.seenIn(position, viewer_);
            chunk.state = State::Current;
            ++chunk.updates;
            ++updates_;
        }
    }
}

CellMask CameraNetwork::shownIn(Cell chunk) const {
    const auto found = chunks_.find(chunk);
    return found == chunks_.end() || found->second.watchers.empty() || found->second.state == State::Flagged
               ? CellMask()
               : found->second.seen;
}

}  // namespace simcore
