#include "editor/render/picture.h"

#include "editor/render/legend.h"
#include "editor/render/map_renderer.h"
#include "editor/render/motion_painter.h"

namespace bulkhead {

QImage pictureOf(const Frame& frame, const PictureOptions& options) {
    constexpr int margin = 12;
    const Extent level = frame.level.size;
    const int longestSide = std::max(level.width, level.height);
    const int scale = options.scale > 0 ? options.scale
                                        : std::clamp(2048 / longestSide, 1,
                                                     frame.level.tiled ? frame.level.tiled->tileWidth : 32);
    if (scale > largestPictureSide / longestSide) return {};

    const QSize map(level.width * scale, level.height * scale);
    const QSize legend = options.overlay.overlay
                             ? Legend(options.overlay, frame.level).size() + QSize(2 * margin, 2 * margin)
                             : QSize(0, 0);
    QImage image(std::max(map.width(), legend.width()), map.height() + legend.height(), QImage::Format_RGB32);
    const int left = (image.width() - map.width()) / 2;
    const Viewport viewport{QPointF(-left, 0) / scale, static_cast<double>(scale), options.deck};
    OverlayChoice choice = options.overlay;
    if (choice.overlay && choice.overlay->needsSurvey)
        choice.survey = std::make_shared<const Survey>(Surveyor({.findings = false}).follow(frame.level));
    MapRenderer().render(image, {frame.level, viewport, &frame, choice});
    MotionPainter().paint(image, viewport, options.motion, choice);
    if (options.overlay.overlay) {
        QPainter painter(&image);
        Legend(options.overlay, frame.level).paint(painter, {margin, map.height() + margin});
    }
    return image;
}

}  // namespace bulkhead
