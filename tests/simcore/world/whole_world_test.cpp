#include "simcore/level/things.h"
#include "tests/support/rig.h"

namespace {

struct Placing {
    Cell cell;
    std::string type;
    Fields fields;
};

Placing randomPlacing(std::mt19937& random) {
    static const Names types{"pipe",
                             "pipe",
                             "pipe",
                             "pipe",
                             "pipe",
                             "pipe",
                             "pipe",
                             "pipe",
                             "riser",
                             "tank",
                             "tank",
                             "valve",
                             "volume_pump",
                             "pressure_regulator",
                             "back_pressure_regulator",
                             "filter",
                             "mixer",
                             "heat_exchanger",
                             "pipe_heater",
                             "pipe_cooler",
                             "passive_vent",
                             "active_vent",
                             "large_powered_vent",
                             "scrubber",
                             "heater",
                             "cooler",
                             "firelock",
                             "window",
                             "thin_window",
                             "door"};
    Placing placing{{1 + static_cast<int>(random() % 18), 1 + static_cast<int>(random() % 5),
                     static_cast<int>(random() % 2)},
                    types[random() % types.size()],
                    {}};
    const Catalogue& catalogue = *library().catalogue;
    for (const FieldInfo& field : catalogue.fieldsOf(*catalogue.find(&Catalogue::objects, placing.type))) {
        if (!field.choices.empty() && field.name != "shape")
            placing.fields.set(field.name, field.choices[random() % field.choices.size()]);
        if (field.type() == FieldType::Float && random() % 3 == 0) {
            const double scaled = std::get<double>(field.initial) *
                                  std::pow(10, std::uniform_real_distribution(-1.0, 1.2)(random));
            placing.fields.set(field.name, std::clamp(scaled, field.min, field.max));
        }
    }
    return placing;
}

/// Random pipes and machines in a level with fuel in its air.
Level plumbedLevel(unsigned seed, bool inReverse = false) {
    std::mt19937 random(seed);
    Level level = randomLevel({18, 5, 2}, seed);
    level.settings.outside = seed % 2 ? "space" : "venus";
    std::vector<Placing> placings(170);
    std::ranges::generate(placings, [&] { return randomPlacing(random); });
    if (inReverse) std::ranges::reverse(placings);
    for (const Placing& placing : placings) put(level, placing.cell, placing.type, placing.fields);
    return level;
}

/// An action or an edit.
void meddle(World& world, std::mt19937& random) {
    const Placing placing = randomPlacing(random);
    const Level before = world.level();
    Level after = before;
    const Names actions{"switch_on", "switch_off", "toggle", "shatter"};
    switch (random() % 12) {
        case 0: std::ignore = world.apply(breachAt(placing.cell)); break;
        case 1: std::ignore = world.apply({.name = "spark", .arguments = {{"at", placing.cell}}}); break;
        case 2: after.setTile(placing.cell, {.top = {.type = random() % 2 ? "wall" : "floor"}}); break;
        case 3:
        case 4: after.objects.setStack(placing.cell, {}); break;
        case 5:
        case 6:
            std::ignore = world.apply({.name = "place",
                                       .arguments = {{"type", placing.type}, {"at", placing.cell}},
                                       .fields = placing.fields});
            break;
        default:
            std::ignore = world.apply({.name = actions[random() % actions.size()], .target = placing.cell});
    }
    if (!changesBetween(before, after).empty()) world.applyEdit(before, after);
    for (auto steps = random() % 70; steps > 0; --steps) world.step();
}

}  // namespace

class WholeWorldTest : public QObject {
    Q_OBJECT

private slots:
    void theLedgerBalancesOverRandomLayoutsMachinesAndEdits() {
        Ledger seen;
        for (unsigned seed = 1; seed <= 16; ++seed) {
            Level level = plumbedLevel(seed);
            level.settings.mixing = static_cast<MixingRule>(seed / 2 % 4);
            World world(level);
            std::mt19937 random(seed);
            for (int round = 0; round < 250; ++round) {
                meddle(world, random);
                VERIFY_NEAR(imbalanceOf(world.state()), 0, 1e-6);
            }
            seen.burnt += world.state().ledger.burnt;
            seen.heated += world.state().ledger.heated;
        }
        QVERIFY(seen.burnt.energy > 0 && seen.heated.energy != 0);
    }

