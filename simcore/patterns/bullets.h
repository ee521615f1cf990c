#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "simcore/base/cell.h"
#include "simcore/base/cow.h"
#include "simcore/base/hash.h"

namespace simcore {

/// Lengths are in tiles, and rates are for one step.
struct Bullet {
    float x = 0;
    float y = 0;
    /// Its heading, as a unit vector.
    float east = 0;
    float south = 0;
    float speed = 0;
    float acceleration = 0;
    /// The vector of the heading by which it turns.
    float curveEast = 0;
    float curveSouth = -1;
    /// 0xRRGGBB.
    std::uint32_t colour = 0;
    std::uint16_t deck = 0;
    std::uint16_t stepsLeft = 0;
};

/// All the bullets in flight. It is a value: a copy is cheap, and may go to another thread.
class Bullets {
public:
    /// More are not fired.
    static constexpr std::size_t most = 100'000;
    /// Less than a tile a step, so that none jumps a wall.
    static constexpr float fastest = 0.95F;
    static constexpr float hitRadius = 0.4F;
    /// How far they fly past a level's edge, in tiles.
    static constexpr int margin = 32;

    using Stops = std::function<bool(Cell from, Face through)>;

    /// It flies for only `share` of its first step.
    void fire(const Bullet& bullet, float share);
    /// Those that reach the middle of `target` are spent. Returns how many did.
    int step(const Stops& stops, std::optional<Cell> target);
    void clear();

    std::span<const Bullet> all() const { return *flying_; }
    bool isEmpty() const { return flying_->empty() && fired_.empty(); }
    /// Since the start.
    std::int64_t hits() const { return hits_; }
    void hashInto(Hasher& hasher) const;

private:
    Cow<std::vector<Bullet>> flying_;
    std::vector<std::pair<Bullet, float>> fired_;
    std::int64_t hits_ = 0;
};

}  // namespace simcore
