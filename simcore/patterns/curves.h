#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "simcore/base/cell.h"

namespace simcore {

/// The unit vector of a heading in degrees, clockwise from north. It is summed here, as the C library's sine
/// differs in its last bit from one processor to another.
inline Vec2 headingVector(double degrees) {
    const double angle = std::remainder(degrees, 360) * std::numbers::pi / 180;
    double sine = 1;
    double cosine = 1;
    for (int n = 24; n > 0; n -= 2) {
        sine = 1 - sine * angle * angle / (n * (n + 1));
        cosine = 1 - cosine * angle * angle / (n * (n - 1));
    }
    return {sine * angle, -cosine};
}

/// `vector` turned clockwise by the heading whose vector is `by`.
constexpr Vec2 turnedBy(Vec2 vector, Vec2 by) {
    return {-vector.x * by.y - vector.y * by.x, vector.x * by.x - vector.y * by.y};
}

enum class Easing : std::uint8_t { Smooth, Linear, In, Out, Overshoot };

/// How much of the way has been gone after that share of the time.
constexpr double eased(Easing easing, double share) {
    const double t = std::clamp(share, 0.0, 1.0);
    const double left = 1 - t;
    switch (easing) {
        case Easing::Linear: return t;
        case Easing::In: return t * t * t;
        case Easing::Out: return 1 - left * left * left;
        case Easing::Overshoot: return 1 + left * left * (2 - 3 * left);
        default: return t * t * (3 - 2 * t);
    }
}

}  // namespace simcore
