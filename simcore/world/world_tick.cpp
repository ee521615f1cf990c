#include "simcore/world/world.h"

namespace simcore {
namespace {

/// Finds the segment of each network that is furthest past its limit. It is the one that bursts.
class Strain {
public:
    explicit Strain(const Frame& frame) : frame_(frame) {}

    void consider(const Pipes::Segment& segment) {
        // One in a wall or a closed door has nowhere to burst into.
        if (segment.port.burstsAt == 0 || segment.port.isBurst ||
            frame_.air.passageAt(segment.key.cell).closed == everyFace)
            return;
        const double inside = frame_.pipes.networks()[segment.network].pressure();
        const double excess =
            std::abs(inside - frame_.air.pressureAt(segment.key.cell)) - segment.port.burstsAt;
        if (excess > 0 && excess > worst[segment.network].first)
            worst[segment.network] = {excess, segment.key};
    }

    std::map<int, std::pair<double, Pipes::Key>> worst;

private:
    const Frame& frame_;
};

}  // namespace

void World::airTick() {
    if (state_.isAtRest) return;
    const Stopwatch watch(times_.air);
    ++version_;
    const double time = secondsAt(now());
    Requests requests;
    runDevices(requests);
    if (blendJoined(state_.pipes, requests.joined)) requests.isBusy = true;
    strainPipes(requests);
    burn();

    // Devices must see the air once more after it last moved.
    const bool wasStill = state_.air.isAtRest();
    state_.air.setApertures(state_.apertures.finishTick());
    solver_.tick(state_.air);
    state_.air.setApertures({});
    if (!state_.air.isAtRest())
        state_.bodies.wakeIf([&](const Assembly& assembly) { return surroundings_->stirs(assembly); });

    state_.isAtRest = wasStill && state_.air.isAtRest() && state_.fire.isOut() && !requests.isBusy;
    carryOut(std::move(requests), time);
}

void World::runDevices(Requests& requests) {
    for (Device* device : roster().ticking) runDevice(*device, secondsAt(now()), requests, stepsPerAirTick);
}

void World::runDevice(Device& device, double until, Requests& requests, Step stepsIntoTick) {
    const double since = std::max(device.ranUntil, secondsAt(now() - stepsIntoTick));
    if (until <= since) return;
    DeviceContext context = contextOf(device, until, requests);
    context.share = (until - since) / secondsAt(stepsPerAirTick);
    if (stepsIntoTick < stepsPerAirTick) device.ranUntil = until;
    device.type->airTick(device.instance, context);
}

DeviceContext World::contextOf(Device& device, double time, Requests& requests) {
    if (std::exchange(device.pipesVersion, state_.pipes.version()) != state_.pipes.version() &&
        device.objectType->plumbing != Plumbing::None) {
        for (const Pipes::Segment& segment : state_.pipes.at(device.cell)) {
            if (segment.key.owner == static_cast<std::uint64_t>(device.id))
                device.networks.at(segment.key.port) = segment.network;
        }
    }
    return {state_.level,  roles_,         state_.air, state_.pipes, state_.ledger, state_.bullets,
            state_.bodies, state_.devices, requests,   device,       listener(),    time};
}

void World::strainPipes(Requests& requests) {
    Pipes& pipes = state_.pipes;
    Strain strain(state_);
    double weakest = std::numeric_limits<double>::infinity();
    const double outside = state_.air.outside().pressure();
    for (int number = 0; number < std::ssize(pipes.networks()); ++number) {
        const Pipes::Network& network = pipes.networks()[number];
        if (network.litres == 0) continue;
        for (const Cell cell : *network.leaks) {
            if (blend({pipes, number}, {state_.air, cell}, 1) > 0) requests.isBusy = true;
        }
        weakest = std::min(weakest, network.weakest);
        if (std::max(network.pressure(), outside) <= network.weakest) continue;
        for (const Pipes::Key& key : *network.members) strain.consider(*pipes.find(key));
    }
    // A pipe can also be crushed, by a room whose pressure has just changed.
    state_.air.forEachAwake([&](Cell chunk, const AirBlock& block) {
        if (pipes.inChunk(chunk).empty() || block.highestPressure() <= weakest) return;
        for (const Pipes::Segment& segment : pipes.inChunk(chunk)) strain.consider(segment);
    });
    if (strain.worst.empty()) return;

    Level changed = level();
    for (const auto& [network, worst] : strain.worst) {
        const Pipes::Key& key = worst.second;
        const auto id = static_cast<ObjectId>(key.owner);
        Thing thing = changed.objects.find(id, key.cell)->thing;
        thing.fields.set("burst", true);
        changed.objects.replace(id, key.cell, std::move(thing));
        events_.push_back(
            {secondsAt(now()), EventKind::Burst, "pipe", key.cell, std::string(builtInClip) + "boom"});
    }
    follow(std::move(changed), secondsAt(now()));
    requests.isBusy = true;
}

void World::burn() {
    const bool wasBurning = !state_.fire.burning().empty();
    state_.ledger.burnt += state_.fire.tick(state_.air);
    if (wasBurning || state_.fire.burning().empty()) return;
    std::optional<Cell> first;
    state_.fire.burning().forEach([&](Cell cell) { first = first.value_or(cell); });
    events_.push_back({secondsAt(now()), EventKind::Ignite, "fire", first});
}

}  // namespace simcore
