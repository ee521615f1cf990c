#pragma once

#include "tests/support/suite.h"

/// A sealed room of 14 x 9 cells to lay pipes in. Machines face east unless told otherwise.
class Rig {
public:
    static Cell at(int x, int y) { return {x, y, 0}; }

    /// Whole numbers may stand for floats.
    ObjectId add(int x, int y, const std::string& type, Fields fields = {}) {
        fields.fillFrom({{"facing", "east"}});
        return put(
            level, at(x, y), type,
            checkFields(level.catalogue->fieldsOf(*level.catalogue->find(&Catalogue::objects, type)), fields)
                .value());
    }
    /// A tank of one gas.
    ObjectId tank(int x, int y, double kilopascals, double litres = 1000, Gas gas = Gas::Nitrogen,
                  double kelvin = roomTemperature) {
        NamedMixture mixture;
        mixture.name = fmt::format("mixture{}", level.catalogue->mixtures.size());
        mixture.gas.moles[static_cast<std::size_t>(gas)] = 1;
        mixture.gas.temperature = kelvin;
        level.catalogue.edit().mixtures.push_back(mixture);
        return add(x, y, "tank", {{"contents", mixture.name}, {"pressure", kilopascals}, {"litres", litres}});
    }

    World& world() {
        if (!world_) world_.emplace(level);
        return *world_;
    }
    void run(double seconds) { runFor(world(), seconds); }
    void edit(const std::function<void()>& change) {
        const Level before = world().level();
        level = before;
        change();
        world().applyEdit(before, level);
    }

    const Pipes::Network& network(int x, int y, std::size_t segment = 0) {
        const Pipes& pipes = world().state().pipes;
        return pipes.networks()[pipes.at(at(x, y))[segment].network];
    }
    double pressure(int x, int y) { return network(x, y).pressure(); }
    double moles(int x, int y) { return network(x, y).gas.totalMoles(); }
    double reading(ObjectId device, const char* name) {
        return *world().deviceValues(device).get<double>(name);
    }

    Level level = boxLevel({14, 9, 1});

private:
    std::optional<World> world_;
};

/// The ledger's largest error in any gas or in energy, relative to what the world has been given.
inline double imbalanceOf(const Frame& frame) {
    const Mixture error = frame.account(Account::Imbalance);
    const Mixture scale = frame.ledger.added;
    double worst = std::abs(error.energy) / scale.energy;
    for (const double moles : error.moles) worst = std::max(worst, std::abs(moles) / scale.totalMoles());
    return worst;
}

/// The events of a kind in the next seconds.
inline std::vector<Event> eventsWithin(World& world, double seconds, EventKind kind) {
    std::vector<Event> events;
    for (Step step = stepAt(seconds); step > 0; --step) {
        world.step();
        std::ranges::copy_if(world.events(), std::back_inserter(events),
                             [&](const Event& event) { return event.kind == kind; });
    }
    return events;
}
