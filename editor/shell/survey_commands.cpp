#include "editor/shell/survey_commands.h"

#include "editor/document/shapes.h"
#include "editor/widgets/background.h"

namespace bulkhead {

void addSuggestedCameras(Editor& editor, QWidget* window) {
    const Selection selection = editor.selection();
    const CellSet cells = selection.tiles.empty() && selection.focus
                              ? roomOnDeck(editor.level(), editor.document().roles(), *selection.focus)
                              : selection.tiles;
    const QString obstacle =
        cells.empty()
            ? QObject::tr("First select tiles with R, or click in a room with S.")
            : Paint{Paint::Kind::Object, {.type = "camera"}}.obstacle(editor.level(), editor.reach());
    if (!obstacle.isEmpty()) {
        emit editor.notice(obstacle);
        return;
    }
    auto cameras =
        resultOf(window, QObject::tr("Placing cameras…"), Cancel::Allowed, [level = editor.level(), cells] {
            Roles roles(level);
            return suggestCameras(level, Sight(level, roles), cells);
        });
    if (!cameras) return;
    Selection placed;
    for (Object& camera : *cameras) {
        camera.layer = editor.reach().currentLayer(LayerKind::Objects).id;
        placed.objects.push_back({camera.id, camera.cell});
    }
    editor.document().edit(QObject::tr("Suggest cameras"),
                           [&](Level& level) { level.objects.add(*cameras); });
    if (!cameras->empty()) editor.select(std::move(placed));
    emit editor.notice(
        cameras->empty() ? QObject::tr("There is no blind floor there. Select a room, not its door or wall.")
                         : QObject::tr("Cameras added: %1").arg(cameras->size()));
}

}  // namespace bulkhead
