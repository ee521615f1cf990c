#include "editor/map/tool.h"

namespace bulkhead {
namespace {

class BreachTool : public Tool {
public:
    explicit BreachTool(Editor& editor)
        : Tool(editor, {"breach", QObject::tr("Breach"), Qt::Key_K,
                        QObject::tr("Click or drag to open tiles to the outside. Stop undoes it.")}) {}

    void press(const Pointer& pointer) override {
        last_.reset();
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton || last_ == pointer.cell) return;
        for (const Cell cell : cellsAlong(last_.value_or(pointer.cell), pointer.cell)) {
            if (cell != last_ && editor().level().size.contains(cell))
                editor().playback().poke({.name = "breach", .arguments = {{"at", cell}}});
        }
        last_ = pointer.cell;
    }

private:
    std::optional<Cell> last_;
};

class ProbeTool : public Tool {
public:
    ProbeTool(Editor& editor, Info info, bool wholeRoom)
        : Tool(editor, std::move(info)), wholeRoom_(wholeRoom) {}

    void press(const Pointer& pointer) override {
        if (!isInLevel(pointer)) return;
        Playback& playback = editor().playback();
        for (const Probe& probe : playback.probes()) {
            if (probe.cell != pointer.cell) continue;
            playback.removeProbe(probe.id);
            return;
        }
        const Passage passage = playback.frame() ? playback.frame()->air.passageAt(pointer.cell) : Passage();
        if (passage.medium != Medium::Air || passage.closed == everyFace) {
            emit editor().notice(QObject::tr("There is no air to graph there. Click inside a room."));
            return;
        }
        const QString area = toQt(areaName(editor().level().areas.at(pointer.cell))).section('/', -2);
        const QString place = editor().document().coordinates().text(pointer.cell).c_str();
        const QString name = (wholeRoom_ ? QObject::tr("Room at %1") : QObject::tr("Tile %1")).arg(place);
        playback.addProbe(area.isEmpty() ? name : name + " · " + area, pointer.cell, wholeRoom_);
    }

private:
    bool wholeRoom_;
};

}  // namespace

Tools makeWorldTools(Editor& editor) {
    Tools tools;
    tools.push_back(std::make_unique<BreachTool>(editor));
    tools.push_back(std::make_unique<ProbeTool>(
        editor,
        Tool::Info{"probe", QObject::tr("Graph tile"), Qt::Key_G,
                   QObject::tr("Click a tile to graph its pressure. Click it again to stop.")},
        false));
    tools.push_back(
        std::make_unique<ProbeTool>(editor,
                                    Tool::Info{"probe_room", QObject::tr("Graph room"), Qt::SHIFT | Qt::Key_G,
                                               QObject::tr("Click in a room to graph its mean pressure.")},
                                    true));
    return tools;
}

}  // namespace bulkhead
