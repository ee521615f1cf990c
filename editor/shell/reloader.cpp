#include "editor/shell/reloader.h"

#include <QApplication>

#include "editor/widgets/background.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

Reloader::Reloader(Editor& editor, QWidget* window) : editor_(editor), window_(window) {
    connect(&timer_, &QTimer::timeout, this, &Reloader::poll);
    timer_.start(250);
}

bool Reloader::isUserBusy() const {
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           editor_.document().isInGesture() || isWaitingForWork();
}

void Reloader::poll() {
    const Document& document = editor_.document();
    if (document.path().isEmpty() || loading_.isBusy() || isUserBusy() || !document.hasFileChanged()) return;
    const Document::FileStamp stamp = document.stampOfFile();
    if (std::exchange(polled_, stamp) != stamp || passedOver_[document.path()] == stamp) return;
    stamp_ = stamp;
    document_ = &document;
    Library library = editor_.library();
    const std::shared_ptr<const Profile> profile = document.level().profile;
    if (profile) library.profiles.push_back(profile);
    loading_.start([path = toPath(document.path()), library, name = profile ? profile->name : ""](
                       const std::stop_token&) { return loadLevel(path, library, name); },
                   std::bind_front(&Reloader::offer, this));
}

void Reloader::offer(const Result<LevelFile>& loaded) {
    Document& document = editor_.document();
    if (&document != document_ || isUserBusy() || document.stampOfFile() != stamp_ ||
        !document.hasFileChanged())
        return;
    passedOver_[document.path()] = stamp_;
    if (!loaded) {
        emit editor_.notice(tr("The file has changed, but cannot be read. %1").arg(toQt(loaded.error())));
        return;
    }
    emit editor_.typingEnds();
    const QString question = tr("Another program has changed %1, and you have unsaved edits. Reload it? Undo "
                                "brings your edits back.")
                                 .arg(document.title());
    if (document.isModified() &&
        ask(window_, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return;
    document.reload(loaded->level, stamp_);
    emit editor_.notice(tr("Reloaded %1, which another program changed.").arg(document.title()));
}

}  // namespace bulkhead
