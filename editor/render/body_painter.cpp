#include "editor/render/body_painter.h"

#include "editor/render/colours.h"
#include "simcore/patterns/curves.h"

namespace bulkhead {

namespace {

QPointF pixelOf(const Viewport& view, const btVector3& point) {
    return view.toPixels(QPointF(point.x(), point.y()) / cellMetres);
}

/// What has fallen out of the level stays in sight on the lowest deck.
int deckOf(const btVector3& point) {
    return std::max(0, cellAround(point + btVector3(0, 0, 0.1F)).z);
}

/// Lit from the north-west.
QColor shaded(QRgb colour, const btVector3& normal) {
    const double light = 0.5 + 0.55 * std::max(0.0F, normal.dot({-0.35F, -0.45F, 0.82F})) + 0.05 * normal.z();
    return QColor(colour).lighter(qRound(100 * light));
}

/// The corners of its top, in its own frame. Those of its bottom lie straight below.
std::vector<btVector3> rimOf(const Part& part) {
    const btVector3& half = part.halfSize;
    if (part.shape == Part::Shape::Box)
        return {half * btVector3(1, -1, 1), half, half * btVector3(-1, 1, 1), half * btVector3(-1, -1, 1)};
    std::vector<btVector3> rim;
    for (int degrees = 0; degrees < 360; degrees += 30)
        rim.push_back(half * btVector3(static_cast<float>(headingVector(degrees).x),
                                       static_cast<float>(headingVector(degrees).y), 1));
    return rim;
}

void paintPart(QPainter& painter, const Viewport& view, const Part& part, const btTransform& pose) {
    const QColor ink(0x10, 0x14, 0x1b, 210);
    const QPen outline(ink, 0);
    painter.setPen(outline);
    if (part.shape == Part::Shape::Ball) {
        const double radius = part.halfSize.x() / cellMetres * view.scale;
        painter.setBrush(QColor(part.colour));
        painter.drawEllipse(pixelOf(view, pose.getOrigin()), radius, radius);
        // A spot shows it turning.
        const btVector3 axis = pose.getBasis().getColumn(2) * (0.65F * part.halfSize.x());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 110));
        painter.drawEllipse(pixelOf(view, pose.getOrigin() + (axis.z() < 0 ? -axis : axis)), radius / 4,
                            radius / 4);
        return;
    }
    const std::vector<btVector3> rim = rimOf(part);
    const btVector3 flip(1, 1, -1);
    const auto paintFace = [&](const std::vector<btVector3>& corners, const btVector3& ownNormal,
                               QRgb colour) {
        const btVector3 normal = pose.getBasis() * ownNormal.normalized();
        if (normal.z() < 0.04F) return;
        QPolygonF polygon;
        for (const btVector3& corner : corners) polygon << pixelOf(view, pose * corner);
        painter.setBrush(shaded(colour, normal));
        painter.drawConvexPolygon(polygon);
    };
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const btVector3& one = rim[i];
        const btVector3& next = rim[(i + 1) % rim.size()];
        const bool isRound = part.shape == Part::Shape::Cylinder;
        painter.setPen(isRound ? QPen(QColor(0, 0, 0, 70), 0) : outline);
        paintFace({one, next, next * flip, one * flip}, (one + next) * btVector3(1, 1, 0),
                  isRound && i % 4 == 0 ? QColor(part.colour).darker(130).rgb() : part.colour);
    }
    painter.setPen(outline);
    const float end = pose.getBasis()[2][2] < 0 ? -1 : 1;
    for (const float size : {1.0F, 0.72F}) {
        std::vector<btVector3> corners = rim;
        for (btVector3& corner : corners) corner *= btVector3(size, size, end);
        if (size == 1 || std::min(part.halfSize.x(), part.halfSize.y()) * view.scale > 8)
            paintFace(corners, {0, 0, end}, size == 1 ? part.colour : QColor(part.colour).darker(112).rgb());
        painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
    }
}

}  // namespace

