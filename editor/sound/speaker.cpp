#include "editor/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>
#include <QtConcurrentRun>

namespace bulkhead {

/// Lives on the sound thread. It pushes, as Qt's pull mode stalls at small buffers.
class Speaker::Output : public QObject {
public:
    Output() {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.setInterval(10);
        connect(&timer_, &QTimer::timeout, this, &Output::feed);
    }
    ~Output() override { close(); }

    /// False if there is no device.
    bool play(std::shared_ptr<const Clip> clip) {
        if (!device_) open();
        if (!device_) return false;
        mixer.fadeOut(0.6);
        mixer.play(std::move(clip));
        idleFrames_ = 0;
        return true;
    }

    Mixer mixer;

private:
    static constexpr int frameBytes = 2 * sizeof(float);

    void open() {
        const QAudioDevice output = QMediaDevices::defaultAudioOutput();
        if (output.isNull()) return;
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Float);
        sink_ = std::make_unique<QAudioSink>(output, format);
        sink_->setBufferSize(format.bytesForDuration(60'000));
        device_ = sink_->start();
        if (device_) timer_.start();
    }

    void close() {
        timer_.stop();
        // A sink that is destroyed while it runs can abort the process.
        if (sink_) sink_->stop();
        sink_.reset();
        device_ = nullptr;
        mixer = {};
    }

    void feed() {
        if (sink_->state() == QAudio::StoppedState || idleFrames_ > sampleRate) {
            close();
            return;
        }
        const qsizetype frames = sink_->bytesFree() / frameBytes;
        idleFrames_ = mixer.voicesInUse() == 0 ? idleFrames_ + frames : 0;
        samples_.resize(2 * frames);
        mixer.render(samples_);
        if (frames > 0) device_->write(reinterpret_cast<const char*>(samples_.data()), frames * frameBytes);
    }

    std::unique_ptr<QAudioSink> sink_;
    QIODevice* device_ = nullptr;
    QTimer timer_{this};
    std::vector<float> samples_;
    qsizetype idleFrames_ = 0;
};

Speaker::Speaker() : output_(new Output) {
    output_->moveToThread(&thread_);
    connect(&loading_, &QFutureWatcherBase::finished, this, &Speaker::startLoaded);
    connect(&thread_, &QThread::finished, output_, &QObject::deleteLater);
}

Speaker::~Speaker() {
    if (!thread_.isRunning()) delete output_;
    thread_.quit();
    thread_.wait();
}

void Speaker::play(const QString& clip) {
    wanted_ = clip;
    if (!loading_.isRunning()) load();
}

void Speaker::load() {
    loading_.setFuture(QtConcurrent::run([name = wanted_] {
        return Loaded{name, loadClip(name.toStdString()).map([](Clip clip) {
                          return std::make_shared<const Clip>(std::move(clip));
                      })};
    }));
}

void Speaker::startLoaded() {
    const Loaded loaded = loading_.result();
    if (loaded.name != wanted_) {
        if (!wanted_.isEmpty()) load();
        return;
    }
    if (!loaded.clip) {
        emit failed(toQt(loaded.clip.error()));
        return;
    }
    if (!thread_.isRunning()) thread_.start(QThread::HighPriority);
    emit started(loaded.name);
    QMetaObject::invokeMethod(output_, [this, clip = *loaded.clip] {
        if (!output_->play(clip)) emit failed(tr("There is no sound device, so nothing can be heard."));
    });
}

void Speaker::silence() {
    wanted_.clear();
    if (thread_.isRunning()) QMetaObject::invokeMethod(output_, [this] { output_->mixer.fadeOut(0.15); });
}

}  // namespace bulkhead
