#include "editor/playback/playback.h"

#include "simcore/scenario/scenario.h"

namespace bulkhead {
namespace {

QString eventText(const Event& event, const Coordinates& coordinates) {
    QString text = event.name == "open" ? Playback::tr("%1: a firelock opened at %2")
                                        : Playback::tr("%1: a firelock shut at %2");
    if (event.kind == EventKind::Break) text = Playback::tr("%1: something broke at %2");
    if (event.kind == EventKind::Burst) text = Playback::tr("%1: a pipe burst at %2");
    if (event.kind == EventKind::Ignite) text = Playback::tr("%1: fire broke out at %2");
    return text.arg(clockText(event.time), toQt(coordinates.text(event.at.value_or(Cell()))));
}

}  // namespace

Playback::Playback(Document& document)
    : document_(document), tempoMap_(*document.level().score), runner_(*stream_, sounds_, [this] {
          fromRunner_.post([this] {
              if (!receiveTimer_.isActive()) receiveTimer_.start();
          });
      }) {
    receiveTimer_.setTimerType(Qt::PreciseTimer);
    receiveTimer_.setInterval(4);
    connect(&receiveTimer_, &QTimer::timeout, this, &Playback::receive);
    connect(&soundsTimer_, &QTimer::timeout, this, &Playback::watchSounds);
    connect(&document, &Document::changed, this, &Playback::onEdit);
    runner_.restart(route(), run_);
}

double Playback::time() const {
    if (state_ == State::Stopped) return 0;
    if (moment_.run != run_ || moment_.seek != seeks_) return wantedTime_;
    // The clock is finer than the moments are.
    const auto since =
        static_cast<double>(std::max<std::int64_t>(stream_->heard() - latency_ - moment_.position, 0));
    return moment_.time + (isAudible() ? since / sampleRate * moment_.speed : 0);
}

const Level& Playback::shownLevel() const {
    return state_ != State::Stopped && shown_ ? *shown_ : document_.level();
}

void Playback::onEdit(const Level& before, const Changes& changes) {
    runner_.applyEdit(scriptedLevel(), ++edits_);
    if (changes.score) {
        tempoMap_ = TempoMap(*document_.level().score);
        if (soundsTimer_.isActive()) watchSounds();
    }
    if (changes.structure) shown_.reset();
    if (state_ != State::Stopped && shown_) replayEdit(before, document_.level(), *shown_);
}

void Playback::play() {
    const Tick now = tempoMap_.tickAt(time());
    if (const auto& loop = listening_.loop; loop && (now < loop->first || now >= loop->second))
        seek(tempoMap_.secondsAt(loop->first));
    enter(State::Playing);
}

void Playback::seek(double time) {
    if (state_ == State::Stopped) pause();
    wantedTime_ = std::clamp(time, 0.0, Scenario::longest);
    runner_.seek(wantedTime_, ++seeks_);
    emit timeChanged();
}

void Playback::setListening(const Runner::Listening& listening) {
    listening_ = listening;
    runner_.setListening(listening);
    if (state_ == State::Playing) play();
    emit stateChanged();
}

Level Playback::scriptedLevel() const {
    Level level = document_.level();
    described<Settings>().assign(level.settings, script_.settings);
    return level;
}

Timeline::Route Playback::route() const {
    return {scriptedLevel(), script_.options, pokes_, nullptr};
}

void Playback::setPlaysScore(bool playsScore) {
    Script script = script_;
    script.options.playsScore = playsScore;
    setScript(std::move(script));
}

void Playback::setScript(Script script) {
    script_ = std::move(script);
    pokes_ = script_.events;
    const State state = state_;
    stop();
    enter(state);
    emit stateChanged();
}

std::shared_ptr<const Soundtrack> Playback::soundtrack() {
    if (!std::exchange(wantsSoundtrack_, true)) soundsTimer_.start(0);
    return soundtrack_;
}

void Playback::watchSounds() {
    sounds_.dropChanged();
    const std::string& name = document_.level().score->soundtrack;
    Loading<Soundtrack>::Outcome outcome = nullptr;
    bool isLoading = false;
    if (wantsSoundtrack_ && !name.empty()) {
        const Loading<Soundtrack> loading = loadSoundtrack();
        isLoading = !loading.isDone();
        if (!isLoading) outcome = loading.wait();
    }
    soundsTimer_.start(isLoading ? 20 : 400);
    const QString problem = outcome ? QString() : toQt(outcome.error());
    if (outcome.value_or(nullptr) == soundtrack_ && problem == soundtrackProblem_) return;
    soundtrack_ = outcome.value_or(nullptr);
    soundtrackProblem_ = problem;
    emit soundtrackChanged();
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
        if (state_ == State::Stopped) pokes_ = script_.events;
        runner_.restart({scriptedLevel(), script_.options, script_.events, nullptr}, ++run_);
        shown_.reset();
        wantedTime_ = 0;
        moment_.motion = {};
    }
    const bool starts = std::exchange(state_, state) == State::Stopped;
    runner_.setSpeed(state == State::Playing ? speed_ : 0);
    if (starts) {
        if (!soundsTimer_.isActive()) soundsTimer_.start(0);
        emit started();
    }
    emit stateChanged();
    emit frameChanged();
    emit timeChanged();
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

void Playback::receive() {
    std::vector<Moment> moments = runner_.takeMoments(stream_->heard() - (isAudible() ? latency_ : 0));
    if (state_ != State::Playing && !runner_.hasMoments()) receiveTimer_.stop();
    bool isNewFrame = false;
    bool isNewTime = false;
    bool hasArrived = false;

    for (Moment& moment : moments) {
        if (moment.run != run_) continue;
        if (moment.pokes && state_ != State::Stopped) pokes_ = std::move(*moment.pokes);
        emit recorded(moment.recorded);
        if (moment.frame) {
            frame_ = std::move(moment.frame);
            // A frame from before the last edit would take it off the screen for a moment.
            if (moment.edit == edits_) shown_ = frame_->level;
            isNewFrame = true;
        }
        if (moment.seek == seeks_) announce(moment);
        isNewFrame = isNewFrame || moment.deviceValues != moment_.deviceValues;
        hasArrived = hasArrived || (moment.seek == seeks_ && moment_.seek != seeks_);
        moment_ = std::move(moment);
        isNewTime = true;
    }

    if (isNewFrame) emit frameChanged();
    if (isNewTime) emit timeChanged();
    if (hasArrived) emit arrived();
}

void Playback::announce(const Moment& moment) {
    for (const Error& failure : moment.failures) emit notice(toQt(failure));
    for (const Event& event : moment.events) {
        if (event.kind == EventKind::Ambience) emit ambienceHeard(event);
        if (event.kind >= EventKind::Break && event.kind <= EventKind::Firelock)
            emit notice(eventText(event, document_.coordinates()));
    }
    if (!moment.events.empty()) emit happened(moment.events);
}

}  // namespace bulkhead
