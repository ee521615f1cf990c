#include "editor/document/shapes.h"
#include "editor/map/marks.h"
#include "editor/map/tool.h"
#include "editor/state/object_edits.h"

namespace bulkhead {
namespace {

/// A drag that starts on a selected object moves the selection. Any other drag selects a rectangle.
class SelectTool : public Tool {
public:
    explicit SelectTool(Editor& editor)
        : Tool(editor,
               {"select", QObject::tr("Select"), Qt::Key_S,
                QObject::tr(
                    "Click to inspect. Drag to select many, or to move what is selected. Shift adds.")}) {}

    void press(const Pointer& pointer) override {
        anchor_ = pointer.cell;
        original_ = editor().selection();
        adds_ = pointer.modifiers & Qt::ShiftModifier;
        isMoving_ = !adds_ && std::ranges::count(original_.objects, pointer.cell, &ObjectRef::cell) > 0;
        hasDragged_ = false;
        if (!isMoving_) click(pointer);
    }

    void drag(const Pointer& pointer) override {
        hasDragged_ = hasDragged_ || pointer.cell != anchor_;
        if (hasDragged_ && isMoving_) previewMove(editor(), original_, pointer.cell - anchor_);
    }

    void release(const Pointer& pointer) override {
        if (isMoving_ && hasDragged_) {
            editor().document().finish(QObject::tr("Move"));
        } else if (hasDragged_) {
            selectWithin(rectBetween(anchor_, pointer.cell));
        } else if (isMoving_ && original_.objects.size() > 1) {
            click(pointer);
        }
    }

    void cancel() override {
        Tool::cancel();
        editor().select(original_);
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (pointer.button == Qt::NoButton || isMoving_) {
            Tool::preview(painter, view, pointer);
        } else {
            frameRect(painter, view.rectOf(anchor_) | view.rectOf(pointer.cell), selectionColour);
        }
    }

private:
    void click(const Pointer& pointer) {
        Selection selection{.objects = adds_ ? original_.objects : std::vector<ObjectRef>()};
        if (isInLevel(pointer)) selection.focus = pointer.cell;
        if (const Object* top = topObject(editor().level(), editor().document().roles(), pointer.cell)) {
            const ObjectRef ref{top->id, top->cell};
            if (std::erase(selection.objects, ref) == 0) selection.objects.push_back(ref);
        }
        editor().select(std::move(selection));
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

    Cell anchor_;
    Selection original_;
    bool adds_ = false;
    bool isMoving_ = false;
    bool hasDragged_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Editor& editor) {
    return std::make_unique<SelectTool>(editor);
}

}  // namespace bulkhead
