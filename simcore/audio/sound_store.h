#pragma once

#include <filesystem>
#include <future>
#include <mutex>

#include "simcore/audio/waveform.h"

namespace simcore {

struct Soundtrack {
    explicit Soundtrack(Recording sound) : recording(std::move(sound)), waveform(recording) {}

    Recording recording;
    Waveform waveform;
};

/// Something that is being loaded on another thread.
template <class T>
class Loading {
public:
    using Outcome = Result<std::shared_ptr<const T>>;

    Loading() = default;
    explicit Loading(std::shared_future<Outcome> outcome) : outcome_(std::move(outcome)) {}

    bool isDone() const { return outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    const Outcome& wait() const { return outcome_.get(); }

private:
    std::shared_future<Outcome> outcome_;
};

/// Loads each sound once, in the background. Any thread may use it.
class SoundStore {
public:
    Loading<Clip> clip(const std::string& name);
    /// Only the last one that was asked for is kept.
    Loading<Soundtrack> soundtrack(const std::string& name);
    /// Drops what has changed on disk since it was loaded. False if nothing has.
    bool dropChanged();

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    template <class T>
    struct Entry {
        Loading<T> loading;
        Stamp stamp;
    };

    static Stamp stampOf(const std::string& name);

    std::mutex mutex_;
    TextMap<Entry<Clip>> clips_;
    TextMap<Entry<Soundtrack>> soundtracks_;
};

}  // namespace simcore
