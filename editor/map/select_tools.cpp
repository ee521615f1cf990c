#include "editor/document/shapes.h"
#include "editor/map/marks.h"
#include "editor/map/tool.h"
#include "editor/state/selection_edits.h"

namespace bulkhead {
namespace {

/// A tool whose drag may move the selection.
class MovingTool : public Tool {
public:
    using Tool::Tool;

    void cancel() override {
        move_.reset();
        Tool::cancel();
        editor().select(original_);
    }

protected:
    void moveTo(Cell cell) {
        if (!move_) move_.emplace(editor());
        move_->to(cell - anchor_);
    }
    void finishMove() {
        move_->finish();
        move_.reset();
    }

    Cell anchor_;
    Selection original_;
    bool isMoving_ = false;

private:
    std::optional<Move> move_;
};

/// A drag that starts on a selected object moves the selection. Any other drag selects a rectangle.
class SelectTool : public MovingTool {
public:
    explicit SelectTool(Editor& editor)
        : MovingTool(editor,
                     {"select", QObject::tr("Select objects"), Qt::Key_S,
                      QObject::tr("Click to inspect; again for the next in the stack. Drag to select many, "
                                  "or to move. Shift adds.")}) {}

    void press(const Pointer& pointer) override {
        anchor_ = pointer.cell;
        original_ = editor().selection();
        adds_ = pointer.modifiers & Qt::ShiftModifier;
        isMoving_ = !adds_ && std::ranges::contains(original_.objects, pointer.cell, &ObjectRef::cell);
        hasDragged_ = false;
        if (!isMoving_) click(pointer);
    }

    void drag(const Pointer& pointer) override {
        hasDragged_ = hasDragged_ || pointer.cell != anchor_;
        if (hasDragged_ && isMoving_) moveTo(pointer.cell);
    }

    void release(const Pointer& pointer) override {
        if (isMoving_ && hasDragged_) {
            finishMove();
        } else if (hasDragged_) {
            selectWithin(rectBetween(anchor_, pointer.cell));
        } else if (isMoving_ && original_.objects.size() > 1) {
            click(pointer);
        } else if (isMoving_) {
            selectNextInStack();
        }
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (pointer.button == Qt::NoButton || isMoving_) {
            Tool::preview(painter, view, pointer);
        } else {
            markBox(painter, view, anchor_, pointer.cell);
        }
    }

private:
    void click(const Pointer& pointer) {
        Selection selection{.objects = adds_ ? original_.objects : std::vector<ObjectRef>()};
        if (isInLevel(pointer)) selection.focus = pointer.cell;
        if (const Object* top = editor().reach().topObject(editor().level(), pointer.cell)) {
            const ObjectRef ref{top->id, top->cell};
            if (std::erase(selection.objects, ref) == 0) selection.objects.push_back(ref);
        }
        editor().select(std::move(selection));
    }

    void selectNextInStack() {
        const Reach reach = editor().reach();
        std::vector<ObjectRef> stack;
        for (const Object& object : editor().level().objects.at(anchor_)) {
            if (reach.mayEdit(object)) stack.push_back({object.id, object.cell});
        }
        const auto present = std::ranges::find(stack, original_.objects.front());
        editor().select(
            {.focus = anchor_, .objects = {present == stack.begin() ? stack.back() : *std::prev(present)}});
    }

    void selectWithin(QRect rect) {
        Selection selection{.objects = adds_ ? original_.objects : std::vector<ObjectRef>()};
        std::erase_if(selection.objects, [&](const ObjectRef& ref) {
            return ref.cell.z == anchor_.z && rect.contains(ref.cell.x, ref.cell.y);
        });
        editor().level().objects.forEach([&](const Object& object) {
            if (object.cell.z == anchor_.z && rect.contains(object.cell.x, object.cell.y))
                selection.objects.push_back({object.id, object.cell});
        });
        editor().select(std::move(selection));
    }

    bool adds_ = false;
    bool hasDragged_ = false;
};

/// Selects tiles, with all that is on them. Shift adds, Ctrl takes away, and both keep what is common.
class TileSelectTool : public MovingTool {
public:
    /// Gives the cells for a gesture from one cell to another.
    using Shape = std::function<CellSet(Editor&, Cell from, Cell to)>;

    TileSelectTool(Editor& editor, Info info, Shape shape, bool isBox)
        : MovingTool(editor, std::move(info)), shape_(std::move(shape)), isBox_(isBox) {}

    void press(const Pointer& pointer) override {
        anchor_ = pointer.cell;
        original_ = editor().selection();
        modifiers_ = pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
        isMoving_ = !modifiers_ && pointer.button == Qt::LeftButton && original_.tiles.contains(anchor_);
        last_.reset();
    }

    void drag(const Pointer& pointer) override {
        if (pointer.cell == last_.value_or(anchor_)) return;
        last_ = pointer.cell;
        if (isMoving_) moveTo(pointer.cell);
    }

    void release(const Pointer& pointer) override {
        if (isMoving_ && last_) {
            finishMove();
            return;
        }
        // As in Tiled, a plain click with the box, or a right click, selects nothing.
        const bool clears =
            pointer.button == Qt::RightButton || (isBox_ ? !last_ && !modifiers_ : !isInLevel(pointer));
        const CellSet cells = clears ? CellSet() : shape_(editor(), anchor_, pointer.cell);
        CellSet tiles = modifiers_ && !clears ? original_.tiles : cells;
        if (modifiers_ == Qt::ShiftModifier) tiles |= cells;
        if (modifiers_ == Qt::ControlModifier) tiles -= cells;
        if (modifiers_ == (Qt::ShiftModifier | Qt::ControlModifier)) tiles &= cells;
        editor().select({.tiles = std::move(tiles)});
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (isBox_ && pointer.button == Qt::LeftButton && !isMoving_) {
            markBox(painter, view, anchor_, pointer.cell);
        } else {
            Tool::preview(painter, view, pointer);
        }
    }

private:
    Shape shape_;
    bool isBox_;
    std::optional<Cell> last_;
    Qt::KeyboardModifiers modifiers_;
};

CellSet boxInLevel(Editor& editor, Cell from, Cell to) {
    const QRect box =
        rectBetween(from, to) & QRect(0, 0, editor.level().size.width, editor.level().size.height);
    return CellSet::rectangle({box.left(), box.top(), from.z}, {box.right(), box.bottom(), from.z});
}

}  // namespace

Tools makeSelectTools(Editor& editor) {
    Tools tools;
    tools.push_back(std::make_unique<SelectTool>(editor));
    const auto add = [&](const Tool::Info& info, const TileSelectTool::Shape& shape, bool isBox) {
        tools.push_back(std::make_unique<TileSelectTool>(editor, info, shape, isBox));
    };
    add({"select_box", QObject::tr("Select a rectangle"), Qt::Key_R,
         QObject::tr("Drag to select tiles, or to move them. Shift adds, and Ctrl takes away.")},
        boxInLevel, true);
    add(
        {"wand", QObject::tr("Magic wand"), Qt::Key_W,
         QObject::tr("Click to select joined tiles that are alike. Shift adds, and Ctrl takes away.")},
        [](Editor& self, Cell, Cell at) { return joinedCellsLike(self.level(), self.reach(), at); }, false);
    add(
        {"select_same", QObject::tr("Select the same tile"), Qt::SHIFT | Qt::Key_W,
         QObject::tr("Click to select all such tiles on the deck. Shift adds, and Ctrl takes away.")},
        [](Editor& self, Cell, Cell at) { return allCellsLike(self.level(), self.reach(), at); }, false);
    return tools;
}

}  // namespace bulkhead
