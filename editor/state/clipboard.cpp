#include "editor/state/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "editor/state/selection_edits.h"
#include "simcore/formats/native.h"

namespace bulkhead {

namespace {

constexpr const char* stampType = "application/x-bulkhead";

/// Is written out only if another program asks for it.
class StampData : public QMimeData {
public:
    explicit StampData(Level level) : stamp(std::move(level)) {}
    QStringList formats() const override { return {stampType}; }

    const Level stamp;

protected:
    QVariant retrieveData(const QString& /*type*/, QMetaType /*wanted*/) const override {
        return QByteArray::fromStdString(writeNative(stamp));
    }
};

std::optional<Level> stampOnClipboard(Editor& editor) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const StampData*>(data)) return own->stamp;
    if (!data || !data->hasFormat(stampType)) {
        emit editor.notice(QObject::tr("There is nothing to paste. Select some of a level, and copy it."));
        return std::nullopt;
    }
    const Result<Level> stamp =
        readNative(data->data(stampType).toStdString(), "clipboard", editor.library());
    if (!stamp) emit editor.notice(toQt(stamp.error()));
    return stamp ? std::optional(*stamp) : std::nullopt;
}

}  // namespace

void copySelection(Editor& editor) {
    if (std::optional<Level> stamp = selectedStamp(editor))
        QGuiApplication::clipboard()->setMimeData(new StampData(std::move(*stamp)));
}

void cutSelection(Editor& editor) {
    // Only what is copied may go.
    editor.select(onCurrentDeck(editor));
    copySelection(editor);
    deleteSelection(editor);
}

void paste(Editor& editor) {
    std::optional<Level> stamp = stampOnClipboard(editor);
    if (!stamp) return;
    editor.setRandom(false);
    editor.choosePaint(Paint::of(std::move(*stamp)));
}

void pasteInPlace(Editor& editor) {
    const std::optional<Level> stamp = stampOnClipboard(editor);
    if (!stamp) return;
    const Cell corner{stamp->origin.x, stamp->origin.y, editor.deck()};
    const CellSet cells = cellsUnder(*stamp, corner, editor.level().size);
    if (cells.empty()) emit editor.notice(QObject::tr("That place is outside this level."));
    editor.document().edit(QObject::tr("Paste"), [&](Level& level) {
        applyStamp(level, editor.reach(), *stamp, cells, {corner, seedFor(level, *stamp)});
    });
}

}  // namespace bulkhead
