#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace simcore {

enum class Gas : std::uint8_t { Oxygen, Nitrogen, CarbonDioxide, Volatiles, Pollutant, NitrousOxide, Water };

struct GasInfo {
    std::string_view name;
    std::string_view label;
    double heatCapacity;  // J/(mol K)
};

inline constexpr int gasCount = 7;
inline constexpr std::array<GasInfo, gasCount> gases{{
    {"oxygen", "Oxygen", 21.1},
    {"nitrogen", "Nitrogen", 20.6},
    {"carbon_dioxide", "Carbon dioxide", 28.2},
    {"volatiles", "Volatiles", 20.4},
    {"pollutant", "Pollutant", 24.8},
    {"nitrous_oxide", "Nitrous oxide", 37.2},
    {"water", "Water", 72.0},
}};

inline constexpr double gasConstant = 8.3144;  // kPa L/(mol K)
inline constexpr double cellLitres = 8000;
inline constexpr double standardPressure = 101.325;  // kPa
inline constexpr double roomTemperature = 293.15;    // K

/// An amount of gas and its heat.
struct Mixture {
    std::array<double, gasCount> moles{};
    double energy = 0;  // J

    double totalMoles() const {
        double total = 0;
        for (const double amount : moles) total += amount;
        return total;
    }
    /// J/K.
    double heatCapacity() const {
        double total = 0;
        for (int gas = 0; gas < gasCount; ++gas) total += moles[gas] * gases[gas].heatCapacity;
        return total;
    }
    /// Kelvin; 0 for a vacuum.
    double temperature() const {
        const double capacity = heatCapacity();
        return capacity > 0 ? energy / capacity : 0;
    }
    /// kPa.
    double pressure(double litres = cellLitres) const {
        return totalMoles() * gasConstant * temperature() / litres;
    }

    Mixture& operator+=(const Mixture& other) {
        for (int gas = 0; gas < gasCount; ++gas) moles[gas] += other.moles[gas];
        energy += other.energy;
        return *this;
    }
    friend Mixture operator*(Mixture mixture, double factor) {
        for (double& amount : mixture.moles) amount *= factor;
        mixture.energy *= factor;
        return mixture;
    }
    friend Mixture operator+(Mixture a, const Mixture& b) { return a += b; }
    friend Mixture operator-(Mixture a, const Mixture& b) { return a += b * -1; }
    friend bool operator==(const Mixture&, const Mixture&) = default;
};

/// How neighbouring cells share gas. docs/air.md gives the formulas.
enum class MixingRule : std::uint8_t { Interpolated, Legacy, Gated, Capped };

}  // namespace simcore
