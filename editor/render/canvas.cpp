#include "editor/render/canvas.h"

#include <array>
#include <cstring>

namespace bulkhead {
namespace {

// Every processor that Qt runs on has vectors of this width, so nothing is chosen at run time.
using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using EightChannels = std::uint16_t __attribute__((vector_size(16)));

FourPixels loadFour(const QRgb* first) {
    FourPixels pixels;
    std::memcpy(&pixels, first, sizeof pixels);
    return pixels;
}

void storeFour(QRgb* first, FourPixels pixels) {
    std::memcpy(first, &pixels, sizeof pixels);
}

FourPixels overFour(FourPixels top, FourPixels bottom) {
    const FourPixels rest = 256 - (top >> 24);
    const auto factor = reinterpret_cast<EightChannels>(rest | rest << 16);
    const auto channels = reinterpret_cast<EightChannels>(bottom);
    return top + reinterpret_cast<FourPixels>(((channels & 0xff) * factor >> 8) |
                                              ((channels >> 8) * factor & 0xff00));
}

/// `QRect::intersected`, without its normalising and its call.
QRect clipped(QRect rect, QRect bounds) {
    return {QPoint(std::max(rect.left(), 0), std::max(rect.top(), bounds.top())),
            QPoint(std::min(rect.right(), bounds.right()), std::min(rect.bottom(), bounds.bottom()))};
}

}  // namespace

Raster::Raster(const QImage& picture)
    : side(picture.width()), stride(side + 3), pixels(static_cast<std::size_t>(stride) * picture.height()) {
    std::array<std::uint64_t, 4> sums{};
    int left = picture.width();
    int right = -1;
    int top = picture.height();
    int bottom = -1;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width());
        const auto first = std::ranges::find_if(row, std::identity());
        if (first == row.end()) continue;
        std::ranges::copy(row, &pixels[static_cast<std::size_t>(y) * stride]);
        left = std::min(left, static_cast<int>(first - row.begin()));
        right = std::max(
            right,
            static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), std::identity())) - 1);
        top = std::min(top, y);
        bottom = y;
        for (const QRgb pixel : row) {
            sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel),
                    sums[3] + qAlpha(pixel)};
        }
    }
    const std::uint64_t count = std::max(1, picture.width() * picture.height());
    const auto mean = [&](int channel) { return static_cast<int>(sums[channel] / count); };
    used = QRect(QPoint(left, top), QPoint(right, bottom));
    average = qRgba(mean(0), mean(1), mean(2), mean(3));
    isOpaque = mean(3) == 255;
}

Raster Raster::stretched(int newSide) const {
    Raster result;
    result.side = newSide;
    result.stride = newSide + 3;
    result.pixels.resize(static_cast<std::size_t>(result.stride) * newSide);
    result.isOpaque = isOpaque;
    const auto scaled = [&](int edge) { return (edge * newSide + side - 1) / side; };
    if (used.isEmpty()) return result;
    result.used = QRect(QPoint(scaled(used.left()), scaled(used.top())),
                        QPoint(scaled(used.right() + 1) - 1, scaled(used.bottom() + 1) - 1));
    const int step = (side << 16) / newSide;
    for (int y = result.used.top(); y <= result.used.bottom(); ++y) {
        const QRgb* const from = &pixels[static_cast<std::size_t>(y * step >> 16) * stride];
        QRgb* const to = &result.pixels[static_cast<std::size_t>(y) * result.stride];
        for (int x = result.used.left(); x <= result.used.right(); ++x) to[x] = from[x * step >> 16];
    }
    return result;
}

PixelColumns::PixelColumns(std::span<const int> edges, int imageWidth) : left(std::max(edges.front(), 0)) {
    for (int cell = 0; cell + 1 < std::ssize(edges); ++cell)
        cells.resize(std::max(std::min(edges[cell + 1], imageWidth) - left, 0), cell);
}

void Canvas::fillRow(const PixelColumns& columns, int top, int bottom, std::span<const QRgb> colours) {
    const int* const cells = columns.cells.data();
    const auto width = std::ssize(columns.cells);
    for (int y = std::max(top, bounds_.top()); y < std::min(bottom, bounds_.bottom() + 1) && width > 0; ++y) {
        QRgb* const row = pixels_ + y * stride_ + columns.left;
        int x = 0;
        for (; x + 4 <= width; x += 4) {
            const FourPixels four{colours[cells[x]], colours[cells[x + 1]], colours[cells[x + 2]],
                                  colours[cells[x + 3]]};
            storeFour(row + x, overFour(four, loadFour(row + x)));
        }
        for (; x < width; ++x) row[x] = over(colours[cells[x]], row[x]);
    }
}

void Canvas::draw(QPoint corner, const Raster& raster) {
    const QRect area = clipped(raster.used.translated(corner), bounds_);
    if (area.isEmpty()) return;
    const int width = area.width();
    const int inVectors = area.right() + 3 <= bounds_.right() ? width : width & ~3;
    const QRgb* source =
        raster.pixels.data() + (area.top() - corner.y()) * raster.stride + (area.left() - corner.x());
    QRgb* target = pixels_ + area.top() * stride_ + area.left();
    const qsizetype sourceStride = raster.stride;
    const qsizetype targetStride = stride_;
    const bool copies = raster.isOpaque && width >= 4;
    for (int y = area.height(); y > 0; --y, source += sourceStride, target += targetStride) {
        int x = 0;
        if (copies) {
            for (; x + 4 < width; x += 4) storeFour(target + x, loadFour(source + x));
            storeFour(target + width - 4, loadFour(source + width - 4));
            continue;
        }
        for (; x < inVectors; x += 4)
            storeFour(target + x, overFour(loadFour(source + x), loadFour(target + x)));
        for (; x < width; ++x) target[x] = over(source[x], target[x]);
    }
}

void Canvas::fill(QRect rect, QRgb colour) {
    const QRect area = clipped(rect, bounds_);
    if (area.isEmpty() || colour == 0) return;
    const int width = area.width();
    const FourPixels colours{colour, colour, colour, colour};
    QRgb* target = pixels_ + area.top() * stride_ + area.left();
    const qsizetype targetStride = stride_;
    for (int y = area.height(); y > 0; --y, target += targetStride) {
        int x = 0;
        if (qAlpha(colour) == 255) {
            for (; x + 4 <= width; x += 4) storeFour(target + x, colours);
        } else {
            for (; x + 4 <= width; x += 4) storeFour(target + x, overFour(colours, loadFour(target + x)));
        }
        for (; x < width; ++x) target[x] = over(colour, target[x]);
    }
}

}  // namespace bulkhead
