#pragma once

#include <QColor>
#include <QTimer>

#include "editor/document/document.h"
#include "editor/playback/runner.h"

namespace bulkhead {

/// Something that is graphed.
struct Probe {
    int id = 0;
    QString name;
    QColor colour;
    ProbeTarget target;
    CellSet cells{};
    std::vector<Moment::Sample> curve{};
};

/// The transport of one document. A world exists even when stopped, so that time 0 can be shown.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Stopped, Paused, Playing };

    explicit Playback(Document& document);

    State state() const { return state_; }
    double speed() const { return speed_; }
    /// The latest. Null until the first has been built.
    const Frame* frame() const { return frame_.get(); }
    /// The world's level while it runs, and otherwise the document's.
    const Level& shownLevel() const;
    /// What moves, as of the step that is being heard.
    const Motion& motion() const { return moment_.motion; }
    /// The time that is being heard, or that a seek is on its way to.
    double time() const;
    const TempoMap& tempoMap() const { return tempoMap_; }
    int voicesInUse() const { return moment_.voices; }
    bool isAudible() const { return state_ == State::Playing && speed_ <= fastestAudible; }

    void play();
    void pause();
    void toggle() { state_ == State::Playing ? pause() : play(); }
    /// One air tick, and then it pauses.
    void step();
    /// Back to time 0, without the pokes. The curves stay until the next start.
    void stop();
    void setSpeed(double speed);
    /// Shows the station as it is then, and makes no sound on the way. It pauses if it was stopped.
    void seek(double time);

    const Runner::Listening& listening() const { return listening_; }
    void setListening(const Runner::Listening& listening);
    bool playsScore() const { return options_.playsScore; }
    /// Starts again from time 0.
    void setPlaysScore(bool playsScore);
    /// How much later sound reaches the ear than the device says, in seconds. The picture waits as long.
    void setLatency(double seconds) { latency_ = std::llround(seconds * sampleRate); }

    const std::shared_ptr<SoundStream>& stream() const { return stream_; }
    /// Starts loading it. Null until `soundtrackChanged`, and if there is none.
    std::shared_ptr<const Soundtrack> soundtrack();
    Loading<Soundtrack> loadSoundtrack() { return sounds_.soundtrack(document_.level().score->soundtrack); }
    /// Why there is none, if the score names one.
    const QString& soundtrackProblem() const { return soundtrackProblem_; }

    /// Touches only the world, and starts it if it is stopped.
    void poke(const Action& action);

    const std::vector<Probe>& probes() const { return probes_; }
    void addProbe(const QString& name, const ProbeTarget& target);
    void removeProbe(int id);

    void watch(ObjectId device) { runner_.watch(device); }
    /// The fields and readings of the watched device, as of `frame`.
    const Fields& deviceValues() const { return moment_.deviceValues; }

signals:
    void stateChanged();
    /// The station has changed: its air, or its level.
    void frameChanged();
    /// The playhead and what moves have.
    void timeChanged();
    void soundtrackChanged();
    /// One came or went, or the curves were cleared.
    void probesChanged();
    void ambienceHeard(const simcore::Event& event);
    /// As they are heard. A seek passes over its own.
    void happened(const std::vector<simcore::Event>& events);
    /// A poke failed, or something broke, burst or caught fire.
    void notice(const QString& text);

private:
    void enter(State state);
    void onEdit(const Level& before, const Changes& changes);
    void receive();
    /// True if any that had been graphed have changed.
    bool takeSamples(Moment& moment);
    void announce(const Moment& moment);
    void watchSounds();

    Document& document_;
    State state_ = State::Stopped;
    double speed_ = 1;
    int run_ = 0;
    int seeks_ = 0;
    int edits_ = 0;
    int nextProbe_ = 0;
    std::shared_ptr<const Frame> frame_;
    /// The world's level, with the edits that it has yet to take in.
    std::optional<Level> shown_;
    std::vector<Probe> probes_;
    Moment moment_;
    double wantedTime_ = 0;
    TempoMap tempoMap_;
    WorldOptions options_;
    Runner::Listening listening_;
    std::int64_t latency_ = 0;

    std::shared_ptr<SoundStream> stream_ = std::make_shared<SoundStream>();
    SoundStore sounds_;
    bool wantsSoundtrack_ = false;
    std::shared_ptr<const Soundtrack> soundtrack_;
    QString soundtrackProblem_;
    QTimer soundsTimer_;
    QTimer receiveTimer_;
    Runner runner_;
};

}  // namespace bulkhead
