#include "simcore/audio/recipes.h"
#include "simcore/audio/synth.h"

namespace simcore {

namespace {

/// Rises within a millisecond from just above silence, so that its first sample can be found, and dies away.
double struck(double time, double seconds) {
    return std::min(1.0, 0.004 + time * 1500) * std::exp(-6.9 * time / seconds);
}

/// A tone that slides from one frequency to another, with `noise` of a filtered hiss beside it.
struct Blip {
    double seconds;
    double fromHertz;
    double toHertz;
    double slideSeconds;
    double noise = 0;
    double noiseHertz = 3000;
    double peak = 0.6;

    Clip make() const {
        Tape tape(seconds);
        Noise random(17);
        Resonator band(noiseHertz, 0.9);
        double phase = 0.25;
        tape.add(0, seconds, 0, [&](double time) {
            const double tone = std::sin(fullTurn * phase) * struck(time, noise > 0 ? seconds / 2 : seconds);
            phase += (toHertz + (fromHertz - toHertz) * std::exp(-time / slideSeconds)) / sampleRate;
            return tone + noise * band.band(random()) * struck(time, seconds);
        });
        return tape.finishAtPeak(peak);
    }
};

Clip pluck() {
    Tape tape(0.6);
    tape.add(0, 0.6, 0, [](double time) {
        const double angle = fullTurn * pitchOf(60) * time;
        return std::cos(angle + 1.6 * std::exp(-time * 14) * std::sin(angle)) * struck(time, 0.6);
    });
    return tape.finishAtPeak(0.25);
}

/// A burst, and then shards that land.
Clip shatter() {
    Tape tape(1.3);
    Noise random(41);
    Resonator band(4200, 0.7);
    tape.add(0, 0.4, 0, [&](double time) { return 2 * band.band(random()) * struck(time, 0.4); });
    for (int shard = 0; shard < 36; ++shard) {
        const double start = std::pow(random.between(0, 1), 2);
        const double hertz = random.between(2200, 7500);
        tape.strike(start, random.between(-0.6, 0.6), 0.3 * (1.1 - start),
                    std::array<Partial, 2>{{{hertz, 1, 0.22}, {hertz * 1.59, 0.5, 0.12}}});
    }
    return tape.finishAtPeak(0.7);
}

Clip whoosh() {
    Tape tape(3);
    for (const int side : {-1, 1}) {
        Noise random(50 + side);
        Resonator body(620, 0.8);
        Resonator hiss(2600, 1.2);
        tape.add(0, 3, 0.6 * side, [&](double) {
            const double noise = random();
            return body.band(noise) + 0.3 * hiss.band(noise);
        });
    }
    return tape.finishLoop(0.3, 0.25);
}

Clip hum() {
    Tape tape(2.2);
    tape.add(0, 2.2, 0, [](double time) {
        const double angle = fullTurn * 95 * time;
        return (std::sin(angle) + 0.5 * std::sin(2 * angle) + 0.2 * std::sin(5 * angle)) *
               (1 + 0.25 * std::sin(fullTurn * 12 * time));
    });
    return tape.finishLoop(0.2, 0.12);
}

Clip alarm() {
    Tape tape(0.9);
    double phase = 0;
    tape.add(0, 0.9, 0, [&](double time) {
        phase += (time < 0.45 ? 740 : 587) * fullTurn / sampleRate;
        return (std::sin(phase) + 0.3 * std::sin(3 * phase)) * swell(time, 0.9, 0.01, 0.1);
    });
    return tape.finishAtPeak(0.3);
}

}  // namespace

std::span<const Recipe> effectRecipes() {
    static const std::array<Recipe, 16> recipes{{
        {"kick", [] { return Blip{0.45, 190, 48, 0.028}.make(); }},
        {"snare", [] { return Blip{0.3, 260, 185, 0.02, 2.6, 3200}.make(); }},
        {"hat", [] { return Blip{0.09, 6000, 6000, 1, 14, 9000, 0.3}.make(); }},
        {"click", [] { return Blip{0.06, 1320, 1320, 1}.make(); }},
        {"click_high", [] { return Blip{0.06, 1760, 1760, 1}.make(); }},
        {"shot", [] { return Blip{0.14, 1500, 440, 0.018, 0, 3000, 0.25}.make(); }},
        {"zap", [] { return Blip{0.3, 2600, 110, 0.04, 0.5, 1800, 0.35}.make(); }},
        {"hit", [] { return Blip{0.16, 330, 110, 0.03, 1.2, 900, 0.4}.make(); }},
        {"boom", [] { return Blip{1.8, 110, 34, 0.09, 5, 140, 0.8}.make(); }},
        {"pluck", pluck},
        {"alarm", alarm},
        {"shatter", shatter},
        {"crack", [] { return Blip{0.35, 700, 140, 0.012, 5, 1500, 0.7}.make(); }},
        {"firelock", [] { return Blip{0.7, 150, 62, 0.05, 1.6, 520, 0.6}.make(); }},
        {"whoosh", whoosh},
        {"hum", hum},
    }};
    return recipes;
}

}  // namespace simcore
