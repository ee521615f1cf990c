#include <hwy/targets.h>

#include "simcore/atmos/room.h"
#include "tests/support/plain_air.h"
#include "tests/support/suite.h"

namespace {

constexpr std::array allRules{MixingRule::Interpolated, MixingRule::Legacy, MixingRule::Gated,
                              MixingRule::Capped};

Air airOf(Level level, MixingRule rule = MixingRule::Interpolated) {
    level.settings.mixing = rule;
    return World(level).air();
}

void mix(Air& air, int ticks, int threads = 1) {
    AirSolver solver(threads);
    for (int i = 0; i < ticks; ++i) solver.tick(air);
}

std::uint64_t hashOf(const Air& air) {
    Hasher hasher;
    air.hashInto(hasher);
    return hasher.value();
}

/// The largest difference in any gas or in energy, relative to all that `expected` holds.
double difference(const Mixture& actual, const Mixture& expected) {
    double worst = std::abs(actual.energy - expected.energy) / (expected.energy + 1e-6);
    for (int gas = 0; gas < gasCount; ++gas)
        worst = std::max(worst,
                         std::abs(actual.moles[gas] - expected.moles[gas]) / (expected.totalMoles() + 1e-9));
    return worst;
}

/// With holes in its sides, roof and floor, under a cold sky.
Level leakyLevel(unsigned seed) {
    Level level = randomLevel({45, 35, 3}, seed);
    level.settings.outside = "ice_moon";
    for (int y = 3; y < 30; y += 4) {
        level.setTile({0, y, y % 3}, {.top = {.type = "floor"}});
        level.setTile({46, y, y % 3}, {});
        level.setTile({y, y, 0}, {.top = {.type = "open"}});
        level.setTile({y + 9, y, 2}, {.top = {.type = "open_space"}});
    }
    return level;
}

}  // namespace

class MixingTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithThePlainLoop() {
        for (const MixingRule rule : allRules) {
            Air air = airOf(leakyLevel(1), rule);
            PlainAir plain(air);
            // A gate turns a rounding difference into a real one, so those rules are compared for one tick.
            const int ticks = rule == MixingRule::Gated || rule == MixingRule::Capped ? 1 : 40;
            mix(air, ticks);
            for (int i = 0; i < ticks; ++i) plain.tick();
            for (std::size_t i = 0; i < air.size().count(); ++i) {
                VERIFY_NEAR(difference(air.at(air.size().cellAt(i)), plain.at(air.size().cellAt(i))), 0,
                            5e-5);
            }
        }
    }

    void aSealedLevelHoldsItsGasAndEnergyFor10000Ticks() {
        for (const MixingRule rule : allRules) {
            for (const Extent inside : {Extent{20, 20, 2}, Extent{3, 2, 1}, Extent{150, 3, 1}}) {
                Air air = airOf(randomLevel(inside, 2), rule);
                const Mixture before = air.total();
                for (int thousand = 0; thousand < 10; ++thousand) {
                    mix(air, 1000);
                    const Mixture now = air.total();
                    for (int gas = 0; gas < gasCount; ++gas)
                        VERIFY_NEAR(now.moles[gas], before.moles[gas], 1e-6 * before.moles[gas]);
                    VERIFY_NEAR(now.energy, before.energy, 1e-6 * before.energy);
                }
                for (std::size_t i = 0; i < air.size().count(); ++i) {
                    const Mixture cell = air.at(air.size().cellAt(i));
                    QVERIFY(cell.energy >= 0 &&
                            std::ranges::all_of(cell.moles, [](double moles) { return moles >= 0; }));
                }
            }
        }
    }

    void aSlowLeakFromATankIntoAHallConservesGas() {
        Level level = boxLevel({60, 30, 1});
        for (int y = 2; y <= 30; ++y) {
            for (int x = 6; x < 30; ++x) level.setTile({x, y, 0}, {.top = {.type = "wall"}});
            for (int x = 1; x < 6; ++x)
                level.gas.set({x, y, 0}, GasSpec{.moles = {0, 0, 320000}, .temperature = 500});
        }
        Air air = airOf(level);
        const Mixture before = air.total();
        mix(air, 10000);
        QVERIFY(air.awakeBlocks() > 0);
        for (int gas = 0; gas < 3; ++gas)
            VERIFY_NEAR(air.total().moles[gas], before.moles[gas], 1e-6 * before.moles[gas]);
        VERIFY_NEAR(air.total().energy, before.energy, 1e-6 * before.energy);
    }

    void whatLeavesIsCounted() {
        for (const MixingRule rule : allRules) {
            Air air = airOf(leakyLevel(3), rule);
            const Mixture before = air.total();
            mix(air, 500);
            QVERIFY(difference(air.total(), before) > 0.01);
            VERIFY_NEAR(difference(air.total() + air.lostToOutside(), before), 0, 1e-6);
        }
    }

    void aMirroredLevelGivesTheMirroredResult() {
        const Level level = leakyLevel(4);
        const auto mirror = [&](Cell cell) {
            return Cell{level.size.width - 1 - cell.x, level.size.height - 1 - cell.y, cell.z};
        };
        Level mirrored = Level::blank(level.size, library().catalogue);
        mirrored.settings = level.settings;
        Roles roles(level);
        for (std::size_t i = 0; i < level.size.count(); ++i) {
            const Cell cell = level.size.cellAt(i);
            mirrored.setTile(mirror(cell), level.tileAt(cell));
            mirrored.gas.set(mirror(cell), level.gas.at(cell));
            for (const Object& window : level.objects.at(cell)) {
                put(mirrored, mirror(cell), window.thing.type,
                    described<Placement>().statedValues({"", opposite(roles.of(window).facing())}));
            }
        }
        Air one = airOf(level);
        Air other = airOf(mirrored);
        mix(one, 200);
        mix(other, 200);
        for (std::size_t i = 0; i < level.size.count(); ++i) {
            VERIFY_NEAR(difference(other.at(mirror(level.size.cellAt(i))), one.at(level.size.cellAt(i))), 0,
                        5e-5);
        }
    }

    void theHashIsTheSameForAnyThreadsAndInstructionSet() {
        std::vector<std::int64_t> targets;
        for (std::int64_t rest = hwy::SupportedTargets() & HWY_TARGETS; rest != 0; rest &= rest - 1)
            targets.push_back(rest & -rest);
        for (const MixingRule rule : allRules) {
            const Air start = airOf(randomLevel({100, 70, 2}, 5), rule);
            const Air leaky = airOf(leakyLevel(5), rule);
            const auto hashAfter = [&](int threads) {
                std::array airs{start, leaky};
                for (Air& air : airs) mix(air, 20, threads);
                return hashOf(airs[0]) ^ hashOf(airs[1]);
            };
            const std::uint64_t expected = hashAfter(1);
            for (const std::int64_t target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
                QVERIFY2(hashAfter(2) == expected, hwy::TargetName(target));
            }
            QCOMPARE(hashAfter(3), expected);
        }
        for (const std::int64_t target : targets) qInfo("Compared %s", hwy::TargetName(target));
    }

    void sleepingChangesNothing() {
        for (const MixingRule rule : allRules) {
            Level level = boxLevel({70, 20, 1});
            for (int y = 1; y <= 20; ++y) level.setTile({40, y, 0}, {.top = {.type = "wall"}});
            for (int y = 1; y <= 20; ++y) level.setTile({0, y, 0}, {});
            level.gas.set({60, 10, 0}, airAt(103));
            Air sleepy = airOf(level, rule);
            Air wakeful = sleepy;
            AirSolver solver(1);
            int fewestAwake = sleepy.storedBlocks();
            for (int tick = 0; tick < 3000; ++tick) {
                solver.tick(sleepy);
                fewestAwake = std::min(fewestAwake, sleepy.awakeBlocks());
                wakeful.wakeAll();
                solver.tick(wakeful);
                if (tick % 100 == 0) QCOMPARE(hashOf(sleepy), hashOf(wakeful));
            }
            QVERIFY(fewestAwake < sleepy.storedBlocks());
        }
    }

    void settledAirSleepsAndAnyChangeWakesIt() {
        for (const MixingRule rule : {MixingRule::Interpolated, MixingRule::Legacy, MixingRule::Capped}) {
            Air air = airOf(randomLevel({17, 4, 2}, 6), rule);
            mix(air, 40000);
            QCOMPARE(air.awakeBlocks(), 0);
        }
        Air air = airOf(boxLevel({40, 3, 1}));
        mix(air, 1);
        QCOMPARE(air.awakeBlocks(), 0);
        const double before = air.at({40, 2, 0}).pressure();
        air.add({1, 2, 0}, airAt(100).mixture());
        mix(air, 3000);
        QVERIFY(air.at({40, 2, 0}).pressure() > before + 0.5);
    }

    void aRoomOpenToSpaceEmptiesWithNoWildTemperature() {
        Air air = airOf(drawnLevel({{"#####", "#... ", "#...#", "#####"}}));
        for (int tick = 0; tick < 3000; ++tick) {
            mix(air, 1);
            const Mixture corner = air.at({1, 2, 0});
            if (corner.totalMoles() > 0) VERIFY_NEAR(corner.temperature(), roomTemperature, 0.5);
        }
        QCOMPARE(air.total().totalMoles(), 0.0);
        QCOMPARE(air.total().energy, 0.0);
        QCOMPARE(air.awakeBlocks(), 0);
    }

    void onlyChunksWithAirHaveABlock() {
        Level level = Level::blank({512, 512, 2}, library().catalogue);
        level.setTile({100, 100, 1}, {.top = {.type = "floor"}});
        level.setTile({300, 300, 0}, {.top = {.type = "wall"}});
        QCOMPARE(airOf(level).storedBlocks(), 1);
    }

    void floorsAndTheRoofAreSealedAndAnOpenBottomIsNot() {
        const auto losesAir = [](const std::vector<std::vector<std::string>>& decks) {
            Air air = airOf(drawnLevel(decks));
            mix(air, 2);
            return air.lostToOutside().totalMoles() > 0;
        };
        QVERIFY(!losesAir({{"###", "#.#", "###"}, {"###", "#o#", "###"}}));
        QVERIFY(!losesAir({{"###", "#.#", "###"}, {"   ", "   ", "   "}}));
        QVERIFY(losesAir({{"###", "#o#", "###"}}));
        QVERIFY(losesAir({{"###", "#..", "###"}}));
    }
};

SUITE(MixingTest);
#include "mixing_test.moc"
