#pragma once

#include <QColor>
#include <QTimer>

#include "editor/document/document.h"
#include "editor/playback/mailbox.h"
#include "editor/playback/runner.h"

namespace bulkhead {

/// What a scenario has the world do, beside the level.
struct Script {
    WorldOptions options;
    /// In place of the level's own.
    Fields settings;
    std::vector<TimedAction> events;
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
    bool playsScore() const { return script_.options.playsScore; }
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

    /// Starts again from time 0.
    void setScript(Script script);
    /// All that a replay of this run needs.
    Timeline::Route route() const;
    /// What is to be measured beside the rest: a sum of `Quantity::Needs`.
    void setNeeds(unsigned needs) { runner_.setNeeds(needs); }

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
    /// The last seek has reached its time.
    void arrived();
    /// It has left the stopped state.
    void started();
    /// Only the cells of the probes count while it is stopped.
    void recorded(const bulkhead::Recorded& recorded);
    void ambienceHeard(const simcore::Event& event);
    /// As they are heard. A seek passes over its own.
    void happened(const std::vector<simcore::Event>& events);
    /// A poke failed, or something broke, burst or caught fire.
    void notice(const QString& text);

private:
    void enter(State state);
    void onEdit(const Level& before, const Changes& changes);
    void receive();
    Level scriptedLevel() const;
    void announce(const Moment& moment);
    void watchSounds();

    Document& document_;
    State state_ = State::Stopped;
    double speed_ = 1;
    int run_ = 0;
    int seeks_ = 0;
    int edits_ = 0;

    std::shared_ptr<const Frame> frame_;
    /// The world's level, with the edits that it has yet to take in.
    std::optional<Level> shown_;
    std::vector<TimedAction> pokes_;
    Moment moment_;
    double wantedTime_ = 0;
    TempoMap tempoMap_;
    Script script_;
    Runner::Listening listening_;
    std::int64_t latency_ = 0;

    std::shared_ptr<SoundStream> stream_ = std::make_shared<SoundStream>();
    SoundStore sounds_;
    bool wantsSoundtrack_ = false;
    std::shared_ptr<const Soundtrack> soundtrack_;
    QString soundtrackProblem_;
    QTimer soundsTimer_;
    QTimer receiveTimer_;
    Mailbox fromRunner_;
    Runner runner_;
};

}  // namespace bulkhead
