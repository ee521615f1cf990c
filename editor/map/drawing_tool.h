#pragma once

#include "editor/map/stamp_preview.h"
#include "editor/map/tool.h"

namespace bulkhead {

/// A tool that changes the level with the left button. The right button picks from the map, or takes a stamp.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    bool uses(const Paint& paint) const override { return !paint.thing.type.empty() || paint.stamp; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override;

protected:
    /// At the press, and each time that the pointer enters another cell.
    virtual void draw(const Pointer& pointer) = 0;
    /// Whether it puts down the palette's choice as it is.
    virtual bool showsPaint() const { return true; }

    /// Takes the tile, unless the brush holds an object and there is one there.
    void pick(const Pointer& pointer) const;
    /// Those that are in the level, and in the selection if there is one.
    CellSet allowed(const CellSet& cells) const;
    /// So that a shape that is dragged far past the level's edge stays small.
    Cell nearLevel(Cell cell) const;
    /// Says that the gesture lays tiles there, which mends any breach when it ends.
    void noteBuilt(const CellSet& cells);
    /// For a stamp that is laid as a pattern from where the gesture began.
    Stamping pattern() const { return {anchor_, seed_, editor().isRandom()}; }

    Cell anchor_;
    Cell last_;
    std::uint64_t seed_ = 0;
    StampPreview stampPreview_;
    CellSet built_;

private:
    void mendBreaches();
};

/// Paints a shape that follows the pointer until the button is let go.
class ShapeTool : public DrawingTool {
public:
    using Shape = std::function<CellSet(Cell from, Cell to)>;

    ShapeTool(Editor& editor, Info info, Shape shape)
        : DrawingTool(editor, std::move(info)), shape_(std::move(shape)) {}
    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override;

protected:
    void draw(const Pointer& pointer) override;
    virtual void paint(Level& level, const Reach& reach, const CellSet& cells);

    /// The corner or end that the pointer holds.
    Cell end_;

private:
    Shape shape_;
};

}  // namespace bulkhead
