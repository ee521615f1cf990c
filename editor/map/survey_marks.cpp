#include "editor/map/survey_marks.h"

#include <QRandomGenerator>

#include "editor/map/marks.h"
#include "editor/render/icon.h"

namespace bulkhead {

namespace {

constexpr QColor cameraColour(255, 238, 150);

QImage makeStatic() {
    QImage noise(192, 192, QImage::Format_RGB32);
    QRandomGenerator random(3);
    for (int y = 0; y < noise.height(); ++y) {
        for (int x = 0; x < noise.width(); ++x) {
            const int grey = 18 + random.bounded(58);
            noise.setPixel(x, y, qRgb(grey, grey + 2, grey + 8));
        }
    }
    return noise.scaled(noise.size() * 2);
}

}  // namespace

QIcon severityIcon(Severity severity) {
    return spriteIcon({"finding_" + toQt(severityNames[static_cast<std::size_t>(severity)])}, Backdrop::None);
}

void markCameraViews(QPainter& painter, const Viewport& view, Editor& editor) {
    constexpr std::size_t mostShown = 500;
    const std::shared_ptr<const Survey> survey = editor.surveying().shown();
    if (!survey || editor.selection().objects.size() > mostShown) return;
    CellSet seen;
    for (const ObjectRef& ref : editor.selection().objects) {
        for (const Camera& camera : survey->sight.camerasIn(chunkOf(ref.cell))) {
            if (camera.id == ref.id) seen |= survey->sight.viewOf(camera);
        }
    }
    shadeCells(painter, view, seen, QColor(255, 238, 150, 70));
    outlineCells(painter, view, seen, cameraColour);
}

void MobMarks::paint(QPainter& painter, const Viewport& view, const std::shared_ptr<const Survey>& survey) {
    constexpr double leastScale = 8;
    if (view.scale < leastScale) return;
    if (survey_.lock() != survey) {
        survey_ = survey;
        seen_ = mobsOf(*survey);
        std::erase_if(seen_, [&](const ObjectRef& mob) { return survey->coverage.at(mob.cell) == 0; });
    }
    painter.setPen(QPen(cameraColour, std::max(1.0, view.scale / 16)));
    for (const ObjectRef& mob : seen_) {
        const QRectF rect = view.rectOf(mob.cell);
        if (mob.cell.z != view.deck || !rect.intersects(painter.window())) continue;
        for (const QPointF corner :
             {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
            const QPointF inward = (rect.center() - corner) / 2;
            painter.drawLine(corner, corner + QPointF(inward.x(), 0));
            painter.drawLine(corner, corner + QPointF(0, inward.y()));
        }
    }
}

void markFindings(QPainter& painter, const Viewport& view, const Findings& findings) {
    constexpr int mostShown = 400;
    constexpr int side = 16;
    int shown = 0;
    for (const Finding& finding : findings) {
        if (finding.isAccepted || finding.severity == Severity::Note) return;
        if (!finding.at || finding.at->z != view.deck) continue;
        const QRectF cell = view.rectOf(*finding.at);
        const QPoint middle =
            (view.scale > 2 * side ? cell.topRight() + QPointF(-side, side) / 2 : cell.center()).toPoint();
        if (!painter.window().contains(middle)) continue;
        severityIcon(finding.severity)
            .paint(&painter, QRect(middle - QPoint(side, side) / 2, QSize(side, side)));
        if (++shown == mostShown) return;
    }
}

void markEyeView(QPainter& painter, const Viewport& view, const Eye& eye, Extent level) {
    static const QImage noise = makeStatic();
    const QRect cells = view.visibleCells(painter.window().size(), level);
    CellSet hidden = CellSet::rectangle({cells.left(), cells.top(), view.deck},
                                        {cells.right(), cells.bottom(), view.deck});
    if (const CameraNetwork* network = eye.network()) {
        CellSet shown;
        for (const auto& [position, chunk] : network->chunks())
            shown.insert(position, network->shownIn(position));
        hidden -= shown;
    }
    painter.setBrushOrigin(QRandomGenerator::global()->bounded(noise.width()),
                           QRandomGenerator::global()->bounded(noise.height()));
    shadeCells(painter, view, hidden, noise);
    if (eye.cell()->z != view.deck) return;
    const double side = std::max(view.scale, 24.0);
    QRectF rect(0, 0, side, side);
    rect.moveCenter(view.rectOf(*eye.cell()).center());
    spriteIcon({"eye", selectionColour.rgb()}, Backdrop::None).paint(&painter, rect.toRect());
}

void markChunks(QPainter& painter, const Viewport& view, const CameraNetwork& network) {
    const std::array colours{QColor(0x5fd39a), QColor(0xffc247), QColor(0xff8a7a)};
    const QStringList states{QObject::tr("current"), QObject::tr("buffering"), QObject::tr("flagged")};
    for (const auto& [position, chunk] : network.chunks()) {
        const QRectF rect =
            (view.rectOf(cellInChunk(position, 0)) | view.rectOf(cellInChunk(position, chunkCells - 1)))
                .adjusted(1, 1, -1, -1);
        if (position.z != view.deck || !rect.intersects(painter.window())) continue;
        const auto state = static_cast<std::size_t>(chunk.state);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours[state], 2, chunk.watchers.empty() ? Qt::DotLine : Qt::SolidLine));
        painter.drawRect(rect);
        const QString text =
            QObject::tr("%1, %2\nUpdates: %3")
                .arg(chunk.watchers.empty() ? QObject::tr("Unwatched") : QObject::tr("Watched"),
                     states[static_cast<qsizetype>(state)])
                .arg(chunk.updates);
        const QRectF card = painter.boundingRect((rect & painter.window()).adjusted(8, 6, 0, 0), text);
        if (!rect.contains(card)) continue;
        painter.fillRect(card.adjusted(-4, -2, 4, 2), QColor(18, 22, 30, 225));
        painter.drawText(card, text);
    }
}

}  // namespace bulkhead
