#include "editor/render/overlay.h"

#include <QObject>
#include <cmath>

namespace bulkhead {
namespace {

// Samples of viridis and of inferno, whose lightness rises evenly, so that they read without colour vision.
const std::vector<QRgb> viridis{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
const std::vector<QRgb> inferno{0x1b0c41, 0x4a0c6b, 0x781c6d, 0xa52c60, 0xcf4446,
                                0xed6925, 0xfb9b06, 0xf7d13d, 0xfcffa4};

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

const std::vector<Overlay>& Overlay::all() {
    static const std::vector<Overlay> overlays{
        {"pressure",
         QObject::tr("Pressure"),
         {0, 160, false, viridis, {0, 50, 100, 150}},
         Scale{1e-3, 1e5, true, viridis, {1e-3, 0.1, 10, 1e3, 1e5}},
         pressureText,
         [](const AirBlock& block, int cell) { return block.pressure[cell]; }},
        {"temperature",
         QObject::tr("Temperature"),
         {173.15, 473.15, false, inferno, {173.15, 273.15, 373.15, 473.15}},
         Scale{30, 3000, true, inferno, {73.15, 273.15, 773.15, 2273.15}},
         [](double kelvin) { return temperatureText(kelvin).remove(".0"); },
         [](const AirBlock& block, int cell) { return static_cast<float>(block.at(cell).temperature()); }},
    };
    return overlays;
}

const Overlay* Overlay::find(const QString& id) {
    const auto found = std::ranges::find(all(), id, &Overlay::id);
    return found == all().end() ? nullptr : &*found;
}

Tinter::Tinter(OverlayChoice choice, const Frame& frame)
    : overlay_(*choice.overlay), scale_(overlay_.scale(choice.logarithmic)), frame_(frame) {
    for (std::size_t i = 0; i < palette_.size(); ++i) {
        QColor colour = scale_.colourAt(static_cast<double>(i) / 255);
        colour.setAlpha(opacity);
        palette_[i] = qPremultiply(colour.rgba());
    }
}

void Tinter::tint(Cell chunk, Tints& tints) const {
    const AirBlock* block = frame_.air.block(chunk);
    if (!block) return;
    const Passages& passages = frame_.air.passages(chunk);
    for (int cell = 0; cell < chunkCells; ++cell) {
        const bool isShown = passages[cell].medium == Medium::Air && passages[cell].closed != everyFace;
        tints[cell] =
            isShown ? palette_[static_cast<int>(scale_.position(overlay_.value(*block, cell)) * 255)] : 0;
    }
}

}  // namespace bulkhead
