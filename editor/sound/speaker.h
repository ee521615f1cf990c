#pragma once

#include <QFutureWatcher>
#include <QThread>

#include "editor/document/text.h"
#include "simcore/audio/mixer.h"

namespace bulkhead {

/// Plays clips on the default sound device. Mixing has a thread of its own, which starts with the first clip.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;

    /// Loads it in the background. What is playing then fades out.
    void play(const QString& clip);
    void silence();

signals:
    /// A clip could not be loaded, or there is no device.
    void failed(const QString& reason);
    /// It has been handed to the mixer.
    void started(const QString& clip);

private:
    class Output;

    struct Loaded {
        QString name;
        Result<std::shared_ptr<const Clip>> clip;
    };

    void load();
    void startLoaded();

    QThread thread_;
    Output* output_;
    /// The last one asked for. Those that were asked for while another loaded are passed over.
    QString wanted_;
    QFutureWatcher<Loaded> loading_;
};

}  // namespace bulkhead
