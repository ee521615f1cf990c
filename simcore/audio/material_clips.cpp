#include "simcore/audio/recipes.h"
#include "simcore/audio/synth.h"

namespace simcore {

namespace {

/// How a material rings.
struct Timbre {
    const char* name;
    double hertz;
    /// Of its modes, to the lowest.
    std::array<double, 5> ratios;
    double seconds;
    /// How much the higher modes count.
    double brightness;

    /// Each take is struck in another place, so its modes differ in strength and hardly in pitch.
    Clip impact(unsigned take, bool isLow) const {
        const double length = seconds * (isLow ? 1.4 : 1);
        const double lowest = hertz * (isLow ? 0.8 : 1);
        Noise random(97 + 13 * take);
        std::vector<Partial> partials;
        for (std::size_t i = 0; i < ratios.size(); ++i) {
            const double strength = i == 0
                                        ? 1
                                        : std::pow(brightness * (isLow ? 0.8 : 1), static_cast<double>(i)) *
                                              random.between(0.8, 1.2);
            partials.push_back(
                {lowest * ratios[i] * random.between(0.985, 1.015), strength, length / std::sqrt(ratios[i])});
        }
        Tape tape(length);
        tape.strike(0, 0, 1, partials);
        Resonator knock(lowest * 4, 0.8);
        tape.add(0, 0.05, 0, [&](double time) {
            return 5 * brightness * knock.band(random()) * std::exp(-time * 140) * std::min(1.0, time * 2000);
        });
        return tape.finishAtPeak(0.8);
    }

    /// Rough noise through its modes. A roll is lower, and comes in waves.
    Clip rubbed(bool rolls) const {
        constexpr double length = 2.25;
        Tape tape(length);
        Noise random(rolls ? 7 : 11);
        Resonator roughness(rolls ? 14 : 55, 0.7);
        Resonator grit(rolls ? 150 : 1400 + 3000 * brightness, 0.7);
        std::vector<Resonator> modes;
        for (const double ratio : ratios)
            modes.emplace_back(hertz * ratio * (rolls ? 0.35 : 1.2), 4 + 14 * seconds);
        tape.add(0, length, 0, [&](double time) {
            const double noise = random() * (1 + (rolls ? 22 : 11) * roughness.low(random()));
            double sample = (rolls ? grit.low(noise) : 0.35 * grit.band(noise));
            double strength = 1;
            for (Resonator& mode : modes)
                sample += mode.band(noise) * std::exchange(strength, strength * brightness);
            return sample * (rolls ? 1 + 0.4 * std::sin(fullTurn * 3 * time) : 1);
        });
        return tape.finishLoop(0.25, rolls ? 0.6 : 0.45);
    }
};

constexpr std::array<Timbre, 5> timbres{{
    {"metal", 310, {1, 1.59, 2.76, 4.07, 5.4}, 0.7, 0.8},
    {"wood", 210, {1, 2.1, 3.4, 4.9, 7.2}, 0.2, 0.6},
    {"glass", 1450, {1, 1.83, 2.71, 3.92, 5.1}, 0.45, 0.7},
    {"rubber", 105, {1, 1.5, 2.2, 3.1, 4.3}, 0.16, 0.25},
    {"plastic", 420, {1, 1.72, 2.45, 3.6, 5.3}, 0.12, 0.55},
}};

}  // namespace

std::span<const Recipe> materialRecipes() {
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> all;
        for (const Timbre& timbre : timbres) {
            for (unsigned take = 1; take <= 3; ++take)
                all.push_back({fmt::format("{}_{}", timbre.name, take),
                               [&timbre, take] { return timbre.impact(take, false); }});
            for (unsigned take = 1; take <= 2; ++take)
                all.push_back({fmt::format("{}_low_{}", timbre.name, take),
                               [&timbre, take] { return timbre.impact(take + 3, true); }});
            all.push_back({fmt::format("{}_slide", timbre.name), [&timbre] { return timbre.rubbed(false); }});
            all.push_back({fmt::format("{}_roll", timbre.name), [&timbre] { return timbre.rubbed(true); }});
        }
        return all;
    }();
    return recipes;
}

}  // namespace simcore
