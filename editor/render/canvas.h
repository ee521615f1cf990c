#pragma once

#include <QImage>
#include <span>

namespace bulkhead {

/// One premultiplied colour over another.
constexpr QRgb over(QRgb top, QRgb bottom) {
    const QRgb rest = 256 - (top >> 24U);
    return top + (((bottom & 0xff00ffU) * rest >> 8U) & 0xff00ffU) +
           (((bottom >> 8U) & 0xff00ffU) * rest & 0xff00ff00U);
}

/// A picture, ready to be drawn many times.
struct Raster {
    Raster() = default;
    /// `picture` must be premultiplied.
    explicit Raster(const QImage& picture);
    /// A quick and rough copy of a square one, at another size.
    Raster stretched(int newSide) const;

    int side = 0;
    /// Each row ends in transparent pixels, so that it can be blended in whole vectors.
    int stride = 0;
    std::vector<QRgb> pixels;
    /// The part that is not transparent.
    QRect used;
    bool isOpaque = false;
    QRgb average = 0;
};

/// Which of a row of cells each column of an image shows.
struct PixelColumns {
    /// `edges` has the pixel at which each cell starts, and the end of the last.
    PixelColumns(std::span<const int> edges, int imageWidth);

    int left = 0;
    std::vector<int> cells;
};

/// Draws straight into an image's pixels. A map needs some 100,000 small draws a frame, and QPainter
/// spends longer setting each one up than this spends on it.
class Canvas {
public:
    explicit Canvas(QImage& image)
        : pixels_(reinterpret_cast<QRgb*>(image.bits())),
          stride_(image.bytesPerLine() / 4),
          bounds_(image.rect()) {}

    /// A canvas that draws only in these rows, so that threads can share an image.
    Canvas band(int top, int height) const {
        Canvas part = *this;
        part.bounds_ &= QRect(0, top, bounds_.width(), height);
        return part;
    }
    QRect bounds() const { return bounds_; }

    void draw(QPoint corner, const Raster& raster);
    /// `colour` is premultiplied.
    void fill(QRect rect, QRgb colour);
    /// A whole row of cells, with a colour for each. `bottom` is just outside.
    void fillRow(const PixelColumns& columns, int top, int bottom, std::span<const QRgb> colours);
    /// `fill` for a few pixels, without the setting up. `right` and `bottom` are just outside.
    void fillSmall(int left, int top, int right, int bottom, QRgb colour) {
        for (int y = std::max(top, bounds_.top()); y < std::min(bottom, bounds_.bottom() + 1); ++y) {
            QRgb* const row = pixels_ + y * stride_;
            for (int x = std::max(left, bounds_.left()); x < std::min(right, bounds_.right() + 1); ++x)
                row[x] = over(colour, row[x]);
        }
    }

private:
    QRgb* pixels_;
    qsizetype stride_;
    QRect bounds_;
};

}  // namespace bulkhead
