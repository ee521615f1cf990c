#include "simcore/atmos/wind.h"
#include "simcore/scenario/article_tables.h"
#include "simcore/scenario/run.h"
#include "tests/support/rig.h"

namespace {

Level exampleLevel(const std::string& name, MixingRule rule) {
    Level level = require(loadLevel(sourcePath("resources/examples/" + name + ".bulkhead"), library())).level;
    level.settings.mixing = rule;
    return level;
}

}  // namespace

/// The rules' behaviour as a whole: the article's experiments, planets, wind and fire.
class WeatherTest : public QObject {
    Q_OBJECT

private slots:
    void roomsAreNumberedAsAFloodFindsThem() {
        std::mt19937 random(4);
        Level level = Level::blank({40, 35, 3}, library().catalogue);
        const std::array kinds{"floor", "floor", "floor", "floor", "open", "wall", "wall", "wall", "space"};
        for (std::size_t i = 0; i < level.size.count(); ++i) {
            level.setTile(level.size.cellAt(i), {.top = {.type = kinds[random() % kinds.size()]}});
            if (random() % 9 == 0) put(level, level.size.cellAt(i), "thin_window", {{"facing", "east"}});
        }
        const World world(level);
        const Rooms rooms(world.air());
        std::map<std::uint32_t, std::set<Cell>> numbered;
        for (std::size_t i = 0; i < level.size.count(); ++i) {
            const Cell cell = level.size.cellAt(i);
            QCOMPARE(rooms.at(cell) != 0, world.air().holdsAir(cell));
            if (rooms.at(cell) != 0) numbered[rooms.at(cell)].insert(cell);
        }
        QVERIFY(numbered.size() > 20 && numbered.rbegin()->first == numbered.size());
        for (const auto& [number, cells] : numbered) {
            const std::vector<Cell> flooded = roomAround(world.air(), *cells.begin());
            QVERIFY(std::set(flooded.begin(), flooded.end()) == cells);
        }
    }

