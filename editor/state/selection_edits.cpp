#include "editor/state/selection_edits.h"

namespace bulkhead {

namespace {

CellSet cellsOf(const Selection& selection) {
    CellSet cells = selection.tiles;
    for (const ObjectRef& ref : selection.objects) cells.insert(ref.cell);
    return cells;
}

/// Shows the piece, as part of a gesture. False if it cannot lie there.
bool showLaid(Editor& editor, const Floating::Piece& piece) {
    const std::optional<Level> laid = Floating::laid(piece, editor.reach());
    if (!laid) {
        emit editor.notice(QObject::tr("It cannot go there, as hidden tiles are in the way."));
        return false;
    }
    editor.document().extend([&](Level& level) { level = *laid; });
    editor.select({.tiles = piece.tiles});
    return true;
}

/// Changes objects, which may be on several decks. One that stays on its cell keeps its place in the stack.
std::vector<ObjectRef> relayObjects(Level& level, const Reach& reach, std::span<const ObjectRef> refs,
                                    const std::function<void(Object&)>& change) {
    std::vector<ObjectRef> after;
    std::vector<ObjectRef> leaving;
    std::vector<Object> arriving;
    for (const ObjectRef& ref : refs) {
        Object object = *level.objects.find(ref.id, ref.cell);
        const Vec2 offset = object.offset;
        change(object);
        after.push_back({object.id, object.cell});
        if (object.cell == ref.cell && object.offset == offset) {
            level.objects.replace(ref.id, ref.cell, std::move(object.thing));
        } else {
            leaving.push_back(ref);
            arriving.push_back(std::move(object));
        }
    }
    if (!leaving.empty()) clearCells(level, reach, {}, leaving);
    level.objects.add(std::move(arriving));
    return after;
}

}  // namespace

Selection onCurrentDeck(Editor& editor) {
    Selection selection = editor.selection();
    std::erase_if(selection.objects, [&](const ObjectRef& ref) { return ref.cell.z != editor.deck(); });
    return selection;
}

void deleteSelection(Editor& editor) {
    const Selection selection = editor.selection();
    editor.document().edit(QObject::tr("Delete"), [&](Level& level) {
        clearCells(level, editor.reach(), selection.tiles, selection.objects);
    });
}

void turnSelection(Editor& editor, Turn turn) {
    const Selection selection = onCurrentDeck(editor);
    if (selection.empty()) return;
    const auto [low, high] = cellsOf(selection).bounds();
    const Extent size{high.x - low.x + 1, high.y - low.y + 1, 1};
    const Turning turning(turn, size);
    const Extent turned = turning.size();
    const Extent room = editor.level().size;
    if (turned.width > room.width || turned.height > room.height) {
        emit editor.notice(QObject::tr("Turned, the selection would not fit in the level."));
        return;
    }
    // Halves round towards zero, so that four turns come back to the start.
    const Cell corner{std::clamp(low.x + (size.width - turned.width) / 2, 0, room.width - turned.width),
                      std::clamp(low.y + (size.height - turned.height) / 2, 0, room.height - turned.height),
                      low.z};
    const Cell from = low;
    const Reach reach = editor.reach();
    const QString label = turning.isFlip() ? QObject::tr("Flip") : QObject::tr("Turn");
    if (!selection.tiles.empty()) {
        Floating::Piece piece = editor.current().floating.lift(editor.level(), reach, selection.tiles);
        piece = {piece.under, turnedStamp(piece.stamp, turn), corner, {}};
        selection.tiles.forEach([&](Cell cell) { piece.tiles.insert(corner + turning.of(cell - from)); });
        if (showLaid(editor, piece)) editor.current().floating.keep(piece, editor.level());
        editor.document().finish(label);
        return;
    }
    Selection after;
    if (selection.objects.size() == 1) after.focus = selection.focus;
    editor.document().edit(label, [&](Level& level) {
        after.objects = relayObjects(level, reach, selection.objects, [&](Object& object) {
            if (selection.objects.size() == 1) {
                turning.turnObject(object.thing, reach.roles());
                return;
            }
            object.cell = object.cell - from;
            turning.carry(object, reach.roles());
            object.cell = object.cell + corner;
        });
    });
    editor.select(std::move(after));
}

Move::Move(Editor& editor) : editor_(editor), original_(editor.selection()) {
    if (!original_.tiles.empty())
        lifted_ = editor.current().floating.lift(editor.level(), editor.reach(), original_.tiles);
}

void Move::to(Cell step) {
    const auto [low, high] = cellsOf(original_).bounds();
    const Extent room = editor_.level().size;
    step = {std::clamp(step.x, -low.x, room.width - 1 - high.x),
            std::clamp(step.y, -low.y, room.height - 1 - high.y), 0};
    if (lifted_) {
        const Floating::Piece piece{lifted_->under, lifted_->stamp, lifted_->corner + step,
                                    original_.tiles.moved(step)};
        if (showLaid(editor_, piece)) shown_ = piece;
        return;
    }
    Selection moved = original_;
    if (moved.focus) moved.focus = *moved.focus + step;
    editor_.document().reshape([&](Level& level) {
        if (step != Cell())
            moved.objects = relayObjects(level, editor_.reach(), original_.objects,
                                         [&](Object& object) { object.cell = object.cell + step; });
    });
    editor_.select(std::move(moved));
}

void Move::finish() {
    if (shown_) editor_.current().floating.keep(*shown_, editor_.level());
    editor_.document().finish(QObject::tr("Move"));
}

void nudgeSelection(Editor& editor, Cell step) {
    if (editor.selection().empty()) return;
    Move move(editor);
    move.to(step);
    move.finish();
}

void duplicateSelection(Editor& editor) {
    Selection copies = editor.selection();
    if (!copies.tiles.empty()) {
        if (std::optional<Level> stamp = selectedStamp(editor))
            editor.choosePaint(Paint::of(std::move(*stamp)));
        return;
    }
    std::unordered_map<ObjectId, ObjectId> newIds;
    for (const ObjectRef& ref : copies.objects) newIds[ref.id] = newObjectId();
    editor.document().edit(QObject::tr("Duplicate"), [&](Level& level) {
        std::vector<Object> objects;
        for (ObjectRef& ref : copies.objects) {
            const Object& original = *level.objects.find(ref.id, ref.cell);
            Object& copy = objects.emplace_back(original);
            ref.id = copy.id = newIds.at(ref.id);
            for (const auto& [name, value] : original.thing.fields) {
                const auto* link = std::get_if<ObjectId>(&value);
                if (link && newIds.contains(*link)) copy.thing.fields.set(name, newIds.at(*link));
            }
        }
        level.objects.add(std::move(objects));
    });
    editor.select(std::move(copies));
}

std::optional<Level> selectedStamp(Editor& editor) {
    const Selection selection = onCurrentDeck(editor);
    if (selection.empty()) return std::nullopt;
    return takeStamp(editor.level(), editor.reach().unlocked(), selection.tiles, selection.objects);
}

}  // namespace bulkhead
