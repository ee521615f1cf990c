#include "simcore/audio/clips.h"

#include <cmath>
#include <filesystem>
#include <samplerate.h>
#include <sndfile.hh>

#include "simcore/audio/ambient_clips.h"

namespace simcore {

namespace {

SndfileHandle openSound(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) fail(Message("There is no such file."));
    SndfileHandle file(path);
    if (file.error() != 0) fail(Message("This is not a sound that can be read: {0}", file.strError()));
    if (file.frames() > static_cast<sf_count_t>(file.samplerate()) * longestClipSeconds)
        fail(Message("A clip can be at most {0} s long.", longestClipSeconds));
    if (file.samplerate() < 4000 || file.samplerate() > 384000)
        fail(Message("A clip needs 4,000 to 384,000 samples a second."));
    return file;
}

/// Of more than two channels, the front pair is kept.
std::vector<float> readStereo(SndfileHandle& file) {
    constexpr int blockFrames = 4096;
    const int channels = file.channels();
    std::vector<float> stereo;
    std::vector<float> block(static_cast<std::size_t>(blockFrames) * channels);
    while (const sf_count_t count = file.readf(block.data(), blockFrames)) {
        for (sf_count_t frame = 0; frame < count; ++frame) {
            for (const int channel : {0, std::min(1, channels - 1)}) {
                const float sample = block[frame * channels + channel];
                stereo.push_back(std::isfinite(sample) ? sample : 0);
            }
        }
    }
    return stereo;
}

Clip decode(const std::string& path) {
    SndfileHandle file = openSound(path);
    Clip clip{readStereo(file)};
    if (file.samplerate() == sampleRate || clip.samples.empty()) return clip;
    SRC_DATA job{};
    job.src_ratio = static_cast<double>(sampleRate) / file.samplerate();
    job.input_frames = static_cast<long>(clip.frames());
    job.output_frames = std::lround(static_cast<double>(job.input_frames) * job.src_ratio) + 1;
    std::vector<float> resampled(2 * job.output_frames);
    job.data_in = clip.samples.data();
    job.data_out = resampled.data();
    if (const int error = src_simple(&job, SRC_SINC_FASTEST, 2))
        fail(Message("It cannot be resampled: {0}", src_strerror(error)));
    resampled.resize(2 * job.output_frames_gen);
    return {std::move(resampled)};
}

const Recipe& recipeOf(const std::string& name) {
    const std::string_view own = std::string_view(name).substr(builtInClip.size());
    const auto found = std::ranges::find(ambientRecipes(), own, &Recipe::name);
    if (found == ambientRecipes().end()) fail(unknownName("clip", own, builtInClips()));
    return *found;
}

}  // namespace

Names builtInClips() {
    Names names;
    for (const Recipe& recipe : ambientRecipes()) names.emplace_back(recipe.name);
    return names;
}

Result<Clip> loadClip(const std::string& name) {
    return attempt(name,
                   [&] { return name.starts_with(builtInClip) ? recipeOf(name).make() : decode(name); });
}

std::optional<Error> clipProblem(const std::string& name) {
    const Result<> fine = attempt(name, [&] {
        if (name.starts_with(builtInClip)) {
            recipeOf(name);
        } else {
            openSound(name);
        }
    });
    return fine ? std::nullopt : std::optional(fine.error());
}

}  // namespace simcore
