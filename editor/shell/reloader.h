#pragma once

#include <QTimer>
#include <QWidget>

#include "editor/playback/jobs.h"
#include "editor/state/editor.h"

namespace bulkhead {

/// Takes in what another program writes to the current level's file. It asks first if there are unsaved
/// edits. It polls, which also works on network drives and with programs that replace a file.
class Reloader : public QObject {
    Q_OBJECT

public:
    Reloader(Editor& editor, QWidget* window);

private:
    void poll();
    void offer(const Result<LevelFile>& loaded);
    bool isUserBusy() const;

    Editor& editor_;
    QWidget* window_;
    QTimer timer_;
    /// The version that is being read, and of which level.
    Document::FileStamp stamp_{};
    const Document* document_ = nullptr;
    /// As it was at the last poll. A file that is still being written is left alone.
    Document::FileStamp polled_{};
    /// Those that could not be read, or that the user did not want.
    std::map<QString, Document::FileStamp> passedOver_;
    Jobs loading_;
};

}  // namespace bulkhead
