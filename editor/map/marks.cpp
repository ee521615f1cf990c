#include "editor/map/marks.h"

#include "editor/render/scene.h"
#include "editor/render/sprite.h"
#include "editor/render/tiled_images.h"

namespace bulkhead {

void frameRect(QPainter& painter, const QRectF& rect, const QColor& colour) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 150), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

void markBox(QPainter& painter, const Viewport& view, Cell from, Cell to) {
    frameRect(painter, view.rectOf(from) | view.rectOf(to), selectionColour);
    if (from != to) markSize(painter, view, from, to);
}

void markSize(QPainter& painter, const Viewport& view, Cell from, Cell to) {
    const QString text = QString("%1 × %2").arg(std::abs(to.x - from.x) + 1).arg(std::abs(to.y - from.y) + 1);
    QRectF card = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -2, 6, 2);
    card.moveTopLeft(view.rectOf(to).bottomRight() + QPointF(8, 8));
    painter.fillRect(card, QColor(18, 22, 30, 225));
    painter.setPen(Qt::white);
    painter.drawText(card, Qt::AlignCenter, text);
}

void markFace(QPainter& painter, const Viewport& view, Cell cell, Face face) {
    const QRectF whole = view.rectOf(cell);
    const Cell step = neighbour({}, face);
    painter.fillRect(whole, QColor(255, 255, 255, 40));
    painter.fillRect(whole & whole.translated(QPointF(step.x, step.y) * view.scale * 0.82), selectionColour);
}

void outlineCells(QPainter& painter, const Viewport& view, const CellSet& cells, const QColor& colour) {
    const QRectF window = painter.window();
    for (const auto& [chunk, mask] : cells.chunks()) {
        const QRectF chunkRect(view.rectOf(cellInChunk(chunk, 0)).topLeft(),
                               QSizeF(view.scale, view.scale) * chunkSide);
        if (chunk.z != view.deck || !window.intersects(chunkRect)) continue;
        for (const Face face : sideFaces) {
            const CellMask beyond = cells.inChunk(neighbour(chunk, face));
            if (mask.all() && beyond.all()) continue;
            for (int i = 0; i < chunkCells; ++i) {
                const Cell cell = cellInChunk(chunk, i);
                const Cell next = neighbour(cell, face);
                if (!mask[i] || (chunkOf(next) == chunk ? mask : beyond)[indexInChunk(next)]) continue;
                QRect edge = view.rectOf(cell).toRect();
                if (face == Face::North) edge.setHeight(2);
                if (face == Face::West) edge.setWidth(2);
                if (face == Face::South) edge.setTop(edge.bottom() - 1);
                if (face == Face::East) edge.setLeft(edge.right() - 1);
                painter.fillRect(edge, colour);
            }
        }
    }
}

void shadeCells(QPainter& painter, const Viewport& view, const CellSet& cells, const QBrush& brush) {
    for (const auto& [chunk, mask] : cells.chunks()) {
        const auto span = [&, chunk = chunk](int first, int last) {
            return QRect(view.rectOf(cellInChunk(chunk, first)).topLeft().toPoint(),
                         view.rectOf(cellInChunk(chunk, last)).bottomRight().toPoint() - QPoint(1, 1));
        };
        if (chunk.z != view.deck || !painter.window().intersects(span(0, chunkCells - 1))) continue;
        if (mask.all()) painter.fillRect(span(0, chunkCells - 1), brush);
        for (int first = 0; first < chunkCells && !mask.all(); ++first) {
            if (!mask[first]) continue;
            int last = first;
            while ((last + 1) % chunkSide != 0 && mask[last + 1]) ++last;
            painter.fillRect(span(first, last), brush);
            first = last;
        }
    }
}

void markProbe(QPainter& painter, const Viewport& view, const Probe& probe, const CellSet& cells) {
    if (probe.kind != Probe::Kind::Cell) outlineCells(painter, view, cells, colourOf(probe.colour));
    if (!probe.hasCell() || probe.cell.z != view.deck) return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(QColor(colourOf(probe.colour)));
    const double radius = std::clamp(view.scale * 0.28, 5.0, 9.0);
    painter.drawEllipse(view.rectOf(probe.cell).center(), radius, radius);
    painter.restore();
}

void markSelection(QPainter& painter, const Viewport& view, const Selection& selection) {
    CellSet cells = selection.tiles;
    shadeCells(painter, view, cells,
               QColor(selectionColour.red(), selectionColour.green(), selectionColour.blue(), 55));
    for (const ObjectRef& ref : selection.objects) cells.insert(ref.cell);
    outlineCells(painter, view, cells, selectionColour);
    if (selection.focus && selection.focus->z == view.deck)
        frameRect(painter, view.rectOf(*selection.focus), selectionColour);
}

void markLinks(QPainter& painter, const Viewport& view, Editor& editor) {
    if (editor.selection().objects.size() != 1) return;
    const ObjectRef from = editor.selection().objects.front();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [name, value] : editor.level().objects.find(from.id, from.cell)->thing.fields) {
        const Object* to = std::holds_alternative<ObjectId>(value)
                               ? editor.level().objects.find(std::get<ObjectId>(value))
                               : nullptr;
        if (!to || to->cell.z != view.deck) continue;
        frameRect(painter, view.rectOf(to->cell), selectionColour);
        painter.setPen(QPen(selectionColour, 1.5, Qt::DashLine));
        painter.drawLine(view.rectOf(from.cell).center(), view.rectOf(to->cell).center());
    }
    painter.restore();
}

Sprite spriteOf(const Paint& paint, const Level& level, Roles& roles) {
    if (paint.kind == Paint::Kind::Stamp) return {.picture = "stamp", .colour = 0xffc3cbd6};
    if (paint.kind == Paint::Kind::Area) return {.picture = "area", .colour = areaColour(paint.thing)};
    if (paint.fillsRooms()) {
        const CatalogueEntry* entry = paint.entry(level);
        return {.picture = paint.kind == Paint::Kind::Gas ? "gas" : "trait",
                .colour = colourOf(entry ? entry->colour : "")};
    }
    const Thing& thing = paint.thing;
    Sprite sprite = spriteOf(paint.kind == Paint::Kind::Tile ? roles.ofTile({.top = thing})
                                                             : roles.of({.thing = thing}).role);
    if (paint.kind == Paint::Kind::Object) sprite.facing = roles.of({.thing = thing}).facing();
    sprite.image = flipped(sprite.image, tiled::flipsOf(thing));
    if (joiningOf(sprite.picture) == Joining::Run) sprite.joins = bit(Face::East) | bit(Face::West);
    return sprite;
}

void previewPaint(QPainter& painter, const Viewport& view, Editor& editor, Cell cell) {
    const int size = static_cast<int>(std::ceil(view.scale * painter.device()->devicePixelRatioF()));
    painter.setOpacity(0.75);
    painter.drawImage(
        view.rectOf(cell),
        SpritePainter().paint(spriteOf(editor.paint(), editor.level(), editor.document().roles()), size));
    painter.setOpacity(1);
}

}  // namespace bulkhead
