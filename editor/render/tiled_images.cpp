#include "editor/render/tiled_images.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <mutex>

namespace bulkhead {

namespace {

QImage wholeImage(const TiledImage& source) {
    constexpr qsizetype budget = qsizetype{1} << 30;
    static QCache<QString, QImage> cache(budget);
    static std::mutex mutex;
    const QFileInfo file(toQt(source.file));
    if (!file.isFile()) return {};
    const QString key = QString("%1 %2 ").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) +
                        toQt(source.clearColour) + file.filePath();
    const std::scoped_lock lock(mutex);
    if (const QImage* known = cache.object(key)) return *known;
    QImage image = QImageReader(file.filePath()).read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    if (const QColor clear = QColor::fromString('#' + toQt(source.clearColour)); clear.isValid())
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4),
                             clear.rgb(), 0U);
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QSize gridIn(const QImage& sheet, const Tileset& tileset) {
    const auto count = [&](int pixels, int tile) {
        return std::max(0, (pixels - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
    };
    return {count(sheet.width(), tileset.tileWidth), count(sheet.height(), tileset.tileHeight)};
}

}  // namespace

QImage imageOf(const TiledImage& image) {
    QImage whole = wholeImage(image);
    const QRect part = QRect(image.x, image.y, image.width, image.height) & whole.rect();
    return part.isEmpty() || part == whole.rect() ? whole : whole.copy(part);
}

QSize gridOf(const Tileset& tileset) {
    return gridIn(wholeImage(tileset.sheet), tileset);
}

QImage imageOf(TiledTile tile) {
    if (!tile) return {};
    tile.id = tile.entry().frame.value_or(tile.id);
    const Tileset& tileset = *tile.tileset;
    if (tileset.sheet.file.empty()) return imageOf(tile.entry().image);
    const QImage sheet = wholeImage(tileset.sheet);
    const QSize grid = gridIn(sheet, tileset);
    const auto id = static_cast<int>(tile.id);
    if (grid.isEmpty() || id / grid.width() >= grid.height()) return {};
    return sheet.copy(tileset.margin + id % grid.width() * (tileset.tileWidth + tileset.spacing),
                      tileset.margin + id / grid.width() * (tileset.tileHeight + tileset.spacing),
                      tileset.tileWidth, tileset.tileHeight);
}

QImage flipped(const QImage& image, unsigned flips) {
    const QImage turned = flips & tiled::Diagonal ? image.transformed(QTransform(0, 1, 1, 0, 0, 0)) : image;
    return turned.mirrored(flips & tiled::Horizontal, flips & tiled::Vertical);
}

QImage tinted(QImage image, const QColor& colour) {
    if (colour == Qt::white) return image;
    const auto scaled = [&](int channel, float factor) {
        return qRound(static_cast<float>(channel) * factor * colour.alphaF());
    };
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4))
        pixel = qRgba(scaled(qRed(pixel), colour.redF()), scaled(qGreen(pixel), colour.greenF()),
                      scaled(qBlue(pixel), colour.blueF()), scaled(qAlpha(pixel), 1));
    return image;
}

QRgb averageOf(const QImage& image) {
    return image.isNull() ? 0
                          : image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

}  // namespace bulkhead
