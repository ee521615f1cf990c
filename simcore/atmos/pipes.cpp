#include "simcore/atmos/pipes.h"

#include <limits>
#include <map>

namespace simcore {
namespace {

template <class Visit>
void forEachJoined(const Pipes& pipes, const Pipes::Segment& segment, Visit&& visit) {
    for (const Face face : allFaces) {
        if (!(segment.port.faces & bit(face))) continue;
        for (const Pipes::Segment& other : pipes.at(neighbour(segment.key.cell, face))) {
            if (segment.port.joins(face, other.port)) visit(face, other);
        }
    }
}

}  // namespace

/// Takes the touched networks apart into loose segments, each with its share of gas, and joins them up again.
class Pipes::Rebuild {
public:
    explicit Rebuild(Pipes& pipes) : pipes_(pipes) {}

    Outcome run(const Change& change) {
        std::map<std::pair<std::uint64_t, int>, Segment> removed;
        for (const Key& key : change.removed) {
            loosen(editable(key).network);
            removed.emplace(std::pair(key.owner, key.port), editable(key));
            std::erase_if(pipes_.segments_.edit(chunkOf(key.cell)),
                          [&](const Segment& segment) { return segment.key == key; });
        }
        Outcome outcome;
        for (Segment segment : change.added) {
            const auto old = removed.find({segment.key.owner, segment.key.port});
            if (old != removed.end() && old->second.port.startsWith == segment.port.startsWith) {
                segment.network = looseWith(segment.key, gasOf(old->second));
                removed.erase(old);
            } else {
                segment.network = looseWith(segment.key, segment.port.startsWith);
                outcome.brought += segment.port.startsWith;
            }
            std::vector<Segment>& chunk = pipes_.segments_.edit(chunkOf(segment.key.cell));
            chunk.insert(std::ranges::upper_bound(chunk, segment.key, {}, &Segment::key), std::move(segment));
        }
        for (const auto& [name, segment] : removed)
            outcome.released.emplace_back(segment.key.cell, gasOf(segment));
        for (const Segment& segment : change.added) {
            std::vector<int> joined;
            forEachJoined(pipes_, segment,
                          [&](Face, const Segment& other) { joined.push_back(other.network); });
            for (const int network : joined) loosen(network);
        }

        // In order of place, so that sums do not depend on the order in which pipes were laid.
        std::sort(loose_.begin(), loose_.end());
        for (const Key& key : loose_) {
            if (const Segment* segment = pipes_.find(key); segment && segment->network < 0) gather(key);
        }
        return outcome;
    }

private:
    Segment& editable(const Key& key) {
        return *std::ranges::lower_bound(pipes_.segments_.edit(chunkOf(key.cell)), key, {}, &Segment::key);
    }

    /// A loose segment has a negative network number, which says where its gas is kept.
    int looseWith(const Key& key, const Mixture& gas) {
        loose_.push_back(key);
        shares_.push_back(gas);
        return -static_cast<int>(shares_.size());
    }
    Mixture gasOf(const Segment& loose) const { return shares_[-loose.network - 1]; }

    void loosen(int number) {
        if (number < 0 || pipes_.networks_[number].litres == 0) return;
        const Network network = std::exchange(pipes_.networks_[number], {});
        pipes_.unusedNumbers_.push_back(number);
        for (const Key& key : *network.members) {
            Segment& segment = editable(key);
            segment.network = looseWith(key, network.gas * (segment.port.litres / network.litres));
        }
    }

    void gather(const Key& first) {
        if (pipes_.unusedNumbers_.empty()) {
            pipes_.unusedNumbers_.push_back(static_cast<int>(pipes_.networks_.size()));
            pipes_.networks_.emplace_back();
        }
        const int number = pipes_.unusedNumbers_.back();
        pipes_.unusedNumbers_.pop_back();
        Network& network = pipes_.networks_[number];
        network.weakest = std::numeric_limits<double>::infinity();
        std::vector<Key>& members = network.members.edit();

        std::vector<Key> reached{first};
        while (!reached.empty()) {
            Segment& segment = editable(reached.back());
            reached.pop_back();
            if (segment.network >= 0) continue;
            network.gas += gasOf(segment);
            network.litres += segment.port.litres;
            segment.network = number;
            members.push_back(segment.key);
            if (segment.port.isBurst) {
                network.leaks.edit().push_back(segment.key.cell);
            } else if (segment.port.burstsAt > 0) {
                network.weakest = std::min(network.weakest, segment.port.burstsAt);
            }
            forEachJoined(pipes_, segment, [&](Face, const Segment& other) {
                if (other.network < 0) reached.push_back(other.key);
            });
        }
    }

    Pipes& pipes_;
    std::vector<Key> loose_;
    std::vector<Mixture> shares_;
};

Pipes::Outcome Pipes::apply(const Change& change) {
    if (change.added.empty() && change.removed.empty()) return {};
    ++version_;
    return Rebuild(*this).run(change);
}

std::span<const Pipes::Segment> Pipes::at(Cell cell) const {
    return std::ranges::equal_range(inChunk(chunkOf(cell)), cell, {},
                                    [](const Segment& segment) { return segment.key.cell; });
}

const Pipes::Segment* Pipes::find(const Key& key) const {
    const std::span<const Segment> chunk = inChunk(chunkOf(key.cell));
    const auto found = std::ranges::lower_bound(chunk, key, {}, &Segment::key);
    return found != chunk.end() && found->key == key ? &*found : nullptr;
}

FaceSet Pipes::joinedSides(const Segment& segment) const {
    FaceSet sides = 0;
    forEachJoined(*this, segment, [&](Face face, const Segment&) { sides |= bit(face); });
    return sides;
}

Mixture Pipes::total() const {
    Mixture sum;
    for (const Network& network : networks_) sum += network.gas;
    return sum;
}

void Pipes::hashInto(Hasher& hasher) const {
    for (const Network& network : networks_) {
        hasher.add(network.gas).add(network.litres).add(network.leaks->size());
        if (network.litres > 0) hasher.add(network.members->front().cell);
    }
}

}  // namespace simcore
