#include "simcore/scenario/curve.h"

#include <algorithm>

namespace simcore {

void Curve::Block::add(float value) {
    const Range one{value, value};
    std::size_t span = fan;
    for (std::vector<Range>& layer : ranges) {
        if (values.size() % span == 0) layer.emplace_back();
        layer.back().add(one);
        span *= fan;
    }
    values.push_back(value);
    all.add(one);
    hasGaps = hasGaps || std::isnan(value);
    if (values.size() == blockSize && all.low == all.high && !hasGaps) *this = {{}, {}, all};
}

void Curve::add(float value) {
    if (size_++ % blockSize == 0) {
        blocks_.emplace_back();
        if (constexpr std::size_t most = mostKept / blockSize + 1; blocks_.size() > most)
            blocks_[blocks_.size() - most - 1] = {};
    }
    blocks_.back().edit().add(value);
}

float Curve::at(std::int64_t tick) const {
    return tick >= 0 && tick < size_ && blocks_[tick / blockSize]
               ? blocks_[tick / blockSize]->at(tick % blockSize)
               : NAN;
}

void Curve::append(std::int64_t tick, float value) {
    if (tick == size_ - 1 && at(tick) == value) return;
    cutAt(tick);
    while (size_ < tick) add(NAN);
    add(value);
}

void Curve::cutAt(std::int64_t tick) {
    if (tick >= size_) return;
    const Cow<Block> last = blocks_[tick / blockSize];
    blocks_.resize(tick / blockSize);
    for (size_ = std::ssize(blocks_) * blockSize; size_ < tick;)
        add(last ? last->at(size_ % blockSize) : NAN);
}

Curve::Range Curve::over(std::int64_t from, std::int64_t to) const {
    Range range;
    to = std::min(to, size_);
    for (std::int64_t tick = std::max<std::int64_t>(from, 0); tick < to;) {
        const Block& block = *blocks_[tick / blockSize];
        const std::int64_t index = tick % blockSize;
        const auto fits = [&](std::int64_t span) {
            return index % span == 0 && (tick + span <= to || to == size_);
        };
        std::int64_t span = 1;
        if (block.values.empty() || fits(blockSize)) {
            range.add(block.all);
            span = blockSize - index;
        } else if (fits(fan * fan)) {
            range.add(block.ranges[1][index / (span = fan * fan)]);
        } else if (fits(fan)) {
            range.add(block.ranges[0][index / (span = fan)]);
        } else {
            range.add({block.values[index], block.values[index]});
        }
        tick += span;
    }
    return range;
}

std::int64_t Curve::strideFor(double ticks) {
    std::int64_t stride = 1;
    while (static_cast<double>(stride * fan) <= ticks) stride *= fan;
    return stride;
}

std::optional<std::int64_t> Curve::crossing(float value) const {
    const auto firstWhere = [&](const auto& holds) {
        std::int64_t low = 0;
        for (std::int64_t high = size_; low < high;) {
            const std::int64_t middle = (low + high) / 2;
            if (holds(over(0, middle + 1))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    };
    const bool startsAbove = at(firstWhere([](Range range) { return !range.isEmpty(); })) >= value;
    const std::int64_t tick =
        firstWhere([&](Range range) { return startsAbove ? range.low < value : range.high > value; });
    return tick < size_ ? std::optional(tick) : std::nullopt;
}

std::size_t Curve::bytes() const {
    std::size_t total = 0;
    for (const Cow<Block>& block : blocks_)
        total += sizeof(Block) + block->values.capacity() * sizeof(float) +
                 block->ranges[0].capacity() * sizeof(Range);
    return total;
}

}  // namespace simcore
