#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "simcore/base/cow.h"

namespace simcore {

/// A value for each air tick, which can be summed up over any span without going through them all. It is a
/// value: a copy is cheap, and may go to another thread.
class Curve {
public:
    struct Range {
        float low = INFINITY;
        float high = -INFINITY;

        bool isEmpty() const { return low > high; }
        /// Not a number changes nothing.
        void add(Range other) {
            low = other.low < low ? other.low : low;
            high = other.high > high ? other.high : high;
        }
    };

    /// About six days. Older values are dropped.
    static constexpr std::int64_t mostKept = 1 << 20;

    /// One past its last tick.
    std::int64_t size() const { return size_; }
    /// Not a number where it has none.
    float at(std::int64_t tick) const;
    /// Drops those from that tick on, and adds this one.
    void append(std::int64_t tick, float value);
    void cutAt(std::int64_t tick);

    /// Of the ticks from one up to another.
    Range over(std::int64_t from, std::int64_t to) const;
    /// The ticks that `over` is quick for when both its ends are multiples of this, for spans of that length.
    static std::int64_t strideFor(double ticks);
    /// The first tick that is on the other side of `value` from the first of all.
    std::optional<std::int64_t> crossing(float value) const;
    std::size_t bytes() const;

private:
    static constexpr std::int64_t fan = 16;
    static constexpr std::int64_t blockSize = fan * fan * fan;

    struct Block {
        /// A full block of one value keeps only `all`.
        std::vector<float> values;
        /// Of each 16 values, and of each 256.
        std::array<std::vector<Range>, 2> ranges;
        Range all;
        bool hasGaps = false;

        float at(std::int64_t index) const { return values.empty() ? all.low : values[index]; }
        void add(float value);
    };

    void add(float value);

    /// Those that have been dropped are null.
    std::vector<Cow<Block>> blocks_;
    std::int64_t size_ = 0;
};

}  // namespace simcore
