#include "editor/playback/playback.h"

namespace bulkhead {
namespace {

// Bright on the map and on either theme, and distinct with the common kinds of colour blindness.
constexpr std::array<QRgb, 6> probeColours{0xff9f43, 0x3fa9f5, 0xe86fb5, 0x2fbf8f, 0xd9c531, 0xa58cf5};

QString eventText(const Event& event, const Coordinates& coordinates) {
    QString text = event.name == "open" ? Playback::tr("%1: a firelock opened at %2")
                                        : Playback::tr("%1: a firelock shut at %2");
    if (event.kind == EventKind::Break) text = Playback::tr("%1: a window broke at %2");
    if (event.kind == EventKind::Burst) text = Playback::tr("%1: a pipe burst at %2");
    if (event.kind == EventKind::Ignite) text = Playback::tr("%1: fire broke out at %2");
    return text.arg(clockText(event.time), toQt(coordinates.text(event.at.value_or(Cell()))));
}

}  // namespace

Playback::Playback(Document& document)
    : document_(document),
      runner_([this] { QMetaObject::invokeMethod(&receiveTimer_, qOverload<>(&QTimer::start)); }) {
    // A fast world would otherwise ask for more frames than a screen can show.
    receiveTimer_.setSingleShot(true);
    receiveTimer_.setInterval(8);
    connect(&receiveTimer_, &QTimer::timeout, this, &Playback::receive);
    connect(&document, &Document::changed, this, &Playback::onEdit);
    runner_.restart(document.level(), run_);
}

const Level& Playback::shownLevel() const {
    return state_ != State::Stopped && shown_ ? *shown_ : document_.level();
}

void Playback::onEdit(const Level& before, const Changes& changes) {
    runner_.applyEdit(before, document_.level(), ++edits_);
    if (changes.structure) shown_.reset();
    if (state_ != State::Stopped && shown_) replayEdit(before, document_.level(), *shown_);
}

void Playback::play() {
    enter(State::Playing);
}

void Playback::pause() {
    enter(State::Paused);
}

void Playback::step() {
    pause();
    runner_.stepOneTick();
}

void Playback::stop() {
    enter(State::Stopped);
}

void Playback::enter(State state) {
    if (state == state_) return;
    if (state == State::Stopped || state_ == State::Stopped) {
        runner_.restart(document_.level(), ++run_);
        shown_.reset();
    }
    const bool starts = std::exchange(state_, state) == State::Stopped;
    runner_.setSpeed(state == State::Playing ? speed_ : 0);
    if (starts) {
        for (Probe& probe : probes_) probe.curve.clear();
        emit probesChanged();
    }
    emit stateChanged();
    emit frameChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    if (state_ == State::Playing) runner_.setSpeed(speed);
    emit stateChanged();
}

void Playback::poke(const Action& action) {
    if (state_ == State::Stopped) play();
    runner_.poke(action);
}

void Playback::addProbe(const QString& name, const ProbeTarget& target) {
    const auto uses = [&](QRgb colour) {
        return std::ranges::count(probes_, QColor(colour), &Probe::colour);
    };
    probes_.push_back(
        {++nextProbe_, name, QColor(*std::ranges::min_element(probeColours, {}, uses)), target});
    runner_.addProbe(nextProbe_, target);
    emit probesChanged();
}

void Playback::removeProbe(int id) {
    std::erase_if(probes_, [&](const Probe& probe) { return probe.id == id; });
    runner_.removeProbe(id);
    emit probesChanged();
}

void Playback::receive() {
    Report report = runner_.takeReport();
    if (!report.frame || report.run != run_) return;
    frame_ = std::move(report.frame);
    // A frame from before the last edit would take it off the screen for a moment.
    if (report.edit == edits_) shown_ = frame_->level;
    for (Probe& probe : probes_) {
        if (const auto cells = report.probeCells.find(probe.id); cells != report.probeCells.end())
            probe.cells = std::move(cells->second);
        for (const Report::Sample& sample : report.samples) {
            if (sample.probe == probe.id && state_ != State::Stopped) probe.curve.push_back(sample);
        }
    }
    for (const Error& failure : report.failures) emit notice(toQt(failure));
    const auto others = std::ranges::stable_partition(
        report.events, [](const Event& event) { return event.kind == EventKind::Ambience; });
    if (others.begin() != report.events.begin()) emit ambienceHeard(*std::prev(others.begin()));
    if (!others.empty()) emit notice(eventText(others.back(), document_.coordinates()));
    deviceValues_ = std::move(report.deviceValues);
    emit frameChanged();
}

}  // namespace bulkhead
