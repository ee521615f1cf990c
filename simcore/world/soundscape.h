#pragma once

#include <set>

#include "simcore/audio/soundtrack_player.h"
#include "simcore/world/world.h"

namespace simcore {

/// Turns what happens in a world into sound: the soundtrack, the metronome, and what the listener hears. It
/// never affects the world.
class Soundscape {
public:
    /// What becomes of a sound that has not loaded yet. A file waits for it, and a live mix starts it late.
    enum class Loads : std::uint8_t { Awaited, InBackground };

    /// Both must outlive it.
    Soundscape(const World& world, SoundStore& store, Loads loads)
        : world_(world), store_(store), loads_(loads) {}

    /// The next frame is of that time. What is sounding rings on.
    void jump(double time, double speed);
    /// All fades out over the next 5 ms.
    void silence();
    /// Starts loading all that the world may need, and says whether that is done.
    bool prepare();
    bool hasMetronome = false;
    bool hasSoundtrack = true;

    /// It starts on the frame that is nearest its exact time.
    void hear(const Event& event);
    /// The frames up to `time`, whose events must have been heard. They last until the next call.
    std::span<const float> renderTo(double time);
    /// Moves on without the sound, for the counts of voices.
    void skipTo(double time);

    const Mixer& mixer() const { return mixer_; }
    /// Each sound that cannot be loaded is reported once.
    std::vector<Error> takeProblems() { return std::exchange(problems_, {}); }

private:
    std::int64_t frameOf(double time) const;
    /// Null if it cannot be had now.
    template <class T>
    std::shared_ptr<const T> loaded(const Loading<T>& loading);
    /// As the listener hears it from that tile.
    Sound placed(Sound sound, std::optional<Cell> at) const;
    void click(double until);
    void followSoundtrack();
    void followDrones();
    Mixer::WhenFull whenFull() const;
    std::size_t moveTo(double time);

    const World& world_;
    SoundStore& store_;
    Loads loads_;
    Mixer mixer_;
    SoundtrackPlayer player_;
    std::vector<float> samples_;
    std::vector<Event> waiting_;
    std::vector<Sound> loops_;
    std::set<std::string> reported_;
    std::vector<Error> problems_;

    double start_ = 0;
    double speed_ = 1;
    double time_ = 0;
};

}  // namespace simcore
