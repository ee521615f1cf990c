#include "simcore/audio/recipes.h"
#include "simcore/audio/synth.h"

namespace simcore {

// "Hull Pressure": twenty bars in A minor, at 124 BPM. The window goes on bar 13.
namespace {

constexpr double beatSeconds = 60.0 / 124;
constexpr double sixteenth = beatSeconds / 4;
constexpr int songBars = 20;
constexpr int dropBar = 12;
constexpr std::array<std::array<int, 3>, 4> songChords{
    {{57, 60, 64}, {57, 60, 65}, {55, 60, 64}, {55, 59, 62}}};
constexpr std::array songRoots{33, 29, 36, 31};

constexpr double timeOf(int bar, double sixteenths = 0) {
    return (bar * 16 + sixteenths) * sixteenth;
}

/// A saw with its corner rounded, so that it does not alias.
class Saw {
public:
    explicit Saw(double hertz, double phase = 0) : step_(hertz / sampleRate), phase_(phase) {}
    double operator()() {
        phase_ += step_;
        phase_ -= phase_ >= 1 ? 1 : 0;
        const double near = std::min(phase_, 1 - phase_) / step_;
        const double rounding = near < 1 ? (1 - near) * (1 - near) : 0;
        return 2 * phase_ - 1 + (phase_ < 0.5 ? rounding : -rounding);
    }

private:
    double step_;
    double phase_;
};

struct Instrument {
    double level;
    /// The filter opens to the first, and closes to the second.
    double brightHertz;
    double darkHertz;
    double attack;
    double release;
    double detune = 0.08;

    void play(Tape& tape, double start, double length, double note, double pan) const {
        Saw first(pitchOf(note - detune));
        Saw second(pitchOf(note + detune), detune > 0 ? 0.37 : 0);
        Resonator filter(brightHertz, 1.1);
        int frame = 0;
        tape.add(start, length + release, pan, [&](double time) {
            if (++frame % 64 == 0) filter.tune(darkHertz + (brightHertz - darkHertz) * std::exp(-time * 14));
            return level * filter.low(first() + second()) * swell(time, length + release, attack, release);
        });
    }
};

void layHarmony(Tape& tape) {
    constexpr Instrument pad{0.035, 1100, 1100, 0.25, 0.5, 0.11};
    constexpr std::array arpeggio{0, 1, 2, 3, 2, 1, 2, 4};
    for (int bar = 0; bar <= songBars; ++bar) {
        const std::array<int, 3>& chord = songChords[bar % 4];
        for (int voice = 0; voice < 3; ++voice)
            pad.play(tape, timeOf(bar), timeOf(1), chord[voice], 0.6 * (voice - 1));
        const Instrument keys{0.05, 1200.0 + 260 * std::min(bar, dropBar), 500, 0.002, 0.08};
        for (int step = 0; step < 16 && bar < songBars; ++step) {
            const int place = arpeggio[step % 8];
            keys.play(tape, timeOf(bar, step), sixteenth * 0.6, chord[place % 3] + (place < 3 ? 12 : 24),
                      step % 2 == 0 ? -0.45 : 0.45);
        }
    }
}

void layTune(Tape& tape) {
    // The start and length of each note in sixteenths, and its pitch.
    constexpr std::array<std::array<int, 3>, 17> tune{{{0, 3, 76},
                                                       {3, 3, 74},
                                                       {6, 2, 72},
                                                       {8, 6, 69},
                                                       {14, 2, 72},
                                                       {16, 3, 77},
                                                       {19, 3, 76},
                                                       {22, 2, 72},
                                                       {24, 8, 69},
                                                       {32, 3, 79},
                                                       {35, 3, 76},
                                                       {38, 2, 72},
                                                       {40, 6, 76},
                                                       {46, 2, 79},
                                                       {48, 6, 74},
                                                       {54, 4, 71},
                                                       {58, 6, 74}}};
    constexpr Instrument lead{0.075, 5200, 2300, 0.008, 0.09};
    for (const int bar : {8, 12, 16}) {
        for (const auto& [start, length, note] : tune) {
            lead.play(tape, timeOf(bar, start), length * sixteenth * 0.85, note, 0);
            if (bar >= dropBar)
                lead.play(tape, timeOf(bar, start), length * sixteenth * 0.85,
                          note + (bar > dropBar ? 12 : -12), 0.3);
        }
    }
    lead.play(tape, timeOf(songBars), timeOf(1) / 2, 81, 0);
}

void layRhythm(Tape& tape) {
    const auto drum = [](const char* name) { return require(loadClip(std::string(builtInClip) + name)); };
    const Clip kick = drum("kick");
    const Clip snare = drum("snare");
    const Clip hat = drum("hat");
    constexpr Instrument bass{0.17, 900, 220, 0.004, 0.04, 0};
    for (int bar = 0; bar < songBars; ++bar) {
        for (int step = 0; step < 16; ++step) {
            const double time = timeOf(bar, step);
            const bool isBuildUp = bar == dropBar - 1;
            if (step % 4 == 0 && (!isBuildUp || step <= 4)) tape.lay(time, bar < 4 ? 0.55 : 1.0, kick);
            if (step % 4 == 2 || (bar >= dropBar && step % 2 == 1))
                tape.lay(time, step % 4 == 2 ? 0.45 : 0.2, hat);
            if (isBuildUp) tape.lay(time, 0.12 + 0.03 * step, snare);
            if (bar >= 4 && !isBuildUp && step % 8 == 4) tape.lay(time, 0.5, snare);
            if (bar >= 4 && !isBuildUp && step % 4 >= 2)
                bass.play(tape, time, sixteenth * 0.7, songRoots[bar % 4] + (step % 8 == 7 ? 12 : 0), 0);
        }
    }
    const Clip boom = drum("boom");
    for (const int bar : {dropBar, songBars}) tape.lay(timeOf(bar), 0.6, boom);
}

Clip demoSong() {
    Tape tape(timeOf(songBars + 2));
    layHarmony(tape);
    layTune(tape);
    tape.reverberate(1.8, 0.35);
    layRhythm(tape);
    return tape.finishAtPeak(0.85);
}

}  // namespace

std::span<const Recipe> songRecipes() {
    static const std::array<Recipe, 1> recipes{{{"hull_pressure", demoSong}}};
    return recipes;
}

}  // namespace simcore
