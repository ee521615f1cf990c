#include "editor/document/document.h"

#include <QDateTime>
#include <QFileInfo>

#include "simcore/formats/extras.h"

namespace bulkhead {

class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& label, Level before, Level after)
        : QUndoCommand(label), document_(document), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }

private:
    void show(const Level& level) {
        document_.beforeGesture_.reset();
        document_.show(level);
    }

    Document& document_;
    Level before_;
    Level after_;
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

void Document::extend(const Edit& change) {
    if (!beforeGesture_) beforeGesture_ = level_;
    Level changed = level_;
    change(changed);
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

void Document::reshape(const Edit& change) {
    extend([&](Level& level) {
        level = beforeGesture_.value_or(level);
        change(level);
    });
}

void Document::finish(const QString& label) {
    std::optional<Level> before = std::exchange(beforeGesture_, std::nullopt);
    if (before && !changesBetween(*before, level_).empty())
        history_.push(new Swap(*this, label, std::move(*before), level_));
}

void Document::cancel() {
    if (std::optional<Level> before = std::exchange(beforeGesture_, std::nullopt)) show(std::move(*before));
}

Document::FileStamp Document::stampOfFile() const {
    const QFileInfo file(path_);
    const QFileInfo beside(toQt(extrasPathOf(toPath(path_)).string()));
    return {file.size(), file.lastModified().toMSecsSinceEpoch(), beside.size(),
            beside.lastModified().toMSecsSinceEpoch()};
}

void Document::reload(const Level& level, const FileStamp& stamp) {
    edit(tr("Reload"), [&](Level& own) { own = level; });
    sharedFile_.noteRead(level.catalogue->base);
    markSaved(path_, format_, level.dmm);
    fileStamp_ = stamp;
}

Level Document::levelToSave() const {
    Level level = level_;
    level.dmm = savedLayout_;
    return level;
}

void Document::markSaved(const QString& path, Format format, std::shared_ptr<const DmmLayout> layout) {
    path_ = path;
    fileStamp_ = stampOfFile();
    savedLayout_ = std::move(layout);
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
