#pragma once

#include <chrono>

#include "editor/render/canvas.h"
#include "editor/render/sprite.h"

namespace bulkhead {

using SpriteId = std::uint32_t;

/// Sprites as pixels, at the size of the current frame. While zooming there is no time to paint them
/// all afresh, so those past the frame's budget are stretched from their last size until a later frame.
class SpriteCache {
public:
    SpriteId idOf(const Sprite& sprite);
    /// Its mean colour, for cells too small to show a picture.
    QRgb average(SpriteId id) const { return entries_[id].average; }

    void startFrame(int size, std::chrono::nanoseconds budget);
    /// Makes a sprite ready for this frame.
    void prepare(SpriteId id) {
        if (entries_[id].frame != frame_) refresh(entries_[id]);
    }
    const Raster& raster(SpriteId id) const {
        const Entry& entry = entries_[id];
        return entry.painted.side == size_ ? entry.painted : entry.stretched;
    }
    /// Whether this frame has used a stretched sprite.
    bool isRough() const { return isRough_; }

private:
    struct Entry {
        Raster stretched;
        std::uint64_t frame = 0;
        QRgb average = 0;
        Raster painted;
        Sprite sprite;
    };

    void refresh(Entry& entry);

    SpritePainter painter_;
    QHash<Sprite, SpriteId> ids_;
    std::vector<Entry> entries_;
    std::uint64_t frame_ = 0;
    int size_ = 0;
    std::chrono::nanoseconds budget_{};
    bool isRough_ = false;
};

}  // namespace bulkhead
