#include "simcore/patterns/bullets.h"

#include <algorithm>
#include <cmath>

namespace simcore {

namespace {

/// Rounds down, as far outside a level as a bullet gets.
int tileOf(float position) {
    return static_cast<int>(static_cast<double>(position) + 2 * Bullets::margin) - 2 * Bullets::margin;
}

/// False if something stops it.
bool fly(Bullet& bullet, float share, const Bullets::Stops& stops) {
    const Cell from{tileOf(bullet.x), tileOf(bullet.y), bullet.deck};
    bullet.x += bullet.east * bullet.speed * share;
    bullet.y += bullet.south * bullet.speed * share;
    const Cell to{tileOf(bullet.x), tileOf(bullet.y), bullet.deck};
    if (to.x != from.x && stops(from, to.x > from.x ? Face::East : Face::West)) return false;
    if (to.y != from.y && stops({to.x, from.y, to.z}, to.y > from.y ? Face::South : Face::North))
        return false;
    const float east = -bullet.east * bullet.curveSouth - bullet.south * bullet.curveEast;
    bullet.south = bullet.east * bullet.curveEast - bullet.south * bullet.curveSouth;
    bullet.east = east;
    bullet.speed = std::clamp(bullet.speed + bullet.acceleration, -Bullets::fastest, Bullets::fastest);
    return bullet.stepsLeft-- > 0;
}

/// Whether its last flight passed near a point.
bool grazes(const Bullet& bullet, float x, float y) {
    x -= bullet.x;
    y -= bullet.y;
    if (std::abs(x) > 2 || std::abs(y) > 2) return false;
    const float along = std::clamp(x * bullet.east + y * bullet.south, std::min(0.0F, -bullet.speed),
                                   std::max(0.0F, -bullet.speed));
    x -= along * bullet.east;
    y -= along * bullet.south;
    return x * x + y * y < Bullets::hitRadius * Bullets::hitRadius;
}

}  // namespace

void Bullets::fire(const Bullet& bullet, float share) {
    if (flying_->size() + fired_.size() < most) fired_.emplace_back(bullet, share);
}

int Bullets::step(const Stops& stops, std::optional<Cell> target) {
    int hits = 0;
    const auto goesOn = [&](Bullet& bullet, float share) {
        if (!fly(bullet, share, stops)) return false;
        const bool isHit =
            target && std::cmp_equal(target->z, bullet.deck) &&
            grazes(bullet, static_cast<float>(target->x) + 0.5F, static_cast<float>(target->y) + 0.5F);
        hits += isHit ? 1 : 0;
        return !isHit;
    };
    std::vector<Bullet>& flying = flying_.edit();
    auto kept = flying.begin();
    for (Bullet bullet : flying) {
        if (goesOn(bullet, 1)) *kept++ = bullet;
    }
    flying.erase(kept, flying.end());
    for (auto& [bullet, share] : fired_) {
        if (goesOn(bullet, share)) flying.push_back(bullet);
    }
    fired_.clear();
    hits_ += hits;
    return hits;
}

void Bullets::clear() {
    flying_ = {};
    fired_.clear();
}

void Bullets::hashInto(Hasher& hasher) const {
    hasher.add(hits_).addBytes(flying_->data(), flying_->size() * sizeof(Bullet));
    for (const auto& [bullet, share] : fired_) hasher.add(bullet).add(share);
}

}  // namespace simcore
