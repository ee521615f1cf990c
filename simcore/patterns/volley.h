#pragma once

#include <vector>

#include "simcore/patterns/curves.h"

namespace simcore {

/// The shape of what a gun fires at once.
struct Volley {
    enum class Shape : std::uint8_t { Ring, Fan, Spiral, Aimed, Stepwise };

    Shape shape = Shape::Ring;
    int count = 12;
    /// Of a fan, from its first bullet to its last, in degrees.
    double spread = 60;
    /// Of a spiral, from one shot to the next.
    double turn = 13;

    /// The heading of each bullet of shot number `shot`, in degrees from the way that the gun points.
    std::vector<double> headings(std::int64_t shot) const {
        const auto acrossFan = [&](std::int64_t index) {
            return count > 1 ? spread * (static_cast<double>(index) / (count - 1) - 0.5) : 0;
        };
        if (shape == Shape::Stepwise) return {acrossFan(shot % count)};
        const double start = shape == Shape::Spiral ? turn * static_cast<double>(shot) : 0;
        std::vector<double> all;
        for (int i = 0; i < count; ++i)
            all.push_back(shape == Shape::Fan || shape == Shape::Aimed ? acrossFan(i)
                                                                       : start + 360.0 * i / count);
        return all;
    }
};

}  // namespace simcore
