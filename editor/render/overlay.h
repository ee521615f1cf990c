#pragma once

#include <QPainter>
#include <functional>

#include "editor/render/viewport.h"
#include "simcore/atmos/room.h"
#include "simcore/checks/survey.h"
#include "simcore/world/frame.h"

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

struct Overlay;

struct OverlayChoice {
    const Overlay* overlay = nullptr;
    bool logarithmic = false;
    /// The one that the overlay of traits shows. Empty for all.
    std::string trait{};
    /// An overlay that `needsSurvey` shows nothing without one.
    std::shared_ptr<const Survey> survey{};

    friend bool operator==(const OverlayChoice&, const OverlayChoice&) = default;
};

/// The premultiplied colour to lay over each cell of a chunk; 0 for none.
using Tints = std::array<QRgb, chunkCells>;

/// Something about the world or the level that can be shown on the map.
struct Overlay {
    /// A cell that holds air.
    struct Spot {
        const Frame& frame;
        const AirBlock& block;
        Cell cell;
        int index = 0;
        /// Only for an overlay that `needsRooms`.
        const Rooms* rooms = nullptr;
    };
    struct Subject {
        const Level& level;
        Roles& roles;
        const OverlayChoice& choice;
    };

    struct Category {
        QRgb colour = 0;
        /// The legend leaves out one without.
        QString name{};
    };

    QString id;
    QString label;
    /// On the scale, or else the number of a category. Not a number for a cell that is left as it is.
    std::function<double(const Spot&)> value{};
    Scale linear{};
    std::optional<Scale> logarithmic{};
    std::function<QString(double value)> text{};
    std::vector<Category> categories{};
    /// What it draws over the map's objects, in the image's own pixels.
    std::function<void(QPainter&, const Viewport&, const Frame&, const Scale&)> marks{};
    bool needsRooms = false;
    bool needsSurvey = false;
    bool showsContacts = false;
    /// An overlay of the level has these in place of `value`, `categories` and `marks`.
    std::function<void(const Subject&, Cell chunk, Tints&)> tintLevel{};
    std::function<std::vector<Category>(const Level&, const OverlayChoice&)> categoriesOf{};
    std::function<void(QPainter&, const Viewport&, const Level&)> markLevel{};

    const Scale& scale(bool wantsLogarithmic) const {
        return wantsLogarithmic && logarithmic ? *logarithmic : linear;
    }

    static const std::vector<Overlay>& all();
    /// Null if there is none.
    static const Overlay* find(const QString& id);
};

QRgb tintOf(QRgb colour);

/// Those that show the level itself, and need no world.
std::vector<Overlay> levelOverlays();
std::vector<Overlay> surveyOverlays();

/// An overlay made ready for one frame.
class Tinter {
public:
    Tinter(const OverlayChoice& choice, const Frame& frame, const Rooms* rooms);
    /// Leaves `tints` alone if the chunk has nothing to tint.
    void tint(Cell chunk, Tints& tints) const;

private:
    const Overlay& overlay_;
    const Scale& scale_;
    const Frame& frame_;
    const Rooms* rooms_;
    std::array<QRgb, 256> palette_{};
};

}  // namespace bulkhead
