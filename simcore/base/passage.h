#pragma once

#include "simcore/base/cell.h"

namespace simcore {

enum class Medium : std::uint8_t { Air, Solid, Outside };

/// What a cell is to air. A face is open when neither of its two cells closes it.
struct Passage {
    Medium medium = Medium::Outside;
    FaceSet closed = bit(Face::Down);
    friend bool operator==(Passage, Passage) = default;
};

using Passages = std::array<Passage, chunkCells>;

}  // namespace simcore
