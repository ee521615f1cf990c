#include "simcore/audio/sound_store.h"

namespace simcore {

namespace {

template <class T, class Load>
Loading<T> loadLater(const std::string& name, Load load) {
    return Loading<T>(std::async(std::launch::async, [name, load] {
                          return load(name).transform(
                              [](auto sound) { return std::make_shared<const T>(std::move(sound)); });
                      }).share());
}

}  // namespace

SoundStore::Stamp SoundStore::stampOf(const std::string& name) {
    std::error_code missing;
    return name.starts_with(builtInClip) ? Stamp()
                                         : Stamp(std::filesystem::file_size(name, missing),
                                                 std::filesystem::last_write_time(name, missing));
}

Loading<Clip> SoundStore::clip(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = clips_.try_emplace(name);
    if (isNew) entry->second = {.loading = loadLater<Clip>(name, loadClip), .stamp = stampOf(name)};
    return entry->second.loading;
}

Loading<Soundtrack> SoundStore::soundtrack(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = soundtracks_.try_emplace(name);
    if (!isNew) return entry->second.loading;
    entry->second.stamp = stampOf(name);
    entry->second.loading = loadLater<Soundtrack>(name, loadRecording);
    // To drop one that is still loading would be to wait for it.
    std::erase_if(soundtracks_,
                  [&](const auto& other) { return other.first != name && other.second.loading.isDone(); });
    return entry->second.loading;
}

bool SoundStore::dropChanged() {
    const std::scoped_lock lock(mutex_);
    const auto hasChanged = [](const auto& entry) {
        return entry.second.loading.isDone() && entry.second.stamp != stampOf(entry.first);
    };
    return std::erase_if(clips_, hasChanged) + std::erase_if(soundtracks_, hasChanged) > 0;
}

}  // namespace simcore
