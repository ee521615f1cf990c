#include "editor/render/overlay.h"

#include <cmath>

namespace bulkhead {
namespace {

constexpr int opacity = 222;

}  // namespace

double Scale::position(double value) const {
    if (!(value > low)) return 0;
    return std::min(
        1.0, logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low));
}

QColor Scale::colourAt(double position) const {
    const double place = position * static_cast<double>(colours.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), colours.size() - 2);
    const auto channel = [&](int (*of)(QRgb)) {
        return qRound(
            std::lerp(of(colours[below]), of(colours[below + 1]), place - static_cast<double>(below)));
    };
    return {channel(qRed), channel(qGreen), channel(qBlue)};
}

const Overlay* Overlay::find(const QString& id) {
    const auto found = std::ranges::find(all(), id, &Overlay::id);
    return found == all().end() ? nullptr : &*found;
}

QRgb tintOf(QRgb colour) {
    return qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), opacity));
}

Tinter::Tinter(const OverlayChoice& choice, const Frame& frame, const Rooms* rooms)
    : overlay_(*choice.overlay), scale_(overlay_.scale(choice.logarithmic)), frame_(frame), rooms_(rooms) {
    const std::vector<Overlay::Category>& categories = overlay_.categories;
    for (std::size_t i = 0; i < palette_.size(); ++i) {
        palette_[i] = tintOf(categories.empty() ? scale_.colourAt(static_cast<double>(i) / 255).rgb()
                                                : categories[i % categories.size()].colour);
    }
}

void Tinter::tint(Cell chunk, Tints& tints) const {
    const AirBlock* block = frame_.air.block(chunk);
    if (!block) return;
    const Passages& passages = frame_.air.passages(chunk);
    for (int i = 0; i < chunkCells; ++i) {
        if (passages[i].medium != Medium::Air || passages[i].closed == everyFace) continue;
        const double value = overlay_.value({frame_, *block, cellInChunk(chunk, i), i, rooms_});
        if (std::isnan(value)) continue;
        tints[i] = palette_[static_cast<std::size_t>(
                                overlay_.categories.empty() ? scale_.position(value) * 255 : value) %
                            palette_.size()];
    }
}

}  // namespace bulkhead
