#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>

#include "editor/document/file_keys.h"
#include "editor/document/shared_file.h"
#include "editor/document/text.h"
#include "simcore/formats/level_file.h"
#include "simcore/level/changes.h"

namespace bulkhead {

/// A level that is being edited, its file and its history. An undo step is a pair of levels, which
/// share all that the step did not change.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;

    /// `path` is empty for a level that has no file yet.
    explicit Document(LevelFile file, QString path = {});

    const Level& level() const { return level_; }
    Roles& roles() { return roles_; }
    Coordinates coordinates() const { return {level_, format_}; }
    const QString& path() const { return path_; }
    Format format() const { return format_; }
    QString title() const;
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// One undo step, unless it changes nothing.
    void edit(const QString& label, const Edit& change);
    /// One undo step to a level in which what was there has moved by `shift`.
    void shiftTo(const QString& label, const Level& level, Cell shift);

    /// A gesture shows each `extend` at once, and becomes one undo step at `finish`.
    void extend(const Edit& change);
    /// Like `extend`, but from the level as it was before the gesture.
    void reshape(const Edit& change);
    void finish(const QString& label, Cell shift = {});
    void cancel();
    bool isInGesture() const { return beforeGesture_.has_value(); }

    /// Call once the level is safely in that file.
    void markSaved(const QString& path, Format format, FileKeys keys);
    /// With the keys of the last save.
    Level levelToSave() const;
    SharedFile& sharedFile() { return sharedFile_; }
    /// The size and time of the file, of the one beside it, and of its tilesets.
    using FileStamp = std::vector<qint64>;
    FileStamp stampOfFile() const;
    /// Takes what was read from the file when it had that stamp, as one undo step.
    void reload(const Level& level, const FileStamp& stamp);
    /// Whether another program has written the file since it was opened or saved.
    bool hasFileChanged() const { return stampOfFile() != fileStamp_; }

signals:
    void changed(const simcore::Level& before, const simcore::Changes& changes);
    void refused(const QString& reason);
    /// All that is in the level has moved.
    void shifted(simcore::Cell by);
    /// The path, the format or the modified mark.
    void fileStateChanged();

private:
    class Swap;
    void showChanged(const Level& start, const Edit& change);
    void show(Level level);

    Level level_;
    std::optional<Level> beforeGesture_;
    Roles roles_;
    Format format_;
    QString path_;
    std::shared_ptr<const TiledMap> savedTilesets_ = level_.tiled;
    FileStamp fileStamp_ = stampOfFile();
    FileKeys savedKeys_ = FileKeys::of(level_);
    SharedFile sharedFile_{level_.catalogue->base};
    QUndoStack history_;
};

}  // namespace bulkhead
