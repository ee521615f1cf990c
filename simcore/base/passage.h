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

/// Past a level's sides and below it is the outside, and above its top deck is solid.
constexpr Passage passageBeyond(Extent level, Cell cell) {
    return cell.z >= level.decks ? Passage{Medium::Solid, everyFace} : Passage();
}

/// `to` lies past that face of `from`.
constexpr bool isOpenBetween(Passage from, Face face, Passage to) {
    return !(from.closed & bit(face)) && !(to.closed & bit(opposite(face)));
}

}  // namespace simcore