void paintBodies(QPainter& painter, const Viewport& view, std::span<const Assembly* const> assemblies) {
    const QRectF seen(0, 0, painter.device()->width(), painter.device()->height());
    std::vector<std::tuple<float, const Part*, btTransform>> parts;
    for (const Assembly* assembly : assemblies) {
        for (const Part& part : *assembly->parts) {
            const btTransform pose = assembly->poseOf(part);
            const double reach = part.halfSize.length() * view.scale;
            if (deckOf(pose.getOrigin()) == view.deck &&
                seen.adjusted(-reach, -reach, reach, reach).contains(pixelOf(view, pose.getOrigin())))
                parts.emplace_back(pose.getOrigin().z(), &part, pose);
        }
    }
    std::ranges::stable_sort(parts, {}, [](const auto& each) { return std::get<0>(each); });
    for (const auto& [height, part, pose] : parts) paintPart(painter, view, *part, pose);
}

void paintContacts(QPainter& painter, const Viewport& view, const Bodies& bodies) {
    const double dot = std::clamp(view.scale / 9, 2.5, 6.0);
    const QRectF seen = QRectF(0, 0, painter.device()->width(), painter.device()->height())
                            .adjusted(-2 * view.scale, -2 * view.scale, 2 * view.scale, 2 * view.scale);
    // From further off, a whole attachment would be a speck that hides the damaged ones.
    const bool showsWholeOnes = view.scale >= 6;
    for (const Cow<Assembly>& assembly : bodies.all()) {
        for (const Attachment& attachment : *assembly->attachments) {
            const float share = attachment.damage / attachment.strength;
            if (share == 0 && !showsWholeOnes) continue;
            const btVector3 one = assembly->poseOf((*assembly->parts)[attachment.one]).getOrigin();
            const btVector3 other = assembly->poseOf((*assembly->parts)[attachment.other]).getOrigin();
            if (deckOf(one) != view.deck || !seen.contains(pixelOf(view, one))) continue;
            painter.setPen(QPen(QColor(share == 0     ? green
                                       : share < 0.5F ? yellow
                                                      : vermilion),
                                dot / 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(pixelOf(view, one), pixelOf(view, other));
        }
    }
    for (const Touch& touch : bodies.touches()) {
        if (deckOf(touch.point) != view.deck || !seen.contains(pixelOf(view, touch.point))) continue;
        const QColor colour(touch.sinceImpact < 0.25F ? 0xffffff
                            : touch.roll > 0          ? purple
                            : touch.slide > 0         ? orange
                                                      : sky);
        // Up is drawn leaning north-east, as it could not be seen from straight above.
        const btVector3 tip = touch.point + touch.normal + btVector3(0.3F, -0.5F, 0) * touch.normal.z();
        painter.setPen(QPen(colour, dot / 2.5));
        painter.drawLine(pixelOf(view, touch.point), pixelOf(view, tip));
        painter.setPen(QPen(Qt::black, 0));
        painter.setBrush(colour);
        painter.drawEllipse(pixelOf(view, touch.point), dot, dot);
    }
}

std::optional<ObjectId> bodyAt(const Bodies& bodies, QPointF point, int deck) {
    std::optional<ObjectId> nearest;
    // A little way off still counts.
    float least = 0.5F;
    for (const Cow<Assembly>& assembly : bodies.all()) {
        for (const Part& part : *assembly->parts) {
            const btTransform pose = assembly->poseOf(part);
            btVector3 outside =
                pose.invXform({static_cast<float>(point.x() * cellMetres),
                               static_cast<float>(point.y() * cellMetres), pose.getOrigin().z()})
                    .absolute() -
                part.halfSize;
            outside.setMax({0, 0, 0});
            if (deckOf(pose.getOrigin()) == deck && outside.length() < least)
                std::tie(nearest, least) = std::pair(part.owner, outside.length());
        }
    }
    return nearest;
}

}  // namespace bulkhead
