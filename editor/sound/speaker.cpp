#include "editor/sound/speaker.h"

#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QTimer>

namespace bulkhead {

/// Lives on the sound thread. It pushes, as Qt's pull mode stalls at small buffers.
class Speaker::Output : public QObject {
public:
    explicit Output(Speaker& speaker) : speaker_(speaker) {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.setInterval(5);
        connect(&timer_, &QTimer::timeout, this, &Output::feed);
    }
    ~Output() override { close(); }

    void play(const std::shared_ptr<const Clip>& clip) {
        mixer.fadeOut(0.6);
        mixer.play({clip});
        if (!open()) fail(Speaker::tr("There is no sound device, so nothing can be heard."));
    }

    void carry(const std::shared_ptr<SoundStream>& stream) {
        if (stream_ && stream_ != stream) stream_->setHasDevice(false);
        stream_ = stream;
        const bool isOpen = open();
        if (hadDevice.exchange(isOpen) && !isOpen)
            speaker_.fromOutput_.post([&speaker = speaker_] { emit speaker.hasNoDevice(); });
    }

    Mailbox orders{this};
    Mixer mixer;
    std::atomic<int> underruns = 0;
    std::atomic<bool> isPlaying = false;
    std::atomic<bool> hadDevice = true;

private:
    static constexpr int frameBytes = 2 * sizeof(float);

    void fail(const QString& reason) {
        speaker_.fromOutput_.post([&speaker = speaker_, reason] { emit speaker.failed(reason); });
    }

    bool open() {
        idleFrames_ = 0;
        if (device_) return true;
        if (const QAudioDevice output = QMediaDevices::defaultAudioOutput(); !output.isNull()) {
            QAudioFormat format;
            format.setSampleRate(sampleRate);
            format.setChannelCount(2);
            format.setSampleFormat(QAudioFormat::Float);
            sink_ = std::make_unique<QAudioSink>(output, format);
            sink_->setBufferSize(format.bytesForDuration(60'000));
            device_ = sink_->start();
        }
        if (!device_) {
            close();
            return false;
        }
        written_ = 0;
        sinceWrite_.start();
        timer_.start();
        return true;
    }

    void close() {
        timer_.stop();
        // A sink that is destroyed while it runs can abort the process.
        if (sink_) sink_->stop();
        sink_.reset();
        device_ = nullptr;
        mixer = {};
        if (stream_) stream_->setHasDevice(false);
    }

    void feed() {
        constexpr qint64 longestStall = 3000;
        const bool isLost = sink_->state() == QAudio::StoppedState || sinceWrite_.hasExpired(longestStall);
        if (isLost) fail(Speaker::tr("The sound device has gone. Playback goes on without it."));
        if (isLost || (idleFrames_ > sampleRate && !isPlaying)) {
            close();
            return;
        }
        if (stream_) stream_->setHasDevice(true);
        const qsizetype room = sink_->bytesFree() / frameBytes;
        const qsizetype held = sink_->bufferSize() / frameBytes - room;
        const auto queued = static_cast<qsizetype>(stream_ ? stream_->queued() : 0);
        // Silence is added only to keep the device from running dry, as the stream may yet come in time.
        constexpr qsizetype leastHeld = sampleRate / 50;
        const qsizetype frames =
            mixer.voicesInUse() > 0 ? room : std::min(room, std::max(queued, leastHeld - held));
        if (frames <= 0) return;
        if (isPlaying && idleFrames_ == 0 && written_ > sampleRate && (frames > queued || held == 0))
            ++underruns;
        idleFrames_ = queued == 0 && mixer.voicesInUse() == 0 ? idleFrames_ + frames : 0;
        samples_.assign(2 * frames, 0);
        if (stream_) stream_->take(samples_);
        mixer.mixInto(samples_);
        device_->write(reinterpret_cast<const char*>(samples_.data()), frames * frameBytes);
        written_ += frames;
        sinceWrite_.start();
        if (stream_) stream_->sync(written_ - sink_->processedUSecs() * sampleRate / 1'000'000);
    }

    Speaker& speaker_;
    std::shared_ptr<SoundStream> stream_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* device_ = nullptr;
    QTimer timer_{this};
    QElapsedTimer sinceWrite_;
    std::vector<float> samples_;
    std::int64_t written_ = 0;
    qsizetype idleFrames_ = 0;
};

Speaker::Speaker() : output_(new Output(*this)) {
    output_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, output_, &QObject::deleteLater);
}

Speaker::~Speaker() {
    if (!thread_.isRunning()) delete output_;
    thread_.quit();
    thread_.wait();
}

void Speaker::play(const QString& clip) {
    wanted_ = clip;
    if (!loading_.isBusy()) load();
}

void Speaker::load() {
    loading_.start(
        [name = wanted_.toStdString()](const std::stop_token&) {
            return loadClip(name).transform(
                [](Clip clip) { return std::make_shared<const Clip>(std::move(clip)); });
        },
        std::bind_front(&Speaker::start, this, wanted_));
}

void Speaker::start(const QString& name, const Loaded& clip) {
    if (name != wanted_) {
        if (!wanted_.isEmpty()) load();
        return;
    }
    if (!clip) {
        emit failed(toQt(clip.error()));
        return;
    }
    emit started(name);
    onSoundThread([this, clip] { output_->play(*clip); });
}

void Speaker::onSoundThread(std::function<void()> work) {
    if (!thread_.isRunning()) thread_.start(QThread::HighPriority);
    output_->orders.post(std::move(work));
}

void Speaker::carry(const std::shared_ptr<SoundStream>& stream) {
    output_->isPlaying = stream != nullptr;
    if (!stream) return;
    if (output_->hadDevice) stream->expectDevice();
    onSoundThread([this, stream] { output_->carry(stream); });
}

int Speaker::underruns() const {
    return output_->underruns;
}

void Speaker::silence() {
    wanted_.clear();
    if (thread_.isRunning()) onSoundThread([this] { output_->mixer.fadeOut(0.15); });
}

}  // namespace bulkhead
