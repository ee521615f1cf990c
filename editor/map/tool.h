#pragma once

#include <QKeySequence>
#include <QPainter>

#include "editor/state/editor.h"
#include "editor/state/eye.h"

namespace bulkhead {

struct Pointer {
    /// May lie outside the level.
    Cell cell;
    /// In cells.
    QPointF position;
    /// The button that began the gesture, if there is one.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// What the mouse does on the map. A gesture is a `press`, any `drag`s, and a `release` or a `cancel`.
class Tool {
public:
    struct Info {
        /// Also the name of its icon.
        QString id;
        QString name;
        QKeySequence shortcut;
        QString hint;
    };

    Tool(Editor& editor, Info info) : info(std::move(info)), editor_(editor) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// When it is taken up.
    virtual void activate() {}
    /// When it is put down.
    virtual void deactivate() {}
    /// Whether the arrow and page keys go to `steer`, and not to the map.
    virtual bool steers() const { return false; }
    virtual void steer(Face /*direction*/) {}
    /// Whether it stays in hand when that is chosen in the palette.
    virtual bool uses(const Paint& /*paint*/) const { return false; }
    /// Whether it is the tool to take up for that. The brush is, where no other is.
    virtual bool isMadeFor(const Paint& /*paint*/) const { return false; }

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void cancel() { editor_.document().cancel(); }
    /// Shows what a click would do. By default it frames the cell.
    virtual void preview(QPainter& painter, const Viewport& view, const Pointer& pointer);

    const Info info;

protected:
    Editor& editor() const { return editor_; }
    bool isInLevel(const Pointer& pointer) const { return editor_.level().size.contains(pointer.cell); }

private:
    Editor& editor_;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

Tools makeSelectTools(Editor& editor);
/// Those that put down whatever the palette has chosen. The brush is the first.
Tools makeDrawingTools(Editor& editor);
/// Those for rooms, pipes, faces, areas and traits.
Tools makeStationTools(Editor& editor);
/// Those that act on the running world and leave the level alone.
Tools makePokeTools(Editor& editor);
/// Those that go about the station: on foot as the listener, or as the AI's eye.
Tools makeVisitTools(Editor& editor, Eye& eye);
Tools makeProbeTools(Editor& editor);

}  // namespace bulkhead
