#include "editor/document/document.h"

#include <QDateTime>
#include <QFileInfo>

#include "simcore/formats/extras.h"
#include "simcore/level/tile_objects.h"

namespace bulkhead {

class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, Level before, Level after, Cell shift)
        : QUndoCommand(label),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          shift_(shift) {}

    void undo() override { show(before_, Cell() - shift_); }
    void redo() override { show(after_, shift_); }

private:
    void show(const Level& level, Cell shift) {
        document_.beforeGesture_.reset();
        document_.show(level);
        if (shift != Cell()) emit document_.shifted(shift);
    }

    Document& document_;
    Level before_;
    Level after_;
    Cell shift_;
};

Document::Document(LevelFile file, QString path)
    : level_(std::move(file.level)), roles_(level_), format_(file.format), path_(std::move(path)) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

QString Document::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    return level_.settings.name.empty() ? tr("Untitled") : toQt(level_.settings.name);
}

void Document::edit(const QString& label, const Edit& change) {
    cancel();
    extend(change);
    finish(label);
}

void Document::shiftTo(const QString& label, const Level& level, Cell shift) {
    cancel();
    extend([&](Level& changed) { changed = level; });
    finish(label, shift);
}

void Document::extend(const Edit& change) {
    if (!beforeGesture_) beforeGesture_ = level_;
    showChanged(level_, change);
}

void Document::reshape(const Edit& change) {
    if (!beforeGesture_) beforeGesture_ = level_;
    showChanged(*beforeGesture_, change);
}

void Document::showChanged(const Level& start, const Edit& change) {
    Level changed = start;
    change(changed);
    followTileObjects(start, changed);
    // A level past the limit could be saved, but never opened again.
    if (changed.objects.size() > maxObjects) {
        emit refused(tr("A level can have at most %L1 objects.").arg(maxObjects));
    } else if (const auto problem =
                   changed.score.shares(level_.score) ? std::nullopt : changed.score->sizeProblem()) {
        emit refused(toQt(*problem));
    } else {
        show(std::move(changed));
    }
}

void Document::finish(const QString& label, Cell shift) {
    std::optional<Level> before = std::exchange(beforeGesture_, std::nullopt);
    if (before && !changesBetween(*before, level_).empty())
        history_.push(new Swap(*this, label, std::move(*before), level_, shift));
}

void Document::cancel() {
    if (std::optional<Level> before = std::exchange(beforeGesture_, std::nullopt)) show(std::move(*before));
}

Document::FileStamp Document::stampOfFile() const {
    QStringList paths{path_, toQt(extrasPathOf(toPath(path_)).string())};
    if (savedTilesets_) {
        for (const Tileset& tileset : savedTilesets_->tilesets) paths << toQt(tileset.file);
    }
    FileStamp stamp;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamp.insert(stamp.end(), {file.size(), file.lastModified().toMSecsSinceEpoch()});
    }
    return stamp;
}

void Document::reload(const Level& level, const FileStamp& stamp) {
    edit(tr("Reload"), [&](Level& own) { own = level; });
    sharedFile_.noteRead(level.catalogue->base);
    markSaved(path_, format_, FileKeys::of(level));
    // What has changed since it was read is still to be noticed.
    if (stamp.size() == fileStamp_.size()) fileStamp_ = stamp;
}

Level Document::levelToSave() const {
    Level level = level_;
    level.dmm = savedKeys_.dmm;
    level.tiledIds = savedKeys_.tiledIds;
    return level;
}

void Document::markSaved(const QString& path, Format format, FileKeys keys) {
    path_ = path;
    savedTilesets_ = level_.tiled;
    fileStamp_ = stampOfFile();
    savedKeys_ = std::move(keys);
    format_ = format;
    history_.setClean();
    emit fileStateChanged();
}

void Document::show(Level level) {
    const Level before = std::exchange(level_, std::move(level));
    const Changes changes = changesBetween(before, level_);
    if (changes.structure) roles_ = Roles(level_);
    if (!changes.empty()) emit changed(before, changes);
}

}  // namespace bulkhead
