#include "editor/state/floating.h"

#include "simcore/level/changes.h"

namespace bulkhead {

const Floating::Piece* Floating::pieceIn(const Level& level) const {
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
        if (step->second.size == level.size && changesBetween(step->second, level).empty())
            return &step->first;
    }
    return nullptr;
}

const CellSet* Floating::tilesIn(const Level& level) const {
    const Piece* piece = pieceIn(level);
    return piece ? &piece->tiles : nullptr;
}

Floating::Piece Floating::lift(const Level& level, const Reach& reach, const CellSet& tiles) {
    if (const Piece* piece = pieceIn(level); piece && piece->tiles == tiles) return *piece;
    Piece piece{level, takeStamp(level, reach, tiles, {}), tiles.bounds().first, tiles};
    clearCells(piece.under, reach, tiles, {});
    steps_.clear();
    keep(piece, level);
    return piece;
}

std::optional<Level> Floating::laid(const Piece& piece, const Reach& reach) {
    for (const Layer& layer : piece.stamp.layers) {
        const CellSet covered = layer.tiles.where([](const Tile&) { return true; }).moved(piece.corner);
        if (reach.editableTiles(*piece.under.layer(layer.id), covered) != covered) return std::nullopt;
    }
    Level level = piece.under;
    applyStamp(level, reach, piece.stamp, cellsUnder(piece.stamp, piece.corner, level.size),
               {.corner = piece.corner, .keepsLayers = true});
    return level;
}

}  // namespace bulkhead
