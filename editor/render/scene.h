#pragma once

#include <unordered_map>

#include "editor/document/reach.h"
#include "editor/render/overlay.h"
#include "editor/render/sprite_cache.h"
#include "simcore/level/changes.h"

namespace bulkhead {

/// The sprites of one chunk's cells.
struct ChunkArt {
    struct Stack {
        std::uint32_t first = 0;
        /// An overlay goes over this many: the floor, and whatever shows through it.
        std::uint16_t floors = 0;
        std::uint16_t count = 0;
        /// All of them as one colour.
        QRgb colour = 0;
    };

    std::array<Stack, chunkCells> stacks;
    std::vector<SpriteId> sprites;
};

/// Works out how a level looks, a chunk at a time when first asked, and again only where it changes.
class Scene {
public:
    /// Cheap when little has changed since the last one.
    void show(const Level& level, const Focus& focus);
    const ChunkArt& art(Cell chunk);
    /// Whether its art is known, and its tints if `choice` is not null.
    bool isReady(Cell chunk, const OverlayChoice* choice) const;
    /// For an overlay of the level itself.
    const Tints& tints(Cell chunk, const OverlayChoice& choice);
    SpriteCache& sprites() { return sprites_; }
    const Reach& reach() const { return *reach_; }  // NOLINT(bugprone-unchecked-optional-access)
    const SpriteCache& sprites() const { return sprites_; }

private:
    /// What all things of one role look like.
    struct Style {
        Sprite sprite;
        Joining joining = Joining::None;
        /// Neighbours join when they share this.
        std::size_t family = 0;
        bool framesDoors = false;
        bool isDrawn = true;
        /// `TiledPainter` draws it.
        bool isTiled = false;
        int height = 0;
        /// By facing, joins and the rest of what varies.
        std::unordered_map<std::uint64_t, SpriteId> variants{};
    };
    class Builder;

    Style& styleOf(const Role& role);

    Level level_;
    std::optional<Roles> roles_;
    std::optional<Reach> reach_;
    SpriteCache sprites_;
    std::unordered_map<const Role*, Style> styles_;
    Style pipe_{.sprite = {"pipe", 0xffa7b0bd}, .joining = Joining::Run, .height = 10};
    Style burst_{.sprite = {"burst"}, .height = 60};
    Style shade_{.sprite = {"shade"}};
    std::vector<std::unique_ptr<ChunkArt>> chunks_;
    OverlayChoice tinted_;
    std::map<Cell, Tints> tints_;
};

/// How a role looks by itself, with no neighbours.
Sprite spriteOf(const Role& role);
/// The same from the catalogue, even where a tileset has a picture.
Sprite plainSpriteOf(const Role& role);

}  // namespace bulkhead
