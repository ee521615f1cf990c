#include "simcore/atmos/vessel.h"

#include <cmath>
#include <map>

namespace simcore {
namespace {

constexpr double closeEnough = 1e-4;
constexpr double traceMoles = 1e-9;

double molesMovedBy(const Mixture& change) {
    double sum = 0;
    for (const double moles : change.moles) sum += std::abs(moles);
    return sum;
}

bool isNegligible(const Mixture& change, const Mixture& held) {
    return molesMovedBy(change) <= 1e-6 * held.totalMoles() + traceMoles &&
           std::abs(change.energy) <= 1e-6 * held.energy + 1e-5;
}

/// The largest share from 0 to 1 that `fits`. Pressure is not linear in what is added: hot gas also
/// warms the cold gas that is there, by heat capacities that differ.
template <class Fits>
double largestShare(Fits fits) {
    if (fits(1.0)) return 1;
    double low = 0;
    double high = 1;
    for (int i = 0; i < 64 && high - low > 1e-7 * high; ++i) {
        const double middle = (low + high) / 2;
        (fits(middle) ? low : high) = middle;
    }
    return low;
}

}  // namespace

Mixture Vessel::add(const Mixture& amount) const {
    if (!gas_) return air_->add(cell_, amount);
    const Mixture before = *gas_;
    *gas_ += amount;
    for (double& moles : gas_->moles) moles = std::max(moles, 0.0);
    gas_->energy = std::max(gas_->energy, 0.0);
    return *gas_ - before;
}

Mixture move(const Vessel& from, const Vessel& to, const Mixture& amount) {
    // The side that rounds goes first, and the other takes or gives exactly that.
    if (!from.gas_ && !from.isEndless()) return to.add(from.add(amount * -1) * -1);
    return from.add(to.add(amount) * -1) * -1;
}

double shareWithin(const Vessel& from, const Vessel& to, const Mixture& amount, Limits limits) {
    if (from == to || amount.totalMoles() < traceMoles) return 0;
    if (from.isEndless()) limits.leastInSource = 0;
    if (to.isEndless()) limits.mostInTarget = Limits().mostInTarget;
    const Mixture source = from.held();
    const Mixture target = to.held();
    if (source.pressure(from.litres()) <= limits.leastInSource * (1 + closeEnough) ||
        target.pressure(to.litres()) >= limits.mostInTarget * (1 - closeEnough)) {
        return 0;
    }
    return largestShare([&](double share) {
        return (target + amount * share).pressure(to.litres()) <= limits.mostInTarget &&
               (limits.leastInSource == 0 ||
                (source - amount * share).pressure(from.litres()) >= limits.leastInSource);
    });
}

Mixture flowToEqualise(const Vessel& from, const Vessel& to) {
    const Mixture source = from.held();
    const Mixture target = to.held();
    if (source.totalMoles() < traceMoles || from.pressure() <= to.pressure() * (1 + closeEnough)) return {};
    return source * largestShare([&](double share) {
               return (target + source * share).pressure(to.litres()) <=
                      (source * (1 - share)).pressure(from.litres());
           });
}

double blend(const Vessel& one, const Vessel& other, double share) {
    if (one == other) return 0;
    const Mixture own = one.held();
    const Mixture mixed = other.isEndless()
                              ? other.held() * (one.litres() / other.litres())
                              : (own + other.held()) * (one.litres() / (one.litres() + other.litres()));
    const Mixture excess = own - mixed;
    if (isNegligible(excess, own)) return 0;
    const Mixture moved = move(one, other, excess * share);
    // Heat alone may have moved, which must still count as something.
    return moved == Mixture() ? 0 : std::max(molesMovedBy(moved), traceMoles);
}

bool blendJoined(Pipes& pipes, std::span<const std::pair<int, int>> pairs) {
    std::map<int, int> parents;
    const auto rootOf = [&](int network) {
        while (parents.try_emplace(network, network).first->second != network) network = parents[network];
        return network;
    };
    for (const auto& [one, other] : pairs) {
        const int root = rootOf(one);
        parents[rootOf(other)] = root;
    }
    std::map<int, std::vector<int>> groups;
    for (const auto& [network, parent] : parents) groups[rootOf(network)].push_back(network);

    bool moved = false;
    for (const auto& [root, members] : groups) {
        Mixture gas;
        double litres = 0;
        for (const int member : members) {
            gas += pipes.gasOf(member);
            litres += pipes.networks()[member].litres;
        }
        const auto shareOf = [&](int member) { return gas * (pipes.networks()[member].litres / litres); };
        if (std::ranges::all_of(members, [&](int member) {
                return isNegligible(pipes.gasOf(member) - shareOf(member), shareOf(member));
            }))
            continue;
        for (const int member : members) pipes.gasOf(member) = shareOf(member);
        moved = true;
    }
    return moved;
}

}  // namespace simcore
