#include "editor/document/shapes.h"
#include "editor/map/drawing_tool.h"
#include "editor/map/marks.h"

namespace bulkhead {

namespace {

/// Works on each cell that the pointer crosses, once. With Shift, a click goes on from the last stroke.
class StrokeTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override {
        done_ = {};
        const bool goesOn = (pointer.modifiers & Qt::ShiftModifier) && ended_ && ended_->z == pointer.cell.z;
        from_ = goesOn ? *ended_ : pointer.cell;
        DrawingTool::press(pointer);
    }

protected:
    void draw(const Pointer& pointer) override {
        CellSet cells = lineBetween(nearLevel(std::exchange(from_, pointer.cell)), nearLevel(pointer.cell));
        ended_ = pointer.cell;
        cells -= done_;
        done_ |= cells;
        const Reach reach = editor().reach();
        editor().document().extend([&](Level& level) { stroke(level, reach, cells); });
    }
    virtual void stroke(Level& level, const Reach& reach, const CellSet& cells) = 0;

private:
    Cell from_;
    std::optional<Cell> ended_;
    CellSet done_;
};

class BrushTool : public StrokeTool {
public:
    explicit BrushTool(Editor& editor)
        : StrokeTool(
              editor,
              {"brush", QObject::tr("Brush"), Qt::Key_B,
               QObject::tr(
                   "Drag to paint. Z turns, X and Y flip. Right-click picks; right-drag takes a stamp.")}) {}

    void press(const Pointer& pointer) override {
        copies_ = {};
        StrokeTool::press(pointer);
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        const Level* stamp = wholeStamp();
        if (!stamp || pointer.button != Qt::NoButton) {
            StrokeTool::preview(painter, view, pointer);
            return;
        }
        const Cell corner = pointer.cell - middleOf(*stamp);
        stampPreview_.paint(painter, view, *stamp, corner, {stamp->size.width, stamp->size.height});
        frameRect(painter,
                  view.rectOf(corner) |
                      view.rectOf(corner + Cell{stamp->size.width - 1, stamp->size.height - 1, 0}),
                  selectionColour);
    }

protected:
    void stroke(Level& level, const Reach& reach, const CellSet& cells) override {
        if (const Level* stamp = wholeStamp()) {
            cells.forEach([&](Cell cell) { placeCopy(level, reach, *stamp, cell); });
            return;
        }
        editor().paint().apply(level, reach, allowed(cells), pattern());
        noteBuilt(allowed(cells));
    }

private:
    static Cell middleOf(const Level& stamp) { return {stamp.size.width / 2, stamp.size.height / 2, 0}; }
    const Level* wholeStamp() const { return editor().isRandom() ? nullptr : editor().paint().stamp.get(); }

    /// A drag lays copies edge to edge.
    void placeCopy(Level& level, const Reach& reach, const Level& stamp, Cell under) {
        const Cell first = nearLevel(anchor_) - middleOf(stamp);
        const auto snapped = [](int distance, int period) {
            return static_cast<int>(std::floor(static_cast<double>(distance) / period)) * period;
        };
        const Cell corner = first + Cell{snapped(under.x - first.x, stamp.size.width),
                                         snapped(under.y - first.y, stamp.size.height), 0};
        const bool isFirst = copies_.empty();
        if (copies_.insert(corner))
            applyStamp(level, reach, stamp, allowed(cellsUnder(stamp, corner, level.size)),
                       {corner, isFirst ? seedFor(level, stamp) : seed_});
    }

    CellSet copies_;
};

class EraserTool : public StrokeTool {
public:
    explicit EraserTool(Editor& editor)
        : StrokeTool(
              editor,
              {"eraser", QObject::tr("Eraser"), Qt::Key_E,
               QObject::tr(
                   "Drag to erase the kind of thing that the palette has chosen. With Ctrl, everything.")}) {}

