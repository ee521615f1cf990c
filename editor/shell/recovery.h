#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <QWidget>
#include <future>

#include "editor/playback/mailbox.h"
#include "editor/state/editor.h"

namespace bulkhead {

/// Keeps a copy of each level that has unsaved edits, in a folder that this window has locked. A folder whose
/// lock nobody holds was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Editor& editor);
    /// Takes the copies away.
    ~Recovery() override;

    static QString folder();
    /// Writes, in the background, those that have changed.
    void autosave();
    void waitUntilWritten() const {
        if (written_.valid()) written_.wait();
    }
    /// Asks whether to open what crashes have left, if there is any.
    void offer(QWidget* window);

private:
    struct Copy {
        QString file;
        Level level;
    };

    /// In the background, after what was asked for before.
    void write(std::function<void()> work);
    void dropCopiesOfSavedLevels();
    Result<> recover(const QString& copy);

    Editor& editor_;
    QDir own_;
    QLockFile lock_;
    std::map<const Document*, Copy> copies_;
    int count_ = 0;
    QTimer timer_;
    Mailbox failures_;
    std::future<void> written_;
};

}  // namespace bulkhead
