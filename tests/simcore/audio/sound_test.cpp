#include <complex>
#include <numbers>

#include "simcore/audio/mixer.h"
#include "tests/support/suite.h"

namespace {

/// The mean power within 2% of a frequency, over a second of the left channel.
double powerAt(const Clip& clip, double hertz, double start) {
    double power = 0;
    for (int step = -4; step <= 4; ++step) {
        const std::complex turn =
            std::polar(1.0, 2 * std::numbers::pi * hertz * (1 + 0.005 * step) / sampleRate);
        std::complex<double> sum;
        for (int i = 0; i < sampleRate; ++i)
            sum = sum * turn + std::sin(std::numbers::pi * i / sampleRate) *
                                   clip.samples[2 * (static_cast<std::size_t>(start * sampleRate) + i)];
        power += std::norm(sum);
    }
    return power;
}

}  // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void builtInClipsAreLevelAndFadeAtBothEnds() {
        for (const std::string& name : builtInClips()) {
            const Clip clip = require(loadClip("builtin:" + name));
            const double energy =
                std::inner_product(clip.samples.begin(), clip.samples.end(), clip.samples.begin(), 0.0);
            VERIFY_NEAR(std::sqrt(energy / static_cast<double>(clip.samples.size())), 0.07, 0.01);
            QVERIFY(
                std::ranges::all_of(clip.samples, [](float sample) { return std::abs(sample) <= 0.81F; }));
            QVERIFY(std::abs(clip.samples.front()) < 1e-4 && std::abs(clip.samples.back()) < 1e-4 &&
                    clip.frames() > std::size_t{10} * sampleRate);
        }
    }

    void eachPlaceHasItsOwnSpectrum() {
        const Clip choir = require(loadClip("builtin:chapel_choir"));
        const Clip hum = require(loadClip("builtin:station_hum"));
        const Clip tunnels = require(loadClip("builtin:tunnels"));
        const Clip pipes = require(loadClip("builtin:gas_pipes"));
        // The choir's first chord has an A, and no G sharp.
        QVERIFY(powerAt(choir, 440, 1.5) > 10 * powerAt(choir, 415.3, 1.5));
        QVERIFY(powerAt(hum, 110, 5) > 30 * powerAt(hum, 138, 5));
        const auto brightness = [](const Clip& clip) {
            return (powerAt(clip, 3000, 5) + powerAt(clip, 3600, 7)) /
                   (powerAt(clip, 50, 5) + powerAt(clip, 70, 7));
        };
        QVERIFY(brightness(pipes) > 10 * brightness(tunnels));
    }

    void aFileIsResampledAndABadOneIsNamed() {
        const Scratch folder;
        std::string wave(
            "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x80\x3e\0\0", 44);
        for (int i = 0; i < 16000; ++i)
            wave +=
                static_cast<char>(128 + std::lround(100 * std::sin(2 * std::numbers::pi * 500 * i / 8000)));
        const Clip clip = require(loadClip(folder.write("tön.wav", wave)));
        VERIFY_NEAR(static_cast<double>(clip.frames()), 2 * sampleRate, 2);
        QVERIFY(powerAt(clip, 500, 0.2) > 1000 * powerAt(clip, 3000, 0.2));
        VERIFY_CONTAINS(errorOf(loadClip(folder.write("bad.ogg", "hello"))), "bad.ogg: This is not a sound");
        VERIFY_CONTAINS(errorOf(loadClip("builtin:tunnel")), "tunnels");
    }

    void theMixNeitherClicksNorClips() {
        const auto loud = std::make_shared<const Clip>(Clip{std::vector(sampleRate, 0.5F)});
        Mixer mixer;
        std::vector<float> samples(std::size_t{2} * sampleRate);
        QVERIFY(mixer.play({loud}));
        mixer.render(samples);
        for (std::size_t i = 2; i < samples.size(); ++i)
            QVERIFY(std::abs(samples[i] - samples[i - 2]) < 0.005);
        QVERIFY(samples[0] < 0.005 && samples[1000] == 0.5F && mixer.voicesInUse() == 0);
        for (int i = 0; i < Mixer::voiceCount; ++i) QVERIFY(mixer.play({loud}));
        QVERIFY(!mixer.play({loud}));
        mixer.render(std::span(samples).first(2000));
        QVERIFY(std::ranges::max(samples) <= 1);
        mixer.fadeOut(0.01);
        mixer.render(std::span(samples).first(2000));
        QCOMPARE(mixer.voicesInUse(), 0);
    }
};

SUITE(SoundTest);

#include "sound_test.moc"
