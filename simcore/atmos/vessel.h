#pragma once

#include <limits>

#include "simcore/atmos/air.h"
#include "simcore/atmos/pipes.h"

namespace simcore {

/// Something that a machine moves gas from or to: a cell, a pipe network, or the outside.
/// It refers to its `Air` or `Pipes`, and is good until their layout next changes.
class Vessel {
public:
    Vessel(Air& air, Cell cell) : air_(&air), cell_(cell) {}
    Vessel(Pipes& pipes, int network)
        : gas_(&pipes.gasOf(network)), litres_(pipes.networks()[network].litres) {}
    static Vessel outside(Air& air) { return {air, {-1, -1, 0}}; }

    /// For the outside: what one cell of it holds.
    Mixture held() const { return gas_ ? *gas_ : air_->at(cell_); }
    double litres() const { return litres_; }
    double pressure() const { return held().pressure(litres_); }
    bool isEndless() const { return !gas_ && air_->passageAt(cell_).medium == Medium::Outside; }
    /// What a volume of its gas comes to; at most all that it holds.
    Mixture portion(double litres) const {
        return held() * (isEndless() ? litres / litres_ : std::min(1.0, litres / litres_));
    }

    /// Adds, or takes if `amount` is negative, and returns what really moved.
    Mixture add(const Mixture& amount) const;

    friend bool operator==(const Vessel&, const Vessel&) = default;
    friend Mixture move(const Vessel& from, const Vessel& to, const Mixture& amount);

private:
    Air* air_ = nullptr;
    Cell cell_;
    Mixture* gas_ = nullptr;
    double litres_ = cellLitres;
};

/// In kPa. They do not apply to the outside, which never changes.
struct Limits {
    double leastInSource = 0;
    double mostInTarget = std::numeric_limits<double>::infinity();
};

/// Returns what moved: rounding in a cell may make it a little less. At most one may be a cell that holds
/// air.
Mixture move(const Vessel& from, const Vessel& to, const Mixture& amount);

/// How much of `amount`, from 0 to 1, can move without passing a limit. It is 0 within a ten-thousandth
/// of a limit and for mere traces, so that machines come to rest.
double shareWithin(const Vessel& from, const Vessel& to, const Mixture& amount, Limits limits);

/// Moves as much of `amount` as the limits allow.
inline Mixture pump(const Vessel& from, const Vessel& to, const Mixture& amount, Limits limits) {
    const double share = shareWithin(from, to, amount, limits);
    return share > 0 ? move(from, to, amount * share) : Mixture();
}

/// What would flow from one to the other until their pressures are equal. Nothing flows uphill.
Mixture flowToEqualise(const Vessel& from, const Vessel& to);

/// Takes the two `share` of the way to being one well-mixed volume. Returns the moles that changed place.
double blend(const Vessel& one, const Vessel& other, double share);

/// Mixes all networks that the pairs join, through any number of others. Returns whether gas moved.
bool blendJoined(Pipes& pipes, std::span<const std::pair<int, int>> pairs);

}  // namespace simcore
