#include "simcore/world/soundscape.h"

#include <cmath>

namespace simcore {

void Soundscape::jump(double time, double speed) {
    start_ = time_ = time;
    speed_ = speed;
    player_.start(player_.soundtrack(), time, speed);
}

void Soundscape::silence() {
    mixer_.fadeOut(0);
    waiting_.clear();
}

bool Soundscape::prepare() {
    const Score& score = *world_.level().score;
    Names clips = score.clips();
    for (const std::string& name : builtInEffects()) clips.push_back(std::string(builtInClip) + name);
    bool isDone = score.soundtrack.empty() || !hasSoundtrack || store_.soundtrack(score.soundtrack).isDone();
    for (const std::string& clip : clips) isDone = store_.clip(clip).isDone() && isDone;
    return isDone;
}

std::int64_t Soundscape::frameOf(double time) const {
    return std::llround((time - start_) / speed_ * sampleRate);
}

template <class T>
std::shared_ptr<const T> Soundscape::loaded(const Loading<T>& loading) {
    if (loads_ == Loads::InBackground && !loading.isDone()) return nullptr;
    const auto& outcome = loading.wait();
    if (!outcome && reported_.insert(outcome.error().text()).second) problems_.push_back(outcome.error());
    return outcome.value_or(nullptr);
}

Sound Soundscape::placed(Sound sound, std::optional<Cell> at) const {
    const Device* listener = world_.listener();
    if (!at) return sound;
    // Some sound goes through the hull, so a vacuum is quiet but not silent.
    constexpr double throughHull = 0.08;
    const double thinnest = listener ? std::min(world_.pressureNear(*at), world_.pressureNear(listener->cell))
                                     : world_.pressureNear(*at);
    sound.volume *= static_cast<float>(
        std::lerp(throughHull, 1.0, std::min(1.0, std::sqrt(thinnest / standardPressure))));
    if (!listener) return sound;
    constexpr double halvedAt = 8;
    const Cell away = *at - listener->cell;
    const double distance = std::hypot(away.x, away.y, 4.0 * away.z);
    sound.volume *= static_cast<float>(halvedAt / (halvedAt + distance));
    sound.pan = static_cast<float>(0.85 * away.x / (distance + 2));
    return sound;
}

void Soundscape::hear(const Event& event) {
    if (event.clip.empty()) return;
    const Loading<Clip> loading = store_.clip(event.clip);
    if (loads_ == Loads::InBackground && !loading.isDone()) {
        if (waiting_.size() < Mixer::voiceCount) waiting_.push_back(event);
        return;
    }
    const Sound sound{.clip = loaded(loading),
                      .volume = static_cast<float>(event.volume),
                      .pitch = event.pitch,
                      .isAmbience = event.kind == EventKind::Ambience};
    if (!sound.clip) return;
    mixer_.play(sound.isAmbience ? sound : placed(sound, event.at),
                std::max<std::int64_t>(frameOf(event.time) - frameOf(time_), 0), whenFull());
}

void Soundscape::click(double until) {
    const TempoMap& map = world_.schedule().tempoMap();
    const auto beatAt = [&](Tick tick) { return map.meterOf(map.barAt(tick)).beatLength(); };
    const Tick now = map.tickAt(time_);
    int clicks = 0;
    for (Tick tick = map.gridBefore(now, beatAt(now)); map.secondsAt(tick) < until && ++clicks < 8;
         tick = map.gridAfter(tick, beatAt(tick))) {
        if (map.secondsAt(tick) < time_) continue;
        const char* name = tick == map.startOf(map.barAt(tick)) ? "click_high" : "click";
        if (const auto clip = loaded(store_.clip(std::string(builtInClip) + name)))
            mixer_.play({clip}, frameOf(map.secondsAt(tick)) - frameOf(time_), Mixer::WhenFull::TakeQuietest);
    }
}

void Soundscape::followSoundtrack() {
    const std::string& name = world_.level().score->soundtrack;
    const auto wanted = name.empty() || !hasSoundtrack ? nullptr : loaded(store_.soundtrack(name));
    if (wanted != player_.soundtrack()) player_.start(wanted, time_, speed_);
}

Mixer::WhenFull Soundscape::whenFull() const {
    return world_.level().settings.takesQuietestVoice ? Mixer::WhenFull::TakeQuietest
                                                      : Mixer::WhenFull::Ignore;
}

void Soundscape::followDrones() {
    loops_.clear();
    for (const Drone& drone : world_.drones()) {
        if (auto clip = loaded(store_.clip(drone.clip)))
            loops_.push_back(placed(
                {std::move(clip), static_cast<float>(drone.volume), 0, drone.pitch, drone.key}, drone.at));
    }
    mixer_.sustain(loops_, whenFull());
}

std::size_t Soundscape::moveTo(double time) {
    followDrones();
    for (const Event& event : std::exchange(waiting_, {})) hear(event);
    const std::int64_t frames = frameOf(time) - frameOf(time_);
    time_ = time;
    return frames;
}

std::span<const float> Soundscape::renderTo(double time) {
    followSoundtrack();
    if (hasMetronome) click(time);
    samples_.resize(2 * moveTo(time));
    player_.render(samples_);
    mixer_.mixInto(samples_);
    return samples_;
}

void Soundscape::skipTo(double time) {
    mixer_.skip(moveTo(time));
}

}  // namespace simcore
