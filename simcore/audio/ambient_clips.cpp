#include "simcore/audio/recipes.h"
#include "simcore/audio/synth.h"

namespace simcore {

namespace {

constexpr double ambientLevel = 0.07;

/// Noise below `hertz` that slowly heaves, and differs between the ears.
void addRumble(Tape& tape, unsigned seed, double hertz, double level) {
    for (const double pan : {-0.8, 0.8}) {
        Noise noise(++seed * 7919);
        Resonator first(hertz, 0.8);
        Resonator second(hertz * 2, 0.7);
        Resonator floor(28, 0.7);
        const double rate = noise.between(0.11, 0.23);
        tape.add(0, tape.seconds(), pan, [&](double time) {
            const double rumble = second.low(first.low(noise()));
            // What lies below hearing would only take up the level.
            return (rumble - floor.low(rumble)) * level * (1 + 0.35 * std::sin(fullTurn * rate * time));
        });
    }
}

/// Three singers on one note, each a little out of tune with the others, on the vowel "ah".
void addVoices(Tape& tape, Noise& noise, double start, double length, double note, double pan) {
    std::array<double, 3> phases{};
    std::array<double, 3> steps{};
    std::array<double, 3> rates{};
    for (std::size_t i = 0; i < phases.size(); ++i) {
        phases[i] = noise.between(0, 1);
        steps[i] = pitchOf(note + noise.between(-0.09, 0.09)) / sampleRate;
        rates[i] = noise.between(4.6, 5.8);
    }
    std::array formants{Resonator(note > 60 ? 780 : 640, 6), Resonator(note > 60 ? 1150 : 1050, 8),
                        Resonator(2750, 14)};
    Resonator chest(420, 0.7);
    Resonator softener(3200, 0.6);
    tape.add(start, length, pan, [&](double time) {
        double source = 0.12 * noise();
        for (std::size_t i = 0; i < phases.size(); ++i) {
            const double vibrato = 4 * std::abs(std::fmod(rates[i] * time, 1) - 0.5) - 1;
            phases[i] += steps[i] * (1 + 0.006 * vibrato * std::min(time, 1.0));
            if (phases[i] >= 1) phases[i] -= 1;
            // A saw whose fall takes several samples, so that it does not alias.
            source += std::min(phases[i] / 0.96, (1 - phases[i]) / 0.04) * 2 - 1;
        }
        const double vowel = formants[0].band(source) + 0.55 * formants[1].band(source) +
                             0.22 * formants[2].band(source) + 0.16 * chest.low(source);
        return softener.low(vowel) * swell(time, length, 1.1, 1.3);
    });
}

Clip chapelChoir() {
    // D minor, B flat, G minor, and home to D major.
    constexpr std::array<std::array<double, 4>, 4> chords{
        {{50, 57, 65, 69}, {46, 58, 65, 70}, {43, 58, 62, 67}, {50, 57, 62, 66}}};
    Tape tape(17);
    Noise noise(11);
    for (std::size_t bar = 0; bar < chords.size(); ++bar) {
        for (std::size_t part = 0; part < 4; ++part)
            addVoices(tape, noise, 2.9 * static_cast<double>(bar), bar + 1 == chords.size() ? 5 : 4,
                      chords[bar][part], 0.6 - 0.4 * static_cast<double>(part));
    }
    tape.reverberate(5, 0.6);
    return tape.finish(0.8, ambientLevel);
}

Clip chapelBell() {
    Tape tape(15);
    Noise noise(12);
    for (const double note : {45, 57, 64}) addVoices(tape, noise, 0.5, 11, note, noise.between(-0.6, 0.6));
    // The hum, prime, minor third, fifth and nominal of a church bell, and what rings above them.
    constexpr double prime = 220;
    constexpr std::array<Partial, 9> bell{{{prime / 2, 0.5, 9},
                                           {prime, 0.7, 7},
                                           {prime * 1.004, 0.3, 7},
                                           {prime * 1.2, 0.8, 5},
                                           {prime * 1.5, 0.25, 3},
                                           {prime * 2, 1, 4},
                                           {prime * 2.51, 0.4, 2},
                                           {prime * 3.01, 0.45, 1.6},
                                           {prime * 4.17, 0.25, 0.9}}};
    for (const double start : {1.2, 4.8, 8.4}) tape.strike(start, -0.25, 1.1, bell);
    tape.reverberate(4.5, 0.45);
    return tape.finish(0.8, ambientLevel);
}

/// A failing light: the mains' hum, rich in harmonics, that drops out now and then.
void addBuzz(Tape& tape, Noise& noise, double level) {
    Resonator edge(2400, 2.5);
    Resonator body(200, 1.5);
    double wanted = 1;
    double present = 0;
    double nextFlicker = 0;
    tape.add(0, tape.seconds(), 0.45, [&](double time) {
        if (time >= nextFlicker) {
            wanted = wanted < 1 ? 1 : noise.between(0, 0.3);
            nextFlicker =
                time + (wanted < 1 || noise() > 0 ? noise.between(0.03, 0.12) : noise.between(0.8, 2.8));
        }
        present += (wanted - present) * 0.004;
        const double arc = std::pow(std::abs(std::sin(fullTurn * 50 * time)), 12) * (1 + 0.5 * noise());
        return (0.6 * edge.band(arc) + body.band(arc)) * present * level;
    });
}

Clip tunnels(unsigned seed) {
    Tape tape(15);
    Noise noise(seed);
    // Girders that settle, and water that drips.
    for (double start = noise.between(1.5, 2.5); start < 11; start += noise.between(2.2, 4)) {
        const double base = noise.between(70, 150);
        std::vector<Partial> girder;
        for (const double ratio : {1.0, 2.76, 5.4, 8.93, 13.3, 18.6})
            girder.push_back(
                {base * ratio, noise.between(0.4, 1) / std::sqrt(ratio), 2.2 / std::sqrt(ratio)});
        const double pan = noise();
        tape.strike(start, pan, 0.32, girder);
        if (noise() > 0) tape.strike(start + noise.between(0.13, 0.25), pan, 0.14, girder);
    }
    for (double start = 0.9; start < 13; start += noise.between(0.9, 1.9)) {
        const double hertz = noise.between(900, 1400);
        tape.add(start, 0.09, -0.6, [&](double time) {
            return 0.13 * std::sin(fullTurn * hertz * time * (1 + 7 * time)) * std::exp(-70 * time) *
                   std::min(1.0, time * 2000);
        });
    }
    addBuzz(tape, noise, 0.1);
    tape.reverberate(2.6, 0.55);
    addRumble(tape, seed, 75, 1.3);
    return tape.finish(1.2, ambientLevel);
}

/// Gas that rushes through pipes, and makes each sing on its own harmonics.
Clip gasPipes(unsigned seed, double note) {
    Tape tape(15);
    Noise noise(seed);
    double start = 0;
    for (const double interval : {0, 7, 3, 10, 5}) {
        const double length = noise.between(4.5, 6);
        const double hertz = pitchOf(note + interval);
        std::array harmonics{Resonator(hertz, 70), Resonator(hertz * 2, 90), Resonator(hertz * 3, 90)};
        Resonator hiss(1000, 1.2);
        int sample = 0;
        tape.add(start, length, noise.between(-0.8, 0.8), [&](double time) {
            const double flow = swell(time, length, length * 0.45, length * 0.55);
            if (sample++ % 64 == 0) hiss.tune(900 + 3200 * flow);
            const double air = noise() * flow;
            return 0.2 * hiss.band(air) + 6 * harmonics[0].band(air) + 3.5 * flow * harmonics[1].band(air) +
                   2 * flow * flow * harmonics[2].band(air);
        });
        start += noise.between(1.8, 2.5);
    }
    // A valve clicks, and lets off a puff.
    for (const double at : {noise.between(3, 5), noise.between(8, 10.5)}) {
        const double pan = noise.between(-0.7, 0.7);
        Resonator jet(5200, 0.9);
        tape.strike(at, pan, 0.07,
                    std::array<Partial, 3>{{{620, 1, 0.09}, {1730, 0.8, 0.06}, {3300, 0.5, 0.04}}});
        tape.add(at + 0.04, 1.4, pan, [&](double time) {
            return 0.22 * jet.band(noise()) * std::exp(-4 * time) * std::min(1.0, time * 60);
        });
    }
    tape.reverberate(1.6, 0.35);
    addRumble(tape, seed, 130, 0.35);
    return tape.finish(1, ambientLevel);
}

/// The engines through the hull, the air handlers, and a console far away.
Clip stationHum(unsigned seed, double hertz) {
    Tape tape(15);
    Noise noise(seed);
    for (double start = noise.between(3, 4); start < 11; start += noise.between(3.5, 5.5)) {
        const double pan = noise();
        const double note = std::round(noise.between(79, 86));
        for (const int beep : {0, 1})
            tape.add(start + 0.17 * beep, 0.12, pan, [&](double time) {
                return 0.035 * std::sin(fullTurn * pitchOf(note + 5 * beep) * time) *
                       swell(time, 0.12, 0.01, 0.05);
            });
    }
    tape.reverberate(2, 0.7);
    for (const double side : {-1.0, 1.0}) {
        Resonator duct(520, 0.6);
        tape.add(0, tape.seconds(), 0.7 * side, [&](double time) {
            // The two sides are a little apart, and so beat.
            const double phase = fullTurn * (hertz + 0.17 * side) * time;
            const double engine = 0.8 * std::sin(phase) + 0.7 * std::sin(2 * phase) +
                                  0.35 * std::sin(3 * phase) + 0.16 * std::sin(4 * phase) +
                                  0.06 * std::sin(6 * phase);
            return 0.06 * engine + 0.16 * duct.low(noise());
        });
    }
    return tape.finish(1.5, ambientLevel);
}

Clip wind() {
    Tape tape(15);
    Noise noise(51);
    for (const double pan : {-0.7, 0.1, 0.7}) {
        Resonator howl(300, 9);
        Resonator rush(700, 0.7);
        const std::array rates{noise.between(0.09, 0.16), noise.between(0.27, 0.43), noise.between(0, 1)};
        int sample = 0;
        tape.add(0, tape.seconds(), pan, [&](double time) {
            const double gust = 0.55 + 0.3 * std::sin(fullTurn * (rates[0] * time + rates[2])) +
                                0.15 * std::sin(fullTurn * rates[1] * time);
            if (sample++ % 64 == 0) howl.tune(230 + 420 * gust);
            return gust * gust * (howl.band(noise()) + 0.25 * rush.band(noise()));
        });
    }
    addRumble(tape, 52, 60, 0.5);
    return tape.finish(1.5, ambientLevel);
}

}  // namespace

std::span<const Recipe> ambientRecipes() {
    static const std::array<Recipe, 9> recipes{{
        {"chapel_choir", chapelChoir},
        {"chapel_bell", chapelBell},
        {"tunnels", [] { return tunnels(2101); }},
        {"tunnels_deep", [] { return tunnels(2287); }},
        {"gas_pipes", [] { return gasPipes(3109, 57); }},
        {"gas_pipes_high", [] { return gasPipes(3271, 64); }},
        {"station_hum", [] { return stationHum(4111, 55); }},
        {"station_hum_low", [] { return stationHum(4297, 49); }},
        {"wind", wind},
    }};
    return recipes;
}

}  // namespace simcore
