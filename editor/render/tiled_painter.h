#pragma once

#include <QDeadlineTimer>
#include <QPainter>

#include "editor/document/reach.h"
#include "editor/render/canvas.h"
#include "editor/render/viewport.h"
#include "simcore/base/thread_pool.h"
#include "simcore/formats/tiled.h"

namespace bulkhead {

/// Draws what a level has from Tiled, with its own pictures and layer by layer. Bulkhead's own things are
/// left to `Scene`.
class TiledPainter {
public:
    /// `view` is in the image's own pixels. False if it left out objects that were not ready by `deadline`.
    bool paint(QImage& image, const Viewport& view, const Level& level, const Reach& reach, ThreadPool& pool,
               const QDeadlineTimer& deadline);

private:
    /// A tile as one layer shows it.
    struct Picture {
        QImage image;
        /// In tiles, from the top left of its cell.
        QRectF rect;
        QRgb average = 0;
        bool isOneCell = true;
        Raster raster;
        double rasterScale = 0;
    };
    /// With what its groups add.
    struct Look : LayerLook {
        QColor shade = Qt::white;
        QImage picture;
    };
    struct Piece {
        const Object* object = nullptr;
        /// In tiles.
        QRectF bounds;
        TiledBox box;
        const Picture* picture = nullptr;
    };
    struct ChunkPieces {
        const Object* first = nullptr;
        QRectF bounds;
        std::vector<Piece> pieces;
    };
    class TilePass;

    void follow(const Level& level, int deck);
    Picture& pictureOf(const Thing& thing, const Look& look, Roles& roles);
    bool gatherPieces(Roles& roles, const QDeadlineTimer& deadline);
    void paintObjects(QImage& image, const Viewport& view, const Layer& layer, const Reach& reach);
    void paintPiece(QPainter& painter, const Viewport& view, const Piece& piece, const QColor& colour) const;
    void paintImage(QImage& image, const Viewport& view, const Look& look) const;

    Level level_;
    int deck_ = 0;
    std::map<int, Look> looks_;
    std::unordered_map<std::uint64_t, Picture> pictures_;
    std::vector<ChunkPieces> chunks_;
    std::unordered_map<ObjectId, std::size_t> places_;
};

}  // namespace bulkhead
