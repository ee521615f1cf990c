#pragma once

#include "simcore/checks/survey.h"
#include "simcore/scenario/curve.h"
#include "simcore/scenario/probe_reader.h"
#include "simcore/vision/camera_network.h"
#include "simcore/world/soundscape.h"
#include "simcore/world/timeline.h"

namespace simcore {

/// A number that can be recorded: of each probe, or of the station as a whole.
struct Quantity {
    /// What must be followed to know it, which takes time and is left out until it is asked for.
    enum Needs : std::uint8_t { Nothing = 0, Sound = 1, Cameras = 2 };

    std::string name;
    std::string label;
    std::string unit;
    Needs needs = Nothing;

    /// Pressure, temperature, moles and energy come first.
    static std::span<const Quantity> ofProbes();
    static std::span<const Quantity> ofStation();
    /// That of a series, whose name is "PROBE.QUANTITY" or "station.QUANTITY". Null if there is none.
    static const Quantity* of(std::string_view series);
    bool suits(const Probe& probe) const;
};

inline constexpr std::string_view stationName = "station";

inline std::string seriesName(std::string_view owner, std::string_view quantity) {
    return fmt::format("{}.{}", owner, quantity);
}
/// The one that is graphed unless another is asked for.
inline std::string firstSeriesOf(const Probe& probe) {
    return seriesName(probe.name, probe.kind == Probe::Kind::Ledger ? "moles" : "pressure_kpa");
}

constexpr std::int64_t tickAt(double seconds) {
    return stepAt(seconds) / stepsPerAirTick;
}
constexpr double secondsOfTick(std::int64_t tick) {
    return secondsAt(tick * stepsPerAirTick);
}

/// Each series at one air tick.
struct Sample {
    std::int64_t tick = 0;
    std::shared_ptr<const Names> series;
    /// Not a number for one that was not measured.
    std::vector<double> values;

    /// It must have that series.
    double valueOf(const std::string& name) const {
        return values[std::ranges::find(*series, name) - series->begin()];
    }
};

struct Traces {
    std::map<std::string, Curve, std::less<>> curves;

    void add(const Sample& sample);
    std::int64_t ticks() const;
};

/// Measures a world at each air tick. It never affects it.
class Recorder {
public:
    /// `world` and `sounds` must outlive it. `start` is the world at time 0, and `needs` a sum of
    /// `Quantity::Needs`.
    Recorder(const World& world, const Frame& start, std::span<const Probe> probes, SoundStore& sounds,
             unsigned needs);

    std::span<const ProbeReader> readers() const { return readers_; }
    const Names& series() const { return *series_; }

    // It must be told of all that happens, and of each jump.
    void hear(const Event& event);
    void followStep();
    void jump();
    Sample sample();

private:
    void addStation(std::vector<double>& values);
    void addProbe(std::size_t index, std::vector<double>& values);
    double followCameras();
    /// Since the last tick. Each total must be given in the same order at every tick.
    double growthOf(double total);

    const World& world_;
    unsigned needs_;
    std::vector<ProbeReader> readers_;
    std::shared_ptr<const Names> series_;
    Soundscape soundscape_;
    Surveyor surveyor_{{.findings = false, .winners = false}};
    const Survey* survey_ = nullptr;
    std::optional<CameraNetwork> network_;

    /// The running totals that rates are worked out from: as of the tick before, and of the last one sampled.
    std::vector<double> earlier_;
    std::vector<double> latest_;
    std::int64_t lastTick_ = -1;
    /// The most of each within this tick.
    ContactCounts contacts_;
    int voices_ = 0;
};

/// Plays a route from its start up to that time. It is incomplete if it was stopped.
Traces recordReplay(Timeline::Route route, std::span<const Probe> probes, unsigned needs, double until,
                    const std::stop_token& stop = {});

}  // namespace simcore
