#include "editor/map/drawing_tool.h"

#include "editor/document/shapes.h"
#include "editor/map/marks.h"

namespace bulkhead {

void Tool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (isInLevel(pointer)) frameRect(painter, view.rectOf(pointer.cell), QColor(255, 255, 255, 200));
}

void DrawingTool::press(const Pointer& pointer) {
    anchor_ = last_ = pointer.cell;
    built_ = {};
    seed_ = static_cast<std::uint64_t>(newObjectId());
    if (pointer.button != Qt::LeftButton) return;
    if (showsPaint()) {
        if (const QString obstacle = editor().paint().obstacle(editor().level(), editor().reach());
            !obstacle.isEmpty())
            emit editor().notice(obstacle);
    }
    if (const CellSet& tiles = editor().selection().tiles; !tiles.empty() && !tiles.contains(pointer.cell))
        emit editor().notice(QObject::tr("Drawing stays inside the selection. Escape clears it."));
    draw(pointer);
}

void DrawingTool::drag(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || pointer.cell == last_) return;
    draw(pointer);
    last_ = pointer.cell;
}

void DrawingTool::release(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton) {
        mendBreaches();
        editor().document().finish(
            showsPaint() ? QString("%1: %2").arg(info.name, editor().paint().label(editor().level()))
                         : info.name);
    } else if (pointer.cell == anchor_) {
        pick(pointer);
    } else if (const CellSet cells = clipped(rectangleBetween(nearLevel(anchor_), nearLevel(pointer.cell)),
                                             editor().level().size);
               !cells.empty()) {
        editor().choosePaint(Paint::of(takeStamp(editor().level(), editor().reach().unlocked(), cells, {})));
    }
}

void DrawingTool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (pointer.button == Qt::RightButton) {
        markBox(painter, view, anchor_, pointer.cell);
        return;
    }
    if (showsPaint() && isInLevel(pointer) && pointer.button == Qt::NoButton) {
        if (editor().paint().stamp) {
            stampPreview_.paint(painter, view, *editor().paint().stamp, pointer.cell, {1, 1});
        } else {
            previewPaint(painter, view, editor(), pointer.cell);
        }
    }
    Tool::preview(painter, view, pointer);
}

void DrawingTool::pick(const Pointer& pointer) const {
    if (!isInLevel(pointer)) return;
    const Level& level = editor().level();
    const Paint::Kind kind = editor().paint().kind;
    if (kind == Paint::Kind::Area && level.areas.indexAt(pointer.cell) != 0) {
        editor().choosePaint({kind, level.areas.at(pointer.cell)});
        return;
    }
    const Reach reach = editor().reach().unlocked();
    const Object* top = reach.topObject(level, pointer.cell);
    const Thing& tile = reach.shownTile(level, pointer.cell).top;
    const bool takesObject =
        top && (kind == Paint::Kind::Object) != static_cast<bool>(pointer.modifiers & Qt::ShiftModifier);
    editor().choosePaint(takesObject
                             ? Paint{Paint::Kind::Object, top->thing}
                             : Paint{Paint::Kind::Tile, tile.type.empty() ? Thing{.type = "space"} : tile});
}

CellSet DrawingTool::allowed(const CellSet& cells) const {
    CellSet inside = clipped(cells, editor().level().size);
    if (!editor().selection().tiles.empty()) inside &= editor().selection().tiles;
    return inside;
}

void DrawingTool::noteBuilt(const CellSet& cells) {
    if (editor().paint().kind == Paint::Kind::Tile) built_ |= cells;
}

/// A breach is only in the running world, so painting the wall that the level still has is no edit.
void DrawingTool::mendBreaches() {
    const Level running = editor().playback().shownLevel();
    const Level& level = editor().level();
    (built_ &= changesBetween(level, running).cells).forEach([&](Cell cell) {
        if (running.tileAt(cell) == level.tileAt(cell)) return;
        editor().playback().poke(
            {.name = "set_tile",
             .arguments = {{"type", editor().document().roles().ofTile(level.tileAt(cell)).kind->name},
                           {"at", cell}}});
    });
}

Cell DrawingTool::nearLevel(Cell cell) const {
    const Extent size = editor().level().size;
    return {std::clamp(cell.x, -1, size.width), std::clamp(cell.y, -1, size.height), cell.z};
}

void ShapeTool::draw(const Pointer& pointer) {
    end_ = pointer.cell;
    if (const Cell span = end_ - anchor_; pointer.modifiers & Qt::ShiftModifier) {
        const int side = std::max(std::abs(span.x), std::abs(span.y));
        end_ = anchor_ + Cell{span.x < 0 ? -side : side, span.y < 0 ? -side : side, 0};
    }
    const Reach reach = editor().reach();
    editor().document().reshape(
        [&](Level& level) { paint(level, reach, allowed(shape_(nearLevel(anchor_), nearLevel(end_)))); });
}

void ShapeTool::paint(Level& level, const Reach& reach, const CellSet& cells) {
    editor().paint().apply(level, reach, cells, pattern());
    built_ = {};
    noteBuilt(cells);
}

void ShapeTool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    DrawingTool::preview(painter, view, pointer);
    if (pointer.button == Qt::LeftButton && end_ != anchor_) markSize(painter, view, anchor_, end_);
}

}  // namespace bulkhead
