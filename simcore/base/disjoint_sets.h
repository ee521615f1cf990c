#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace simcore {

/// Numbers in sets that can be joined. A set is known by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : lower_(count) { std::iota(lower_.begin(), lower_.end(), 0); }

    int size() const { return static_cast<int>(lower_.size()); }
    /// The next number, in a set of its own.
    int add() { return lower_.emplace_back(size()); }
    int setOf(int number) {
        while (lower_[number] != number) number = lower_[number] = lower_[lower_[number]];
        return number;
    }
    int join(int one, int other) {
        const auto [low, high] = std::minmax({setOf(one), setOf(other)});
        return lower_[high] = low;
    }

private:
    std::vector<int> lower_;
};

}  // namespace simcore
