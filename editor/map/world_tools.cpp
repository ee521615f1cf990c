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
    ProbeTool(Editor& editor, Info info, Probe::Kind kind, QString noun)
        : Tool(editor, std::move(info)), kind_(kind), noun_(std::move(noun)) {}

    void press(const Pointer& pointer) override {
        const Frame* frame = editor().playback().frame();
        if (!isInLevel(pointer) || !frame) return;
        const std::vector<Probe> probes = probesAt(*frame, pointer);
        if (probes.empty())
            emit editor().notice(kind_ == Probe::Kind::Pipe
                                     ? QObject::tr("There is no pipe on that tile.")
                                     : QObject::tr("There is no air to graph there. Click inside a room."));
        for (const Probe& probe : probes) editor().toggleProbe(probe);
    }

private:
    std::vector<Probe> probesAt(const Frame& frame, const Pointer& pointer) const {
        const Cell cell = pointer.cell;
        const std::string area = areaName(editor().level().areas.at(cell));
        const std::string brief = toQt(area).section('/', -2).toStdString();
        const Cell at = editor().document().coordinates().shown(cell);
        const std::string name = kind_ == Probe::Kind::Room && !area.empty()
                                     ? brief
                                     : fmt::format("{} {},{}", noun_.toStdString(), at.x, at.y);
        std::vector<Probe> probes;
        if (kind_ == Probe::Kind::Pipe) {
            for (const Pipes::Segment& segment : frame.pipes.at(cell)) {
                const Probe probe{frame.pipes.at(cell).size() > 1
                                      ? fmt::format("{} layer {}", name, segment.port.layer)
                                      : name,
                                  kind_, cell, segment.port.layer};
                if (!std::ranges::contains(probes, probe)) probes.push_back(probe);
            }
        } else if (kind_ == Probe::Kind::Room && (pointer.modifiers & Qt::ShiftModifier) && !area.empty()) {
            probes.push_back({.name = brief, .kind = Probe::Kind::Area, .area = area});
        } else if (frame.air.holdsAir(cell) && frame.air.passageAt(cell).closed != everyFace) {
            probes.push_back({name, kind_, cell});
        }
        return probes;
    }

    Probe::Kind kind_;
    QString noun_;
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
    const auto add = [&](const Tool::Info& info, Probe::Kind kind, const QString& naming) {
        tools.push_back(std::make_unique<ProbeTool>(editor, info, kind, naming));
    };
    add({"probe", QObject::tr("Graph tile"), Qt::Key_G,
         QObject::tr("Click a tile to graph its air. Click it again to stop.")},
        Probe::Kind::Cell, QObject::tr("Tile"));
    add({"probe_room", QObject::tr("Graph room"), Qt::SHIFT | Qt::Key_G,
         QObject::tr("Click in a room to graph all its air. With Shift, its named area.")},
        Probe::Kind::Room, QObject::tr("Room"));
    add({"probe_pipe", QObject::tr("Graph pipe"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
         QObject::tr("Click a pipe to graph its network.")},
        Probe::Kind::Pipe, QObject::tr("Pipe"));
    return tools;
}

}  // namespace bulkhead
