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
    std::vector<Report::Sample> curve{};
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
    double time() const { return frame_ && state_ != State::Stopped ? secondsAt(frame_->step) : 0; }

    void play();
    void pause();
    /// One air tick, and then it pauses.
    void step();
    /// Back to time 0, without the pokes. The curves stay until the next start.
    void stop();
    void setSpeed(double speed);
    /// Touches only the world, and starts it if it is stopped.
    void poke(const Action& action);

    const std::vector<Probe>& probes() const { return probes_; }
    void addProbe(const QString& name, const ProbeTarget& target);
    void removeProbe(int id);

    void watch(ObjectId device) { runner_.watch(device); }
    /// The fields and readings of the watched device, as of `frame`.
    const Fields& deviceValues() const { return deviceValues_; }

signals:
    void stateChanged();
    void frameChanged();
    /// One came or went, or the curves were cleared.
    void probesChanged();
    void ambienceHeard(const simcore::Event& event);
    /// A poke failed, or something broke, burst or caught fire.
    void notice(const QString& text);

private:
    void enter(State state);
    void onEdit(const Level& before, const Changes& changes);
    void receive();

    Document& document_;
    State state_ = State::Stopped;
    double speed_ = 1;
    int run_ = 0;
    int edits_ = 0;
    int nextProbe_ = 0;
    std::shared_ptr<const Frame> frame_;
    /// The world's level, with the edits that it has yet to take in.
    std::optional<Level> shown_;
    std::vector<Probe> probes_;
    Fields deviceValues_;
    QTimer receiveTimer_;
    Runner runner_;
};

}  // namespace bulkhead
