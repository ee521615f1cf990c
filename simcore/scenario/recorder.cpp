#include "simcore/scenario/recorder.h"

#include "simcore/atmos/wind.h"

namespace simcore {

std::span<const Quantity> Quantity::ofProbes() {
    static const std::vector<Quantity> quantities = [] {
        std::vector<Quantity> list{{"pressure_kpa", "Pressure", "kPa"},
                                   {"temperature_k", "Temperature", "K"},
                                   {"moles", "Gas", "mol"},
                                   {"energy_j", "Energy", "J"},
                                   {"flow_mol_s", "Net flow in", "mol/s"},
                                   {"wind_kpa", "Strongest wind", "kPa"},
                                   {"seen_percent", "Seen by cameras", "%", Cameras}};
        for (const GasInfo& gas : gases)
            list.push_back({std::string(gas.name) + "_percent", std::string(gas.label), "%"});
        return list;
    }();
    return quantities;
}

std::span<const Quantity> Quantity::ofStation() {
    static const std::vector<Quantity> quantities{
        {"contacts_raw", "Raw contacts", ""},
        {"contacts_kept", "Kept contacts", ""},
        {"contacts_merged", "Merged contacts", ""},
        {"bodies_awake", "Bodies awake", ""},
        {"bullets", "Bullets", ""},
        {"hits", "Hits", ""},
        {"blocks_awake", "Air blocks awake", ""},
        {"voices", "Voices in use", "", Sound},
        {"requests_dropped", "Sounds dropped", "a tick", Sound},
        {"chunk_updates", "Camera chunk updates", "a tick", Cameras},
        {"air_ms", "Time in air", "ms"},
        {"bodies_ms", "Time in bodies", "ms"},
        {"patterns_ms", "Time in patterns", "ms"},
        {"ambience_ms", "Time in ambience", "ms"},
        {"cameras_ms", "Time in cameras", "ms", Cameras}};
    return quantities;
}

const Quantity* Quantity::of(std::string_view series) {
    for (const std::span<const Quantity> list : {ofProbes(), ofStation()}) {
        const auto found = std::ranges::find(list, series.substr(series.rfind('.') + 1), &Quantity::name);
        if (found != list.end()) return &*found;
    }
    return nullptr;
}

bool Quantity::suits(const Probe& probe) const {
    if (probe.kind == Probe::Kind::Ledger)
        return name == "moles" || name == "energy_j" || name == "flow_mol_s";
    return probe.kind != Probe::Kind::Pipe || (name != "wind_kpa" && name != "seen_percent");
}

void Traces::add(const Sample& sample) {
    for (std::size_t i = 0; i < sample.values.size(); ++i) {
        if (!std::isnan(sample.values[i]))
            curves[(*sample.series)[i]].append(sample.tick, static_cast<float>(sample.values[i]));
    }
}

std::int64_t Traces::ticks() const {
    std::int64_t most = 0;
    for (const auto& [name, curve] : curves) most = std::max(most, curve.size());
    return most;
}

Recorder::Recorder(const World& world, const Frame& start, std::span<const Probe> probes, SoundStore& sounds,
                   unsigned needs)
    : world_(world), needs_(needs), soundscape_(world, sounds, Soundscape::Loads::Awaited) {
    Names series;
    for (const Quantity& quantity : Quantity::ofStation())
        series.push_back(seriesName(stationName, quantity.name));
    for (const Probe& probe : probes) {
        readers_.emplace_back(probe, start);
        for (const Quantity& quantity : Quantity::ofProbes())
            series.push_back(seriesName(probe.name, quantity.name));
    }
    series_ = std::make_shared<const Names>(std::move(series));
    jump();
}

void Recorder::hear(const Event& event) {
    if (needs_ & Quantity::Sound) soundscape_.hear(event);
}

void Recorder::followStep() {
    if (const ContactCounts& counts = world_.state().bodies.counts(); counts.raw > contacts_.raw)
        contacts_ = counts;
    if (!(needs_ & Quantity::Sound)) return;
    voices_ = std::max(voices_, soundscape_.mixer().voicesInUse());
    soundscape_.skipTo(secondsAt(world_.now()));
}

void Recorder::jump() {
    soundscape_.jump(secondsAt(world_.now()), 1);
    if (world_.now() / stepsPerAirTick < lastTick_) network_.reset();
}

/// With an eye where the listener is. Returns the milliseconds that it took.
double Recorder::followCameras() {
    double seconds = 0;
    {
        const Stopwatch watch(seconds);
        const Level& level = world_.level();
        if (survey_ && survey_->level.size != level.size) network_.reset();
        survey_ = &surveyor_.follow(level);
        if (!network_) network_.emplace(survey_->sight, level.settings.cameraBuffer);
        network_->follow(survey_->sight, secondsAt(world_.now()));
        if (world_.listener()) network_->moveEye(0, world_.listener()->cell);
        network_->advance(secondsAt(world_.now()));
    }
    return 1e3 * seconds;
}

Sample Recorder::sample() {
    Sample sample{world_.now() / stepsPerAirTick, series_, {}};
    if (sample.tick != lastTick_) earlier_ = sample.tick == lastTick_ + 1 ? latest_ : std::vector<double>();
    lastTick_ = sample.tick;
    latest_.clear();
    sample.values.reserve(series_->size());
    addStation(sample.values);
    for (std::size_t index = 0; index < readers_.size(); ++index) addProbe(index, sample.values);
    return sample;
}

double Recorder::growthOf(double total) {
    latest_.push_back(total);
    return earlier_.empty() ? 0 : total - earlier_[latest_.size() - 1];
}

void Recorder::addStation(std::vector<double>& values) {
    const WorldState& state = world_.state();
    const auto add = [&](auto number, unsigned needs = 0) {
        values.push_back((needs_ & needs) == needs ? static_cast<double>(number) : NAN);
    };
    const double cameraTime = needs_ & Quantity::Cameras ? followCameras() : 0;
    for (const int count : {contacts_.raw, contacts_.kept, contacts_.merged}) add(count);
    add(state.bodies.awakeCount());
    add(state.bullets.all().size());
    add(state.bullets.hits());
    add(state.isAtRest ? 0 : state.air.awakeBlocks());
    add(voices_, Quantity::Sound);
    add(growthOf(static_cast<double>(soundscape_.mixer().requestsDropped())), Quantity::Sound);
    add(std::max(0.0, growthOf(network_ ? network_->updates() : 0)), Quantity::Cameras);
    const World::Times& times = world_.times();
    for (const double seconds : {times.air, times.bodies, times.patterns, times.ambience})
        add(1e3 * growthOf(seconds));
    add(cameraTime, Quantity::Cameras);
    std::tie(contacts_, voices_) = std::pair(state.bodies.counts(), soundscape_.mixer().voicesInUse());
}

void Recorder::addProbe(std::size_t index, std::vector<double>& values) {
    const ProbeReader& reader = readers_[index];
    const Reading reading = reader.read(world_.state());
    const double moles = reading.total.totalMoles();
    double wind = 0;
    double seen = 0;
    for (const Cell cell : reader.cells()) {
        const Wind own = world_.air().isAwake(chunkOf(cell)) ? windAt(world_.air(), cell) : Wind();
        wind = std::max(wind, own.x * own.x + own.y * own.y + own.z * own.z);
        seen += survey_ && survey_->coverage.at(cell) > 0 ? 100 : 0;
    }
    values.insert(values.end(), {reading.pressure, reading.total.temperature(), moles, reading.total.energy,
                                 growthOf(moles) / secondsOfTick(1), std::sqrt(wind),
                                 survey_ ? seen / static_cast<double>(reader.cells().size()) : NAN});
    for (const double own : reading.total.moles) values.push_back(moles > 0 ? 100 * own / moles : 0);
}

Traces recordReplay(Timeline::Route route, std::span<const Probe> probes, unsigned needs, double until,
                    const std::stop_token& stop) {
    route.options.threads = 1;
    route.start = nullptr;
    Timeline timeline(std::move(route), 0);
    SoundStore sounds;
    Recorder recorder(timeline.world(), timeline.world().state(), probes, sounds, needs);
    Traces traces;
    const Timeline::Observer observer{.onEvent = [&](const Event& event) { recorder.hear(event); },
                                      .onTick = [&] { traces.add(recorder.sample()); },
                                      .onStep = [&] { recorder.followStep(); }};
    while (timeline.time() < until && !stop.stop_requested())
        timeline.advanceTo(std::min(until, timeline.time() + secondsOfTick(1)), observer);
    if (timeline.isAtTick()) traces.add(recorder.sample());
    return traces;
}

}  // namespace simcore