    void eachRuleGivesTheArticlesTimesWhicheverWayTheRoomsLie() {
        const std::vector<ArticleRow> upright = repeatArticleExperiments(library());
        for (const int turns : {0, 1, 2}) {
            const std::vector<ArticleRow> rows = repeatArticleExperiments(library(), turns);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                for (std::size_t i = 0; i < rows[row].figures.size(); ++i) {
                    const ArticleRow::Figure& figure = rows[row].figures[i];
                    QVERIFY(figure.published == 0 || figure.isOutOfReach || figure.agrees());
                    VERIFY_NEAR(figure.measured, upright[row].figures[i].measured, 0.5);
                }
            }
        }
    }

    void onlyTheGatedRuleRebounds() {
        for (const MixingRule rule : {MixingRule::Gated, MixingRule::Capped, MixingRule::Interpolated}) {
            World world(exampleLevel("vortex", rule));
            runFor(world, 120);
            const double difference = world.air().pressureAt({4, 4, 0}) - world.air().pressureAt({3, 4, 0});
            QVERIFY(rule == MixingRule::Gated ? difference > 60 : std::abs(difference) < 0.01);
        }
    }

    void cappedAndInterpolatedNeverTakeACellPastItsNeighbours() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const MixingRule rule = round % 2 ? MixingRule::Capped : MixingRule::Interpolated;
            Level level = randomLevel({6, 5, 3}, round);
            level.settings.mixing = rule;
            for (std::size_t i = 0; i < level.size.count(); ++i) {
                level.gas.set(level.size.cellAt(i),
                              airAt(random() % 5 == 0
                                        ? 0
                                        : std::pow(10, std::uniform_real_distribution(-2.0, 4.0)(random))));
            }
            Air air = World(level).air();
            AirSolver solver(1);
            for (int pass = 0; pass < 30; ++pass) {
                const Air before = air;
                solver.pass(air);
                for (std::size_t i = 0; i < level.size.count(); ++i) {
                    const Cell cell = level.size.cellAt(i);
                    std::vector around{before.pressureAt(cell)};
                    for (const Face face : allFaces) {
                        if (air.isOpen(cell, face))
                            around.push_back(before.pressureAt(neighbour(cell, face)));
                    }
                    QVERIFY(air.pressureAt(cell) <= std::ranges::max(around) * (1 + 1e-5));
                    QVERIFY(air.pressureAt(cell) >= std::ranges::min(around) * (1 - 1e-5));
                }
            }
        }
    }

    void littleOfEuropaComesInAgainstTheWindAndThenItTakesOver() {
        for (const MixingRule rule : {MixingRule::Interpolated, MixingRule::Legacy}) {
            World world(exampleLevel("europa", rule));
            const std::vector<Cell> room = roomAround(world.air(), {3, 3, 0});
            const double half = (standardPressure + world.air().outside().pressure()) / 2;
            QVERIFY(world.apply(breachAt({5, 3, 0})));
            while (readCells(world.air(), room).pressure > half) runFor(world, 0.5);
            const Mixture gas = readCells(world.air(), room).total;
            const double outsideShare = gas.moles[0] / gas.totalMoles();
            qInfo("Outside gas: %.1f%%", 100 * outsideShare);
            QVERIFY(rule == MixingRule::Interpolated ? outsideShare < 0.30 : outsideShare > 0.45);
            runFor(world, 120);
            QVERIFY(readCells(world.air(), room).total.temperature() < 150);
        }
    }

    void aLevelAtRestOnAPlanetHasNoWindAndSleeps() {
        for (const char* planet : {"europa", "venus", "mars", "vulcan", "moon"}) {
            for (const bool startsAsOutside : {true, false}) {
                Level level = drawnLevel({{"#....", "#..o.", "##. ."}, {"#o...", "#.o..", "##..."}});
                level.settings.outside = planet;
                for (std::size_t i = 0; i < level.size.count(); ++i) {
                    if (startsAsOutside) level.gas.set(level.size.cellAt(i), level.outsideGas());
                }
                World world(level);
                runFor(world, startsAsOutside ? 1 : 600);
                QVERIFY2(world.state().isAtRest, planet);
                for (std::size_t i = 0; i < level.size.count(); ++i)
                    QVERIFY(windAt(world.air(), level.size.cellAt(i)) == Wind());
            }
        }
    }

    void windBlowsTowardsAHoleAndFallsOffWithDistance() {
        World world(boxLevel({10, 9, 1}));
        QVERIFY(world.apply(breachAt({11, 5, 0})));
        runFor(world, 5);
        QVERIFY(windAt(world.air(), {10, 5, 0}).x > 3 * windAt(world.air(), {7, 5, 0}).x);
        QVERIFY(windAt(world.air(), {7, 5, 0}).x > 0.1);
        QVERIFY(windAt(world.air(), {10, 3, 0}).y > 0.1);
        VERIFY_NEAR(windAt(world.air(), {9, 5, 0}).y, 0, 1e-3);
    }

    void fireBurnsByTheRecipe() {
        Level level = boxLevel({1, 1, 1});
        level.gas.set({1, 1, 0}, GasSpec{.moles = {100, 0, 0, 20}, .temperature = 574});
        World world(level);
        QCOMPARE(eventsWithin(world, 0.5, EventKind::Ignite).size(), 1);
        const Mixture burnt = world.state().ledger.burnt;
        const std::array expected{-1.7, 0.0, 10.2, -3.4, 5.1, 0.0, 0.0};
        for (int gas = 0; gas < gasCount; ++gas) VERIFY_NEAR(burnt.moles[gas], expected[gas], 1e-4);
        VERIFY_NEAR(burnt.energy, 3.4 * 286e3, 1);
    }

    void fireNeedsHeatOrASparkSpreadsThroughOpenFacesAndGoesOut() {
        Level level = drawnLevel({{"############", "#......D...#", "############"}});
        for (int x = 1; x <= 10; ++x)
            level.gas.set({x, 1, 0}, GasSpec{.moles = {60, 270, 0, 4}, .temperature = x > 7 ? 572.0 : 293.0});
        World world(level);
        QVERIFY(eventsWithin(world, 10, EventKind::Ignite).empty());
        QVERIFY(world.apply({.name = "spark", .arguments = {{"at", Cell{1, 1, 0}}}}));
        for (int x = 1; x <= 6; ++x) {
            runFor(world, 0.5);
            QCOMPARE(world.state().fire.burning().size(), x);
        }
        runFor(world, 600);
        QVERIFY(world.state().fire.burning().empty() && world.state().isAtRest);
        QVERIFY(world.air().at({6, 1, 0}).moles[static_cast<int>(Gas::Volatiles)] < Fire::leastMoles);
        VERIFY_NEAR(world.air().at({8, 1, 0}).moles[static_cast<int>(Gas::Volatiles)], 4, 1e-6);
        VERIFY_NEAR(imbalanceOf(world.state()), 0, 1e-6);
    }

    void aTankRoomAt100MegapascalsGoesToSleep() {
        Level level = boxLevel({3, 3, 1});
        for (std::size_t i = 0; i < level.size.count(); ++i)
            level.gas.set(level.size.cellAt(i),
                          airAt(100000 - 700.0 * static_cast<double>(i), 290 + static_cast<double>(i)));
        World world(level);
        runFor(world, 120);
        QVERIFY(world.state().isAtRest);
    }
};

SUITE(WeatherTest);
#include "weather_test.moc"
