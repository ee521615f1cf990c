#include "editor/document/shapes.h"
#include "editor/map/marks.h"
#include "editor/map/tool.h"

namespace bulkhead {
namespace {

/// A tool that changes the level with the left button. The right button picks from the map.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        anchor_ = last_ = pointer.cell;
        done_ = {};
        if (pointer.button == Qt::LeftButton) {
            draw(pointer.cell);
        } else {
            pick(pointer);
        }
    }

    void drag(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton || pointer.cell == last_) return;
        draw(pointer.cell);
        last_ = pointer.cell;
    }

    void release(const Pointer& /*pointer*/) override {
        editor().document().finish(
            showsPaint() ? QString("%1: %2").arg(info.name, editor().paint().label(editor().level()))
                         : info.name);
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (showsPaint() && isInLevel(pointer) && pointer.button == Qt::NoButton)
            previewPaint(painter, view, editor(), pointer.cell);
        Tool::preview(painter, view, pointer);
    }

protected:
    virtual void draw(Cell to) = 0;
    virtual bool showsPaint() const { return true; }

    Roles& roles() const { return editor().document().roles(); }

    /// Takes the tile, unless the brush holds an object and there is one there.
    void pick(const Pointer& pointer) const {
        if (!isInLevel(pointer)) return;
        const Object* top = topObject(editor().level(), roles(), pointer.cell);
        const Thing& tile = editor().level().tileAt(pointer.cell).top;
        const bool takesObject = top && (editor().paint().kind == Paint::Kind::Object) !=
                                            static_cast<bool>(pointer.modifiers & Qt::ShiftModifier);
        editor().setPaint(takesObject
                              ? Paint{Paint::Kind::Object, top->thing}
                              : Paint{Paint::Kind::Tile, tile.type.empty() ? Thing{.type = "space"} : tile});
    }

    /// So that a shape that is dragged far past the level's edge stays small.
    Cell nearLevel(Cell cell) const {
        const Extent size = editor().level().size;
        return {std::clamp(cell.x, -1, size.width), std::clamp(cell.y, -1, size.height), cell.z};
    }

    Cell anchor_;
    Cell last_;
    CellSet done_;
};

/// Works on each cell that the pointer crosses, once.
class StrokeTool : public DrawingTool {
public:
    StrokeTool(Editor& editor, Info info, bool erases)
        : DrawingTool(editor, std::move(info)), erases_(erases) {}

protected:
    bool showsPaint() const override { return !erases_; }

    void draw(Cell to) override {
        editor().document().extend([&](Level& level) {
            for (const Cell cell : cellsAlong(last_, to)) {
                if (!level.size.contains(cell) || !done_.insert(cell)) continue;
                std::invoke(erases_ ? &Paint::erase : &Paint::apply, editor().paint(), level, roles(), cell);
                if (!erases_) mendBreach(cell);
            }
        });
    }

private:
    /// A breach is only in the running world, so painting the wall that the level still has is no edit.
    void mendBreach(Cell cell) const {
        const Paint& paint = editor().paint();
        const Level& running = editor().playback().shownLevel();
        if (paint.kind != Paint::Kind::Tile || running.tileAt(cell) == editor().level().tileAt(cell)) return;
        editor().playback().poke(
            {.name = "set_tile",
             .arguments = {{"type", roles().ofTile({.top = paint.thing}).kind->name}, {"at", cell}}});
    }

    bool erases_;
};

/// Paints a shape that follows the pointer until the button is let go.
class ShapeTool : public DrawingTool {
public:
    using Shape = std::function<Cells(const Level&, Cell from, Cell to)>;
    ShapeTool(Editor& editor, Info info, Shape shape)
        : DrawingTool(editor, std::move(info)), shape_(std::move(shape)) {}

protected:
    void draw(Cell to) override {
        editor().document().reshape([&](Level& level) {
            const Level before = level;
            for (const Cell cell : shape_(level, nearLevel(anchor_), nearLevel(to))) {
                if (level.size.contains(cell)) paint(level, before, cell, nearLevel(to));
            }
        });
    }
    virtual void paint(Level& level, const Level& /*before*/, Cell cell, Cell /*to*/) {
        editor().paint().apply(level, roles(), cell);
    }

private:
    Shape shape_;
};

ShapeTool::Shape between(Cells (*shape)(Cell, Cell)) {
    return [shape](const Level&, Cell from, Cell to) { return shape(from, to); };
}

/// Walls round a floor with air. Doors and windows that its walls meet are kept.
class RoomTool : public ShapeTool {
public:
    explicit RoomTool(Editor& editor)
        : ShapeTool(editor,
                    {"room", QObject::tr("Room"), Qt::Key_M,
                     QObject::tr("Drag from corner to corner to lay walls, a floor and air.")},
                    between(cellsOfRectangle)) {}

protected:
    bool showsPaint() const override { return false; }

