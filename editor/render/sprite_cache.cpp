#include "editor/render/sprite_cache.h"

#include <QElapsedTimer>

namespace bulkhead {

SpriteId SpriteCache::idOf(const Sprite& sprite) {
    if (const auto known = ids_.constFind(sprite); known != ids_.cend()) return *known;
    constexpr int firstSize = 16;
    const Raster raster(painter_.paint(sprite, firstSize));
    // From afar, walls and windows are lines, which must stand out from the floor.
    const bool isLine = sprite.picture == "wall" || sprite.picture == "window";
    entries_.push_back({.stretched = {},
                        .average = isLine ? sprite.colour : raster.average,
                        .painted = raster,
                        .sprite = sprite});
    return *ids_.insert(sprite, static_cast<SpriteId>(entries_.size() - 1));
}

void SpriteCache::startFrame(int size, std::chrono::nanoseconds budget) {
    ++frame_;
    size_ = size;
    budget_ = budget;
    isRough_ = false;
}

void SpriteCache::refresh(Entry& entry) {
    entry.frame = frame_;
    if (entry.painted.side != size_ && budget_.count() > 0) {
        QElapsedTimer timer;
        timer.start();
        entry.painted = Raster(painter_.paint(entry.sprite, size_));
        budget_ -= std::chrono::nanoseconds(timer.nsecsElapsed());
    }
    if (entry.painted.side == size_) return;
    isRough_ = true;
    if (entry.stretched.side != size_) entry.stretched = entry.painted.stretched(size_);
}

}  // namespace bulkhead
