#pragma once

#include <map>
#include <utility>

#include "simcore/base/hash.h"
#include "simcore/base/passage.h"

namespace simcore {

/// For some cells, the part of a tick for which each face was open.
using Apertures = std::map<Cell, std::array<double, 6>>;

/// Adds up how long doors have been open within the current tick.
class ApertureLog {
public:
    /// Notes that a cell's closed faces change at `phase`, from 0 at the tick's start to 1 at its end.
    void note(Cell cell, FaceSet before, FaceSet after, double phase) {
        if (phase <= 0) return;
        // Each entry holds what the tick will come to if nothing else changes.
        const auto [entry, isNew] = open_.try_emplace(cell);
        for (const Face face : allFaces) {
            const auto isOpen = [&](FaceSet closed) { return closed & bit(face) ? 0.0 : 1.0; };
            double& open = entry->second[static_cast<std::size_t>(face)];
            open = (isNew ? isOpen(before) : open) + (isOpen(after) - isOpen(before)) * (1 - phase);
        }
    }

    Apertures finishTick() { return std::exchange(open_, {}); }

    void hashInto(Hasher& hasher) const {
        for (const auto& [cell, open] : open_) hasher.add(cell).add(open);
    }

private:
    Apertures open_;
};

}  // namespace simcore
