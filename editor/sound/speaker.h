#pragma once

#include <QThread>

#include "editor/document/text.h"
#include "editor/playback/jobs.h"
#include "editor/playback/sound_stream.h"

namespace bulkhead {

/// Carries a stream, and clips that are auditioned, to the default sound device. It has a thread of its own.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker();
    ~Speaker() override;

    /// Loads it in the background. What is playing then fades out.
    void play(const QString& clip);
    void silence();
    /// With null, the last one plays out.
    void carry(const std::shared_ptr<SoundStream>& stream);
    /// How often the device has run dry while the stream was flowing.
    int underruns() const;

signals:
    /// There is none to open. It is said once, until there has been one.
    void hasNoDevice();
    /// A clip could not be loaded, or the device has gone.
    void failed(const QString& reason);
    /// It has been handed to the mixer.
    void started(const QString& clip);

private:
    class Output;

    using Loaded = Result<std::shared_ptr<const Clip>>;

    void load();
    void start(const QString& name, const Loaded& clip);
    void onSoundThread(std::function<void()> work);

    QThread thread_;
    Output* output_;
    /// The last one asked for. Those that were asked for while another loaded are passed over.
    QString wanted_;
    Mailbox fromOutput_;
    Jobs loading_{Jobs::Urgency::Awaited};
};

}  // namespace bulkhead
