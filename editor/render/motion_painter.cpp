#include "editor/render/motion_painter.h"

#include <QPainter>

#include "editor/render/body_painter.h"

namespace bulkhead {

namespace {

QColor withAlpha(QRgb colour, double alpha) {
    QColor result(colour);
    result.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return result;
}

void paintGlow(QPainter& painter, double radius, QRgb colour, double strength) {
    QRadialGradient glow({0, 0}, radius);
    glow.setStops({{0, withAlpha(colour, 0.85 * strength)},
                   {0.4, withAlpha(colour, 0.35 * strength)},
                   {1, withAlpha(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), radius, radius);
}

/// With a radius of 1, pointing north.
void paintEnemy(QPainter& painter, const Figure& figure) {
    paintGlow(painter, 1.7 + 1.5 * figure.flare, figure.colour, 0.45 + 0.55 * figure.flare);
    if (figure.flare > 0) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(withAlpha(0xffffff, figure.flare), 0.14 * figure.flare));
        painter.drawEllipse(QPointF(), 3.2 - 2.2 * figure.flare, 3.2 - 2.2 * figure.flare);
    }
    painter.setPen(
        QPen(QColor(figure.colour).lighter(130), 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0x1b1f2b));
    painter.drawPolygon(QPolygonF{{0, -1.1},
                                  {0.36, -0.3},
                                  {1, 0.25},
                                  {0.85, 0.9},
                                  {0.36, 0.5},
                                  {0, 0.8},
                                  {-0.36, 0.5},
                                  {-0.85, 0.9},
                                  {-1, 0.25},
                                  {-0.36, -0.3}});
    painter.setBrush(QColor(figure.colour).lighter(100 + qRound(100 * figure.flare)));
    painter.drawEllipse(QPointF(0, 0.08), 0.24, 0.24);
}

}  // namespace

const Raster& MotionPainter::bulletOf(QRgb colour, int side) {
    constexpr int mostKept = 512;
    if (std::exchange(side_, side) != side || bullets_.size() > mostKept) bullets_.clear();
    Raster& raster = bullets_[colour];
    if (raster.side != 0) return raster;
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QRadialGradient glow(side / 2.0, side / 2.0, side / 2.0);
    glow.setStops({{0.2, Qt::white},
                   {0.38, QColor(colour)},
                   {0.56, QColor(colour)},
                   {0.66, withAlpha(QColor(colour).darker(260).rgb(), 0.65)},
                   {1, withAlpha(colour, 0)}});
    QPainter(&picture).fillRect(picture.rect(), glow);
    return raster = Raster(picture);
}

void MotionPainter::follow(const Bodies& bodies) {
    if (bodies.all().data() == bodies_.all().data()) return;
    bodies_ = bodies;
    drawn_.clear();
    for (const Cow<Assembly>& assembly : bodies.all()) {
        if (assembly->hasMoved || assembly->parts->front().isShaped) drawn_.push_back(&*assembly);
    }
}

bool MotionPainter::isStill(const Motion& motion) {
    follow(motion.bodies);
    return drawn_.empty() && motion.bullets.all().empty() && motion.figures.empty() &&
           motion.bodies.touches().empty();
}

void MotionPainter::paint(QImage& image, const Viewport& view, const Motion& motion,
                          const OverlayChoice& overlay) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / image.devicePixelRatio(), 1 / image.devicePixelRatio());
    follow(motion.bodies);
    paintBodies(painter, view, drawn_);
    if (overlay.overlay && overlay.overlay->showsContacts) paintContacts(painter, view, motion.bodies);
    painter.end();

    const int side = std::clamp(qRound(view.scale * 0.52), 5, 40);
    Canvas canvas(image);
    const Raster* raster = nullptr;
    QRgb colour = 0;
    for (const Bullet& bullet : motion.bullets.all()) {
        if (std::cmp_not_equal(bullet.deck, view.deck)) continue;
        if (!raster || colour != bullet.colour) raster = &bulletOf(colour = bullet.colour, side);
        canvas.draw((view.toPixels({bullet.x, bullet.y}) - QPointF(side, side) / 2).toPoint(), *raster);
    }
    painter.begin(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Figure& figure : motion.figures) {
        if (figure.deck != view.deck || figure.radius <= 0) continue;
        const QPointF centre = view.toPixels({figure.at.x, figure.at.y}) / image.devicePixelRatio();
        const double radius = figure.radius * view.scale / image.devicePixelRatio();
        painter.setTransform(
            QTransform::fromTranslate(centre.x(), centre.y()).rotate(figure.heading).scale(radius, radius));
        if (figure.kind == Figure::Kind::Enemy) {
            paintEnemy(painter, figure);
        } else {
            paintGlow(painter, 1, figure.colour, figure.flare);
        }
    }
}

}  // namespace bulkhead
