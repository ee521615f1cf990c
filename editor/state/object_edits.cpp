#include "editor/state/object_edits.h"

namespace bulkhead {

void deleteObjects(Editor& editor) {
    editor.document().edit(QObject::tr("Delete"), [&](Level& level) {
        for (const ObjectRef& ref : editor.selection().objects) level.objects.remove(ref.id, ref.cell);
    });
}

void turnObjects(Editor& editor) {
    editor.document().edit(QObject::tr("Turn"), [&](Level& level) {
        for (const ObjectRef& ref : editor.selection().objects) {
            Thing thing = level.objects.find(ref.id, ref.cell)->thing;
            turn(thing, editor.document().roles());
            level.objects.replace(ref.id, ref.cell, std::move(thing));
        }
    });
}

void previewMove(Editor& editor, const Selection& original, Cell step) {
    Selection moved = original;
    if (moved.focus) moved.focus = *moved.focus + step;
    for (ObjectRef& ref : moved.objects) {
        ref.cell = ref.cell + step;
        if (!editor.level().size.contains(ref.cell)) return;
    }
    editor.document().reshape([&](Level& level) {
        if (step == Cell()) return;
        for (const ObjectRef& ref : original.objects) {
            Object object = *level.objects.find(ref.id, ref.cell);
            level.objects.remove(ref.id, ref.cell);
            object.cell = object.cell + step;
            level.objects.add(std::move(object));
        }
    });

    editor.select(std::move(moved));
}

void nudgeObjects(Editor& editor, Cell step) {
    previewMove(editor, Selection(editor.selection()), step);
    editor.document().finish(QObject::tr("Move"));
}

void duplicateObjects(Editor& editor) {
    Selection copies = editor.selection();
    std::map<ObjectId, ObjectId> newIds;
    for (const ObjectRef& ref : copies.objects) newIds[ref.id] = newObjectId();
    editor.document().edit(QObject::tr("Duplicate"), [&](Level& level) {
        for (ObjectRef& ref : copies.objects) {
            const Object original = *level.objects.find(ref.id, ref.cell);
            Object copy = original;
            ref.id = copy.id = newIds.at(ref.id);
            for (const auto& [name, value] : original.thing.fields) {
                const auto* link = std::get_if<ObjectId>(&value);
                if (link && newIds.contains(*link)) copy.thing.fields.set(name, newIds.at(*link));
            }
            level.objects.add(std::move(copy));
        }
    });
    editor.select(std::move(copies));
}

}  // namespace bulkhead