    bool uses(const Paint& paint) const override { return !paint.stamp; }
    void press(const Pointer& pointer) override {
        erasesAll_ = pointer.modifiers & Qt::ControlModifier;
        StrokeTool::press(pointer);
    }

protected:
    bool showsPaint() const override { return false; }
    void stroke(Level& level, const Reach& reach, const CellSet& cells) override {
        if (erasesAll_) {
            clearCells(level, reach, allowed(cells), {});
        } else {
            editor().paint().erase(level, reach, allowed(cells));
        }
    }

private:
    bool erasesAll_ = false;
};

class BucketTool : public DrawingTool {
public:
    explicit BucketTool(Editor& editor)
        : DrawingTool(editor, {"bucket", QObject::tr("Bucket"), Qt::Key_F,
                               QObject::tr("Click to fill joined tiles that are alike, or a room with gas or "
                                           "a trait. Shift fills the selection.")}) {}

    bool isMadeFor(const Paint& paint) const override { return paint.kind == Paint::Kind::Gas; }
    void drag(const Pointer& /*pointer*/) override {}

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        // On a larger deck, finding the cells for each move of the pointer would hold the window up.
        constexpr int mostPreviewed = 300 * 300;
        const Extent size = editor().level().size;
        if (pointer.button == Qt::NoButton && isInLevel(pointer) && size.width * size.height <= mostPreviewed)
            outlineCells(painter, view, cellsAt(pointer), QColor(255, 255, 255, 170));
        DrawingTool::preview(painter, view, pointer);
    }

protected:
    void draw(const Pointer& pointer) override {
        if (!isInLevel(pointer)) return;
        const CellSet cells = cellsAt(pointer);
        const Reach reach = editor().reach();
        editor().document().extend(
            [&](Level& level) { editor().paint().apply(level, reach, cells, pattern()); });
        noteBuilt(cells);
    }

private:
    CellSet cellsAt(const Pointer& pointer) const {
        const Level& level = editor().level();
        if (pointer.modifiers & Qt::ShiftModifier) return allowed(wholeDeck(level.size, pointer.cell.z));
        return allowed(editor().paint().fillsRooms()
                           ? roomOnDeck(level, editor().document().roles(), pointer.cell)
                           : joinedCellsLike(level, editor().reach(), pointer.cell));
    }
};

class PickerTool : public DrawingTool {
public:
    explicit PickerTool(Editor& editor)
        : DrawingTool(
              editor,
              {"picker", QObject::tr("Picker"), Qt::Key_I,
               QObject::tr(
                   "Click to paint with what is there. Shift swaps between the tile and its object.")}) {}

    bool uses(const Paint& /*paint*/) const override { return false; }
    void release(const Pointer& pointer) override { pick(pointer); }

protected:
    bool showsPaint() const override { return false; }
    void draw(const Pointer& /*pointer*/) override {}
};

}  // namespace

Tools makeDrawingTools(Editor& editor) {
    Tools tools;
    const auto addShape = [&](const Tool::Info& info, const ShapeTool::Shape& shape) {
        tools.push_back(std::make_unique<ShapeTool>(editor, info, shape));
    };
    tools.push_back(std::make_unique<BrushTool>(editor));
    tools.push_back(std::make_unique<EraserTool>(editor));
    addShape({"line", QObject::tr("Line"), Qt::Key_L, QObject::tr("Drag to paint an airtight line.")},
             lineBetween);
    addShape({"rectangle", QObject::tr("Rectangle"), Qt::Key_P,
              QObject::tr("Drag to fill a rectangle. Shift makes it square.")},
             rectangleBetween);
    addShape({"ellipse", QObject::tr("Ellipse"), Qt::Key_O,
              QObject::tr("Drag to fill an ellipse. Shift makes it round.")},
             ellipseBetween);
    tools.push_back(std::make_unique<BucketTool>(editor));
    tools.push_back(std::make_unique<PickerTool>(editor));
    return tools;
}

}  // namespace bulkhead
