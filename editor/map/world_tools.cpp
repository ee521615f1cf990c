#include "editor/document/shapes.h"
#include "editor/map/tool.h"
#include "editor/render/body_painter.h"

namespace bulkhead {
namespace {

/// Calls an action on each cell that the pointer crosses.
class PokeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        last_.reset();
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton || last_ == pointer.cell) return;
        for (const Cell cell : cellsAlong(last_.value_or(pointer.cell), pointer.cell)) {
            if (cell != last_ && editor().level().size.contains(cell))
                editor().playback().poke({.name = info.id.toStdString(), .arguments = {{"at", cell}}});
        }
        last_ = pointer.cell;
    }

private:
    std::optional<Cell> last_;
};

/// Pulls a body along with the pointer. One that is let go while it moves flies on.
class DragTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        held_ = bodyAt(editor().playback().motion().bodies, pointer.position, pointer.cell.z);
        if (!held_)
            emit editor().notice(
                QObject::tr("There is nothing loose there. Try a crate, a barrel or a cart."));
        drag(pointer);
    }
    void drag(const Pointer& pointer) override {
        if (!held_ || !isInLevel(pointer)) return;
        const Vec2 within{pointer.position.x() - pointer.cell.x - 0.5,
                          pointer.position.y() - pointer.cell.y - 0.5};
        editor().playback().poke({"pull", *held_, {{"to", pointer.cell}, {"within", within}}});
    }
    void release(const Pointer& /*pointer*/) override { cancel(); }
    void cancel() override {
        if (const auto held = std::exchange(held_, std::nullopt)) editor().playback().poke({"let_go", *held});
    }

private:
    std::optional<ObjectId> held_;
};

class ProbeTool : public Tool {
public:
    ProbeTool(Editor& editor, Info info, ProbeTarget::Kind kind, QString naming)
        : Tool(editor, std::move(info)), kind_(kind), naming_(std::move(naming)) {}

    void press(const Pointer& pointer) override {
        Playback& playback = editor().playback();
        if (!isInLevel(pointer) || !playback.frame()) return;
        const std::vector<ProbeTarget> targets = targetsAt(*playback.frame(), pointer.cell);
        if (targets.empty()) {
            emit editor().notice(kind_ == ProbeTarget::Kind::Pipe
                                     ? QObject::tr("There is no pipe on that tile.")
                                     : QObject::tr("There is no air to graph there. Click inside a room."));
        }
        const QString area = toQt(areaName(editor().level().areas.at(pointer.cell))).section('/', -2);
        for (const ProbeTarget& target : targets) {
            const auto same = std::ranges::find(playback.probes(), target, &Probe::target);
            if (same != playback.probes().end()) {
                playback.removeProbe(same->id);
                continue;
            }
            const QString name = naming_.arg(toQt(editor().document().coordinates().text(pointer.cell)));
            const QString detail = targets.size() > 1 ? QObject::tr("layer %1").arg(target.layer) : area;
            playback.addProbe(detail.isEmpty() ? name : name + " · " + detail, target);
        }
    }

private:
    std::vector<ProbeTarget> targetsAt(const Frame& frame, Cell cell) const {
        std::vector<ProbeTarget> targets;
        if (kind_ != ProbeTarget::Kind::Pipe) {
            if (frame.air.holdsAir(cell) && frame.air.passageAt(cell).closed != everyFace)
                targets.push_back({kind_, cell});
            return targets;
        }
        for (const Pipes::Segment& segment : frame.pipes.at(cell)) {
            const ProbeTarget target{kind_, cell, segment.port.layer};
            if (std::ranges::count(targets, target) == 0) targets.push_back(target);
        }
        return targets;
    }

    ProbeTarget::Kind kind_;
    QString naming_;
};

}  // namespace

Tools makePokeTools(Editor& editor) {
    Tools tools;
    tools.push_back(std::make_unique<PokeTool>(
        editor, Tool::Info{"breach", QObject::tr("Breach"), Qt::Key_K,
                           QObject::tr("Click or drag to open tiles to the outside. Stop undoes it.")}));
    tools.push_back(std::make_unique<PokeTool>(
        editor, Tool::Info{"spark", QObject::tr("Spark"), Qt::SHIFT | Qt::Key_K,
                           QObject::tr("Click where there are volatiles and oxygen to light them.")}));
    tools.push_back(std::make_unique<DragTool>(
        editor,
        Tool::Info{"drag", QObject::tr("Drag"), Qt::Key_H,
                   QObject::tr("Drag a crate, barrel or construction about, or throw it. Stop undoes it.")}));
    return tools;
}

Tools makeProbeTools(Editor& editor) {
    Tools tools;
    const auto add = [&](const Tool::Info& info, ProbeTarget::Kind kind, const QString& naming) {
        tools.push_back(std::make_unique<ProbeTool>(editor, info, kind, naming));
    };
    add({"probe", QObject::tr("Graph tile"), Qt::Key_G,
         QObject::tr("Click a tile to graph its air. Click it again to stop.")},
        ProbeTarget::Kind::Cell, QObject::tr("Tile %1"));
    add({"probe_room", QObject::tr("Graph room"), Qt::SHIFT | Qt::Key_G,
         QObject::tr("Click in a room to graph all its air.")},
        ProbeTarget::Kind::Room, QObject::tr("Room %1"));
    add({"probe_pipe", QObject::tr("Graph pipe"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
         QObject::tr("Click a pipe to graph its network.")},
        ProbeTarget::Kind::Pipe, QObject::tr("Pipe %1"));
    return tools;
}

}  // namespace bulkhead