    void paint(Level& level, const Level& before, Cell cell, Cell to) override {
        const Paint& chosen = editor().paint();
        const QRect inside =
            (rectBetween(nearLevel(anchor_), to) & QRect(0, 0, level.size.width, level.size.height))
                .adjusted(1, 1, -1, -1);
        const bool isWall = inside.isEmpty() || !inside.contains(cell.x, cell.y);
        const Medium medium = isWall ? Medium::Solid : Medium::Air;
        const auto seals = [&](const Object& object) {
            return roles().of(object).role.type->barrier == Barrier::Cell;
        };
        if (isWall && (std::ranges::any_of(before.objects.at(cell), seals) ||
                       roles().ofTile(before.tileAt(cell)).kind->medium == medium))
            return;
        // The palette's tile stands in for the plain wall or floor, whichever it is.
        const bool fits =
            chosen.kind == Paint::Kind::Tile && roles().ofTile({.top = chosen.thing}).kind->medium == medium;
        level.setTile(cell, {.top = fits ? chosen.thing : Thing{.type = isWall ? "wall" : "floor"}});
        level.gas.set(cell, std::nullopt);
    }
};

/// Lays a run like the pipe that it starts on, and leaves out cells where that run is already.
class PipeTool : public ShapeTool {
public:
    explicit PipeTool(Editor& editor)
        : ShapeTool(editor,
                    {"pipe", QObject::tr("Pipe"), Qt::Key_U,
                     QObject::tr(
                         "Drag to lay a run. Start on a pipe or machine to go on in its layer and colour.")},
                    between(cellsRoundCorner)) {}

    void press(const Pointer& pointer) override {
        const Paint& chosen = editor().paint();
        pipe_ = chosen.kind == Paint::Kind::Object && chosen.thing.type == "pipe" ? chosen.thing
                                                                                  : Thing{.type = "pipe"};
        for (const Object& object : editor().level().objects.at(pointer.cell)) {
            for (const Port& port : roles().of(object).ports()) {
                if (port.layer != Port::everyLayer)
                    setField(pipe_, roles(), "layer", std::int64_t{port.layer});
                setField(pipe_, roles(), "colours", port.colours);
            }
        }
        ShapeTool::press(pointer);
    }

protected:
    bool showsPaint() const override { return false; }

    void paint(Level& level, const Level& before, Cell cell, Cell /*to*/) override {
        const int layer = roles().of({.thing = pipe_}).ports().front().layer;
        for (const Object& object : before.objects.at(cell)) {
            if (std::ranges::count(roles().of(object).ports(), layer, &Port::layer) > 0) return;
        }
        level.addObject(newObjectId(), cell, pipe_);
    }

private:
    Thing pipe_;
};

class PickerTool : public DrawingTool {
public:
    explicit PickerTool(Editor& editor)
        : DrawingTool(
              editor,
              {"picker", QObject::tr("Picker"), Qt::Key_I,
               QObject::tr(
                   "Click to paint with what is there. Shift swaps between the tile and its object.")}) {}
    void press(const Pointer& pointer) override { pick(pointer); }

protected:
    bool showsPaint() const override { return false; }
    void draw(Cell /*to*/) override {}
};

}  // namespace

void Tool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (isInLevel(pointer)) frameRect(painter, view.rectOf(pointer.cell), QColor(255, 255, 255, 200));
}

Tools makeEditingTools(Editor& editor) {
    using Info = Tool::Info;
    Tools tools;
    const auto addShape = [&](const Info& info, const ShapeTool::Shape& shape) {
        tools.push_back(std::make_unique<ShapeTool>(editor, info, shape));
    };
    tools.push_back(makeSelectTool(editor));
    tools.push_back(std::make_unique<StrokeTool>(
        editor,
        Info{"brush", QObject::tr("Brush"), Qt::Key_B,
             QObject::tr("Drag to paint. Z turns an object. A right click picks from the map."), true},
        false));
    addShape({"line", QObject::tr("Line"), Qt::Key_L, QObject::tr("Drag to paint an airtight line."), true},
             between(cellsAlong));
    addShape(
        {"rectangle", QObject::tr("Rectangle"), Qt::Key_P, QObject::tr("Drag to fill a rectangle."), true},
        between(cellsOfRectangle));
    addShape({"ellipse", QObject::tr("Ellipse"), Qt::Key_O, QObject::tr("Drag to fill an ellipse."), true},
             between(cellsOfEllipse));
    addShape({"bucket", QObject::tr("Bucket"), Qt::Key_F,
              QObject::tr("Click to fill the tiles that are joined and alike."), true},
             [](const Level& level, Cell from, Cell) { return cellsLike(level, from); });
    tools.push_back(std::make_unique<RoomTool>(editor));
    tools.push_back(std::make_unique<PipeTool>(editor));
    tools.push_back(std::make_unique<StrokeTool>(
        editor,
        Info{"eraser", QObject::tr("Eraser"), Qt::Key_E,
             QObject::tr("Drag to erase tiles, objects or gas, as chosen in the palette.")},
        true));
    tools.push_back(std::make_unique<PickerTool>(editor));
    return tools;
}

}  // namespace bulkhead
