#include "editor/shell/recovery.h"

#include <QStandardPaths>
#include <QUuid>

#include "editor/document/storage.h"
#include "editor/widgets/widgets.h"
#include "simcore/base/files.h"
#include "simcore/formats/native.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

namespace {

constexpr std::chrono::seconds autosavePeriod(10);

/// Beside each copy is the path of the level's own file, which is empty for an untitled one.
QString originFileOf(const QString& copy) {
    return copy + ".path";
}

QString originOf(const QString& copy) {
    return toQt(readFile(toPath(originFileOf(copy))).value_or(""));
}

}  // namespace

Recovery::Recovery(Editor& editor)
    : editor_(editor),
      own_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(own_.filePath("lock")) {
    connect(&timer_, &QTimer::timeout, this, &Recovery::autosave);
    connect(&editor, &Editor::levelsChanged, this, &Recovery::dropCopiesOfSavedLevels);
    timer_.start(autosavePeriod);
}

Recovery::~Recovery() {
    waitUntilWritten();
    lock_.unlock();
    own_.removeRecursively();
}

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/bulkhead/recovery";
}

void Recovery::write(std::function<void()> work) {
    written_ =
        std::async(std::launch::async, [earlier = std::move(written_), work = std::move(work)]() mutable {
            // The future outlives the work, and must not keep its level or the earlier futures.
            if (earlier.valid()) earlier.get();
            std::exchange(work, nullptr)();
        });
}

void Recovery::dropCopiesOfSavedLevels() {
    std::erase_if(copies_, [this](const auto& entry) {
        for (int i = 0; i < editor_.count(); ++i) {
            if (&editor_.at(i).document == entry.first && entry.first->isModified()) return false;
        }
        write([file = entry.second.file] { QFile::remove(file); });
        return true;
    });
}

void Recovery::autosave() {
    for (int i = 0; i < editor_.count(); ++i) {
        Document& document = editor_.at(i).document;
        if (!document.isModified()) continue;
        if (!lock_.isLocked() && own_.mkpath(".")) lock_.tryLock();
        Copy& copy = copies_[&document];
        if (copy.file.isEmpty()) copy.file = own_.filePath(QString("%1.bulkhead").arg(++count_));
        if (copy.level.size == document.level().size && changesBetween(copy.level, document.level()).empty())
            continue;
        Level level = copy.level = document.levelToSave();
        // The shared file does not have its unsaved entries.
        if (document.sharedFile().isEdited(*level.catalogue->base)) unshareCatalogue(level);
        write([this, level, file = copy.file, origin = document.path().toStdString()] {
            const Result<> saved = saveBytes(originFileOf(file), origin).and_then([&] {
                return saveBytes(file, writeNative(level));
            });
            if (saved) return;
            failures_.post([this, error = saved.error()] {
                for (auto& [each, stale] : copies_) stale.level = {};
                emit editor_.notice(tr("Autosave failed. %1").arg(toQt(error)));
            });
        });
    }
}

Result<> Recovery::recover(const QString& copy) {
    return loadLevel(toPath(copy), editor_.library()).transform([&](const LevelFile& recovered) {
        const QString origin = originOf(copy);
        const Result<LevelFile> saved = loadLevel(toPath(origin), editor_.library());
        editor_.add(saved.value_or(recovered), saved ? origin : QString());
        editor_.document().edit(tr("Recover"), [&](Level& level) { level = recovered.level; });
        if (!saved) editor_.document().history().resetClean();
    });
}

void Recovery::offer(QWidget* window) {
    for (const QFileInfo& entry : QDir(folder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QDir left(entry.filePath());
        QLockFile lock(left.filePath("lock"));
        // Its age says nothing: a window may be open for days.
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) continue;
        const QFileInfoList copies = left.entryInfoList({"*.bulkhead"}, QDir::Files);
        QStringList lines;
        for (const QFileInfo& copy : copies) {
            const QString name = QFileInfo(originOf(copy.filePath())).fileName();
            lines << QString("• %1, %2")
                         .arg(name.isEmpty() ? tr("Untitled") : name,
                              QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
        }
        const QString question =
            tr("Bulkhead did not close properly. Open the edits that were not saved?\n\n%1")
                .arg(lines.join('\n'));
        const int answer = copies.isEmpty()
                               ? QMessageBox::Discard
                               : ask(window, QMessageBox::Question, question,
                                     QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
        bool isDealtWith = answer != QMessageBox::Cancel;
        for (const QFileInfo& copy : answer == QMessageBox::Open ? copies : QFileInfoList()) {
            const Result<> recovered = recover(copy.filePath());
            if (!recovered)
                ask(window, QMessageBox::Critical,
                    tr("A copy could not be opened, and is kept.\n\n%1").arg(toQt(recovered.error())));
            isDealtWith = isDealtWith && recovered;
        }
        autosave();
        waitUntilWritten();
        lock.unlock();
        if (isDealtWith) left.removeRecursively();
    }
}

}  // namespace bulkhead