    void theOrderInWhichMachinesWerePlacedDoesNotMatter() {
        for (unsigned seed = 1; seed <= 8; ++seed) {
            World one(plumbedLevel(seed));
            World other(plumbedLevel(seed, true));
            runFor(one, 20);
            runFor(other, 20);
            for (std::size_t i = 0; i < one.air().size().count(); ++i) {
                const Cell cell = one.air().size().cellAt(i);
                VERIFY_NEAR(other.air().pressureAt(cell), one.air().pressureAt(cell),
                            1e-4 * one.air().pressureAt(cell) + 1e-6);
            }
        }
    }

    void aCheckpointHoldsPipesMachinesAndFire() {
        World world(plumbedLevel(3));
        std::mt19937 random(3);
        for (int round = 0; round < 10; ++round) {
            const WorldState checkpoint = world.state();
            std::mt19937 again = random;
            for (int i = 0; i < 15; ++i) meddle(world, random);
            World replay(boxLevel({1, 1, 1}), {.threads = 1});
            replay.restore(checkpoint);
            for (int i = 0; i < 15; ++i) meddle(replay, again);
            QCOMPARE(replay.hash(), world.hash());
        }
    }

    void restingSkipsOnlyTicksThatWouldChangeNothing() {
        Level demo = require(loadLevel(sourcePath("resources/demo.bulkhead"), library())).level;
        // Crew never rest.
        changeThings(
            demo, [](const Thing& thing, Holder) { return thing.type == "crew"; },
            [](Thing& thing, Holder) { thing = {}; });
        demo.score = {};
        World resting(demo);
        runFor(resting, 1200);
        QVERIFY(resting.state().isAtRest);
        WorldState woken = resting.state();
        woken.isAtRest = false;
        woken.air.wakeAll();
        World busy(resting.level());
        busy.restore(woken);
        runFor(resting, 5);
        runFor(busy, 5);
        QCOMPARE(busy.hash(), resting.hash());
    }

    void theDemosLifeSupportCleansAndRefillsARoom() {
        World world(require(loadLevel(sourcePath("resources/demo.bulkhead"), library())).level,
                    {.playsScore = false});
        const Cell cargo{13, 19, 0};
        const Cell storage{37, 8, 0};
        QVERIFY(world.apply(
            {.name = "add_gas", .arguments = {{"at", cargo}, {"gas", "carbon_dioxide"}, {"moles", 40.0}}}));
        QVERIFY(world.apply({.name = "place",
                             .arguments = {{"type", "active_vent"}, {"at", Cell{17, 21, 0}}},
                             .fields = {{"exhaust", "outside"}}}));
        runFor(world, 60);
        QVERIFY(world.air().pressureAt({19, 24, 0}) < 100);
        QVERIFY(world.apply({.name = "switch_off", .target = Cell{17, 21, 0}}));
        runFor(world, 1800);
        VERIFY_NEAR(world.air().pressureAt({19, 24, 0}), standardPressure, 0.2);
        const Mixture stored = world.state().pipes.networks()[world.state().pipes.at(storage)[0].network].gas;
        QVERIFY(stored.totalMoles() > 10);
        QCOMPARE(stored.moles[static_cast<int>(Gas::CarbonDioxide)], stored.totalMoles());
    }

    void anUntouchedStationStaysWholeAndSettlesWithItsPipes() {
        SKIP_WITHOUT_CORPUS();
        const Level level = require(loadLevel(metaStationPath(), library())).level;
        World world(level);
        runFor(world, 1200);
        QVERIFY(world.state().isAtRest);
        QVERIFY(changesBetween(level, world.level()).empty());
        VERIFY_NEAR(imbalanceOf(world.state()), 0, 1e-9);

        // The supply loop is one network, and it answers a breach.
        const auto supply =
            std::ranges::max(world.state().pipes.networks(), {},
                             [](const Pipes::Network& network) { return network.members->size(); });
        QVERIFY(supply.members->size() > 2000 && supply.pressure() > 90);
        QVERIFY(world.apply(breachAt({37, 111, 0})));
        runFor(world, 60);
        QVERIFY(std::ranges::any_of(world.state().devices, [&](const auto& entry) {
            return entry.second.objectType->name == "active_vent" && entry.second.cell.x < 60 &&
                   *world.deviceValues(entry.first).template get<double>("flow") > 0;
        }));
    }
};

SUITE(WholeWorldTest);
#include "whole_world_test.moc"
