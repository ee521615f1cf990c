#include "simcore/audio/clips.h"

#include <cmath>
#include <filesystem>
#include <samplerate.h>
#include <sndfile.hh>

#include "simcore/audio/recipes.h"

namespace simcore {

namespace {

SndfileHandle openSound(const std::string& path, int longestSeconds) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) fail(Message("There is no such file."));
    SndfileHandle file(path);
    if (file.error() != 0) fail(Message("This is not a sound that can be read: {0}", file.strError()));
    if (file.frames() == SF_COUNT_MAX) fail(Message("It has no end. It may have been cut off."));
    if (file.frames() > static_cast<sf_count_t>(file.samplerate()) * longestSeconds)
        fail(Message("It can be at most {0} s long.", longestSeconds));
    if (file.samplerate() < 4000 || file.samplerate() > 384000)
        fail(Message("It needs 4,000 to 384,000 samples a second."));
    return file;
}

template <class Sample>
Sample sampleOf(float value) {
    const float fitting = std::isfinite(value) ? value : 0;
    if constexpr (std::is_same_v<Sample, float>) {
        return fitting;
    } else {
        return static_cast<Sample>(std::clamp(fitting, -1.0F, 1.0F) * Recording::fullScale);
    }
}

/// Fills `stereo` from where the file is, and returns how many frames it had. Of more than two channels, the
/// front pair is kept.
template <class Sample>
std::size_t readStereo(SndfileHandle& file, std::span<Sample> stereo) {
    constexpr std::size_t blockFrames = 4096;
    const int channels = file.channels();
    std::vector<float> block(blockFrames * channels);
    std::size_t done = 0;
    while (const sf_count_t count = file.readf(
               block.data(), static_cast<sf_count_t>(std::min(blockFrames, stereo.size() / 2 - done)))) {
        for (sf_count_t frame = 0; frame < count; ++frame, ++done) {
            stereo[2 * done] = sampleOf<Sample>(block[frame * channels]);
            stereo[2 * done + 1] = sampleOf<Sample>(block[frame * channels + std::min(1, channels - 1)]);
        }
    }
    return done;
}

Recording record(const std::string& path) {
    SndfileHandle file = openSound(path, longestSoundtrackSeconds);
    Recording recording{file.samplerate(), std::vector<std::int16_t>(2 * file.frames())};
    recording.samples.resize(2 * readStereo(file, std::span(recording.samples)));
    return recording;
}

Clip decode(const std::string& path) {
    SndfileHandle file = openSound(path, longestClipSeconds);
    Clip clip{std::vector<float>(2 * file.frames())};
    clip.samples.resize(2 * readStereo(file, std::span(clip.samples)));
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
    Names known;
    for (const std::span<const Recipe> recipes :
         {ambientRecipes(), effectRecipes(), materialRecipes(), songRecipes()}) {
        for (const Recipe& recipe : recipes) {
            if (recipe.name == own) return recipe;
            known.emplace_back(recipe.name);
        }
    }
    fail(unknownName("clip", own, known));
}

Names namesOf(std::span<const Recipe> recipes) {
    Names names;
    for (const Recipe& recipe : recipes) names.emplace_back(recipe.name);
    return names;
}

}  // namespace

Names builtInClips() {
    return namesOf(ambientRecipes());
}

Names builtInEffects() {
    Names names = namesOf(effectRecipes());
    std::ranges::move(namesOf(materialRecipes()), std::back_inserter(names));
    return names;
}

Result<Recording> loadRecording(const std::string& name) {
    return attempt(name, [&] {
        if (!name.starts_with(builtInClip)) return record(name);
        Recording recording;
        std::ranges::transform(recipeOf(name).make().samples, std::back_inserter(recording.samples),
                               sampleOf<std::int16_t>);
        return recording;
    });
}

Result<Clip> loadClip(const std::string& name) {
    return attempt(name,
                   [&] { return name.starts_with(builtInClip) ? recipeOf(name).make() : decode(name); });
}

std::optional<Error> soundProblem(const std::string& name, int longestSeconds) {
    const Result<> fine = attempt(name, [&] {
        if (name.starts_with(builtInClip)) {
            recipeOf(name);
        } else {
            openSound(name, longestSeconds);
        }
    });
    return fine ? std::nullopt : std::optional(fine.error());
}

}  // namespace simcore
