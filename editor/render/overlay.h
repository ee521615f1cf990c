#pragma once

#include <QColor>
#include <functional>

#include "editor/document/text.h"
#include "simcore/world/world.h"

namespace bulkhead {

/// Turns a quantity into a colour.
struct Scale {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    /// From `low` to `high`, evenly spaced.
    std::vector<QRgb> colours{};
    /// The values that the legend names.
    std::vector<double> marks{};

    /// From 0 to 1.
    double position(double value) const;
    QColor colourAt(double position) const;
};

/// Something about the world that can be shown as a colour on each cell.
struct Overlay {
    QString id;
    QString label;
    Scale linear;
    std::optional<Scale> logarithmic;
    std::function<QString(double value)> text;
    /// For a cell that holds air, by its index in `block`.
    std::function<float(const AirBlock& block, int cell)> value;

    const Scale& scale(bool wantsLogarithmic) const {
        return wantsLogarithmic && logarithmic ? *logarithmic : linear;
    }

    static const std::vector<Overlay>& all();
    /// Null if there is none.
    static const Overlay* find(const QString& id);
};

struct OverlayChoice {
    const Overlay* overlay = nullptr;
    bool logarithmic = false;
};

/// The premultiplied colour to lay over each cell of a chunk; 0 for none.
using Tints = std::array<QRgb, chunkCells>;

/// An overlay made ready for one frame.
class Tinter {
public:
    Tinter(OverlayChoice choice, const Frame& frame);
    /// Leaves `tints` alone if the chunk has nothing to tint.
    void tint(Cell chunk, Tints& tints) const;

private:
    const Overlay& overlay_;
    const Scale& scale_;
    const Frame& frame_;
    std::array<QRgb, 256> palette_{};
};

}  // namespace bulkhead
