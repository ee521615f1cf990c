#include "editor/map/marks.h"
#include "editor/map/tool.h"

namespace bulkhead {
namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(Editor& editor)
        : Tool(editor, {"select", QObject::tr("Select"), Qt::Key_S,
                        QObject::tr("Click a tile to inspect it and the objects on it.")}) {}

    void press(const Pointer& pointer) override {
        Selection selection;
        if (isInLevel(pointer)) {
            selection.focus = pointer.cell;
            int highest = -1;
            for (const Object& object : editor().level().objects.at(pointer.cell)) {
                const ObjectType& type = *editor().document().roles().of(object).role.type;
                if (type.sprite == "none" || type.height < highest) continue;
                highest = type.height;
                selection.objects = {{object.id, object.cell}};
            }
        }
        editor().select(std::move(selection));
    }
};

/// Works on each cell that the pointer crosses, once.
class StrokeTool : public Tool {
public:
    StrokeTool(Editor& editor, Info info, bool erases) : Tool(editor, std::move(info)), erases_(erases) {}

    void press(const Pointer& pointer) override {
        done_ = {};
        last_ = pointer.cell;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton) return;
        const Cell to{pointer.cell.x, pointer.cell.y, last_.z};
        editor().document().extend([&](Level& level) {
            for (const Cell cell : cellsAlong(last_, to)) {
                if (!level.size.contains(cell) || !done_.insert(cell)) continue;
                std::invoke(erases_ ? &Paint::erase : &Paint::apply, editor().paint(), level, cell);
                if (!erases_) mendBreach(cell);
            }
        });
        last_ = to;
    }

    void release(const Pointer& /*pointer*/) override {
        editor().document().finish(
            erases_ ? QObject::tr("Erase")
                    : QObject::tr("Paint %1").arg(editor().paint().label(editor().level())));
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (!erases_ && isInLevel(pointer)) previewPaint(painter, view, editor(), pointer.cell);
        Tool::preview(painter, view, pointer);
    }

private:
    /// A breach is only in the running world, so painting the wall that the level still has is no edit.
    void mendBreach(Cell cell) const {
        const Paint& paint = editor().paint();
        const bool isBreached =
            editor().playback().shownLevel().tileAt(cell) != editor().level().tileAt(cell);
        if (paint.kind == Paint::Kind::Tile && isBreached)
            editor().playback().poke({.name = "set_tile", .arguments = {{"type", paint.name}, {"at", cell}}});
    }

    bool erases_;
    Cell last_;
    CellSet done_;
};

}  // namespace

void Tool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (isInLevel(pointer)) frameRect(painter, view.rectOf(pointer.cell), QColor(255, 255, 255, 200));
}

Tools makeEditingTools(Editor& editor) {
    Tools tools;
    tools.push_back(std::make_unique<SelectTool>(editor));
    tools.push_back(std::make_unique<StrokeTool>(
        editor,
        Tool::Info{"brush", QObject::tr("Brush"), Qt::Key_B,
                   QObject::tr("Drag to paint the palette's entry. Z turns an object."), true},
        false));
    tools.push_back(std::make_unique<StrokeTool>(
        editor,
        Tool::Info{"eraser", QObject::tr("Eraser"), Qt::Key_E,
                   QObject::tr("Drag to erase tiles, objects or gas, as chosen in the palette."), true},
        true));
    return tools;
}

}  // namespace bulkhead
