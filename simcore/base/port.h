#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "simcore/base/cell.h"
#include "simcore/base/gas.h"

namespace simcore {

/// A segment of pipe: a pipe itself, or one end of a machine.
struct Port {
    static constexpr int everyLayer = 0;

    /// The sides of its cell that it reaches.
    FaceSet faces = 0;
    int layer = everyLayer;
    /// None means any.
    std::vector<std::string> colours{};
    double litres = 10;
    /// The difference from its cell that bursts it, in kPa; 0 for none.
    double burstsAt = 0;
    bool isBurst = false;
    Mixture startsWith{};

    /// Whether it joins `other`, which is in the next cell towards `face`.
    bool joins(Face face, const Port& other) const {
        return (faces & bit(face)) && (other.faces & bit(opposite(face))) &&
               (layer == other.layer || layer == everyLayer || other.layer == everyLayer) &&
               (colours.empty() || other.colours.empty() ||
                std::ranges::find_first_of(colours, other.colours) != colours.end());
    }

    friend bool operator==(const Port&, const Port&) = default;
};

}  // namespace simcore
