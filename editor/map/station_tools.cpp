#include <QApplication>
#include <QInputDialog>

#include "editor/document/shapes.h"
#include "editor/map/drawing_tool.h"
#include "editor/map/marks.h"
#include "simcore/formats/dmm.h"

namespace bulkhead {

namespace {

/// Walls round a floor with air. Doors and windows that its walls meet are kept.
class RoomTool : public ShapeTool {
public:
    explicit RoomTool(Editor& editor)
        : ShapeTool(editor,
                    {"room", QObject::tr("Room"), Qt::Key_M,
                     QObject::tr("Drag from corner to corner to lay walls, a floor and air.")},
                    rectangleBetween) {}

    bool uses(const Paint& paint) const override {
        const TileKind* kind = paint.kind == Paint::Kind::Tile
                                   ? editor().document().roles().ofTileThing(paint.thing).kind
                                   : nullptr;
        return kind && kind->medium != Medium::Outside && kind->sealedBelow;
    }

protected:
    bool showsPaint() const override { return false; }

    void paint(Level& level, const Reach& reach, const CellSet& cells) override {
        Roles& roles = reach.roles();
        built_ = cells;
        const QRect inside = (rectBetween(nearLevel(anchor_), nearLevel(end_)) &
                              QRect(0, 0, level.size.width, level.size.height))
                                 .adjusted(1, 1, -1, -1);
        CellSet floor = CellSet::rectangle({inside.left(), inside.top(), anchor_.z},
                                           {inside.right(), inside.bottom(), anchor_.z});
        floor &= cells;
        CellSet walls;
        (CellSet(cells) -= floor).forEach([&](Cell cell) {
            const auto seals = [&](const Object& object) {
                return roles.of(object).role.type->barrier == Barrier::Cell;
            };
            if (std::ranges::none_of(level.objects.at(cell), seals) &&
                roles.ofTile(level.tileAt(cell)).kind->medium != Medium::Solid)
                walls.insert(cell);
        });
        // The palette's tile stands in for the plain wall or floor, whichever it is.
        const auto paintFor = [&](Medium medium, const char* plain) {
            const Paint& chosen = editor().paint();
            return uses(chosen) && roles.ofTileThing(chosen.thing).kind->medium == medium
                       ? chosen
                       : Paint{.thing = {.type = plain}};
        };
        paintFor(Medium::Solid, "wall").apply(level, reach, walls);
        paintFor(Medium::Air, "floor").apply(level, reach, floor);
        if (reach.mayEditLayer(reach.currentLayer(LayerKind::Tiles).id))
            level.gas.fill(floor |= walls, std::nullopt);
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
                    lineRoundCorner) {}

    bool uses(const Paint& paint) const override {
        return paint.kind == Paint::Kind::Object && paint.thing.type == "pipe";
    }
    bool isMadeFor(const Paint& paint) const override { return uses(paint); }

    void press(const Pointer& pointer) override {
        Roles& roles = editor().document().roles();
        pipe_ = uses(editor().paint()) ? editor().paint().thing : Thing{.type = "pipe"};
        for (const Object& object : editor().level().objects.at(pointer.cell)) {
            for (const Port& port : roles.of(object).ports()) {
                if (port.layer != Port::everyLayer) setField(pipe_, roles, "layer", std::int64_t{port.layer});
                setField(pipe_, roles, "colours", port.colours);
            }
        }
        ShapeTool::press(pointer);
    }

protected:
    bool showsPaint() const override { return false; }

    void paint(Level& level, const Reach& reach, const CellSet& cells) override {
        const std::vector<Port> ports = reach.roles().of({.thing = pipe_}).ports();
        const int layer = ports.empty() ? Port::everyLayer : ports.front().layer;
        const auto isOnLayer = [&](const Object& object) {
            return std::ranges::contains(reach.roles().of(object).ports(), layer, &Port::layer);
        };
        CellSet bare;
        cells.forEach([&](Cell cell) {
            if (std::ranges::none_of(level.objects.at(cell), isOnLayer)) bare.insert(cell);
        });
        Paint{Paint::Kind::Object, pipe_}.apply(level, reach, bare);
    }

private:
    Thing pipe_;
};

/// Puts thin windows, or whatever else stands on a face, along the edge that is nearest the pointer.
class FaceTool : public DrawingTool {
public:
    explicit FaceTool(Editor& editor)
        : DrawingTool(editor, {"face", QObject::tr("Thin window"), Qt::Key_N,
                               QObject::tr("Click near an edge of a tile, or drag along it.")}) {}

    bool uses(const Paint& paint) const override {
        return paint.kind == Paint::Kind::Object &&
               editor().document().roles().ofObject(paint.thing).type->barrier == Barrier::Face;
    }
    bool isMadeFor(const Paint& paint) const override { return uses(paint); }
    void activate() override {
        if (!uses(editor().paint())) editor().setPaint({Paint::Kind::Object, {.type = "thin_window"}});
    }

    void press(const Pointer& pointer) override {
        face_ = nearestFace(pointer);
        DrawingTool::press(pointer);
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (pointer.button == Qt::NoButton && isInLevel(pointer)) {
            markFace(painter, view, pointer.cell, nearestFace(pointer));
        } else {
            DrawingTool::preview(painter, view, pointer);
        }
    }

protected:
    void draw(const Pointer& pointer) override {
        const Reach reach = editor().reach();
        Paint paint = editor().paint();
        setFacing(paint.thing, reach.roles(), face_);
        const bool runsAcross = face_ == Face::North || face_ == Face::South;
        const Cell end = runsAcross ? Cell{pointer.cell.x, anchor_.y, anchor_.z}
                                    : Cell{anchor_.x, pointer.cell.y, anchor_.z};
        editor().document().reshape([&](Level& level) {
            paint.apply(level, reach, allowed(lineBetween(nearLevel(anchor_), nearLevel(end))));
        });
    }

private:
    static Face nearestFace(const Pointer& pointer) {
        const QPointF offset = pointer.position - QPointF(pointer.cell.x + 0.5, pointer.cell.y + 0.5);
        if (std::abs(offset.x()) > std::abs(offset.y())) return offset.x() > 0 ? Face::East : Face::West;
        return offset.y() > 0 ? Face::South : Face::North;
    }

    Face face_ = Face::South;
};

/// Gives a room or a rectangle the palette's area. With none chosen, it asks for a name each time.
class AreaTool : public DrawingTool {
public:
    explicit AreaTool(Editor& editor)
        : DrawingTool(
              editor,
              {"area", QObject::tr("Area"), Qt::Key_A,
               QObject::tr("Click a room, or drag a rectangle, to name it. Right-click picks an area.")}) {}

    bool uses(const Paint& paint) const override { return paint.kind == Paint::Kind::Area; }
    bool isMadeFor(const Paint& paint) const override { return uses(paint); }
    void activate() override {
        if (!uses(editor().paint())) editor().setPaint({Paint::Kind::Area, {}});
    }

    void release(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) {
            DrawingTool::release(pointer);
            return;
        }
        const CellSet cells = cellsAt(pointer);
        Paint paint = editor().paint();
        if (paint.thing.type.empty() && !cells.empty())
            paint.thing = askForArea(editor().level().areas.at(cells.first()));
        if (paint.thing.type.empty()) return;
        editor().document().edit(QObject::tr("Area: %1").arg(paint.label(editor().level())),
                                 [&](Level& level) { paint.apply(level, editor().reach(), cells); });
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (pointer.button != Qt::NoButton && pointer.cell != anchor_) {
            markBox(painter, view, anchor_, pointer.cell);
        } else if (isInLevel(pointer)) {
            outlineCells(painter, view,
                         roomOnDeck(editor().level(), editor().document().roles(), pointer.cell), Qt::white);
        }
    }

protected:
    bool showsPaint() const override { return false; }
    void draw(const Pointer& /*pointer*/) override {}

private:
    CellSet cellsAt(const Pointer& pointer) const {
        if (pointer.cell != anchor_ || !isInLevel(pointer))
            return allowed(rectangleBetween(nearLevel(anchor_), nearLevel(pointer.cell)));
        return allowed(roomOnDeck(editor().level(), editor().document().roles(), pointer.cell));
    }

    /// A name that is in use gives that area.
    Thing askForArea(const Thing& present) const {
        const std::string name =
            QInputDialog::getText(QApplication::activeWindow(), QObject::tr("Name the area"),
                                  QObject::tr("Name"), QLineEdit::Normal, toQt(areaName(present)))
                .trimmed()
                .toStdString();
        if (name.starts_with('/') && !(isTypePath(name) && isUnder(name, "/area"))) {
            emit editor().notice(QObject::tr("The path of an area is like /area/station/chapel."));
            return {};
        }
        const CellMap<Thing>& areas = editor().level().areas;
        for (auto i = static_cast<std::uint32_t>(areas.valueCount()); i-- > 1;) {
            if (areaName(areas.value(i)) == name) return areas.value(i);
        }
        return {.type = name};
    }
};

class TraitTool : public DrawingTool {
public:
    explicit TraitTool(Editor& editor)
        : DrawingTool(editor, {"trait", QObject::tr("Trait brush"), Qt::Key_T,
                               QObject::tr("Drag to paint the trait on tiles; with Shift, on objects. The "
                                           "right button erases it.")}) {}

    bool uses(const Paint& paint) const override { return paint.kind == Paint::Kind::Trait; }
    bool isMadeFor(const Paint& paint) const override { return uses(paint); }
    void activate() override {
        if (!uses(editor().paint()))
            editor().setPaint({Paint::Kind::Trait,
                               {.type = editor().level().catalogue->names(&Catalogue::traits).front()}});
    }

    void press(const Pointer& pointer) override {
        erases_ = pointer.button == Qt::RightButton;
        DrawingTool::press(asLeft(pointer));
    }
    void drag(const Pointer& pointer) override { DrawingTool::drag(asLeft(pointer)); }
    void release(const Pointer& pointer) override { DrawingTool::release(asLeft(pointer)); }
    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        DrawingTool::preview(painter, view, pointer.button == Qt::NoButton ? pointer : asLeft(pointer));
    }

protected:
    void draw(const Pointer& pointer) override {
        const CellSet cells = allowed(lineBetween(nearLevel(last_), nearLevel(pointer.cell)));
        const Paint& paint = editor().paint();
        const Reach reach = editor().reach();
        editor().document().extend([&](Level& level) {
            if (erases_) {
                paint.erase(level, reach, cells);
            } else if (!(pointer.modifiers & Qt::ShiftModifier)) {
                paint.apply(level, reach, cells);
            } else if (paint.entry(level)) {
                setObjectTrait(level, reach, cells, paint.thing.type, true);
            }
        });
    }

private:
    static Pointer asLeft(Pointer pointer) {
        pointer.button = Qt::LeftButton;
        return pointer;
    }

    bool erases_ = false;
};

}  // namespace

Tools makeStationTools(Editor& editor) {
    Tools tools;
    tools.push_back(std::make_unique<RoomTool>(editor));
    tools.push_back(std::make_unique<PipeTool>(editor));
    tools.push_back(std::make_unique<FaceTool>(editor));
    tools.push_back(std::make_unique<AreaTool>(editor));
    tools.push_back(std::make_unique<TraitTool>(editor));
    return tools;
}

}  // namespace bulkhead
