#include "simcore/atmos/room.h"
#include "simcore/formats/native.h"
#include "tests/support/plain_air.h"
#include "tests/support/suite.h"

namespace {

const std::vector<double> thresholds{10, 1, 0.1, 0.01, 0.001};

Level ventedBox(Extent inside, Cell vent, MixingRule rule) {
    Level level = boxLevel(inside);
    level.settings.mixing = rule;
    for (std::size_t i = 0; i < level.size.count(); ++i) level.gas.set(level.size.cellAt(i), airAt(100));
    put(level, vent, "active_vent", {{"exhaust", "outside"}});
    return level;
}

/// The same vent on the plain loop, which never sleeps.
std::vector<double> plainDrainTimes(const World& world, Cell vent) {
    const std::vector<Cell> room = roomAround(world.air(), vent);
    PlainAir plain(world.air());
    std::vector<double> times;
    for (int tick = 1; times.size() < thresholds.size(); ++tick) {
        plain.at(vent) = plain.at(vent) * std::max(0.0, 1 - 10 / plain.at(vent).pressure());
        plain.tick();
        double sum = 0;
        for (const Cell cell : room) sum += plain.at(cell).pressure();
        if (sum / static_cast<double>(room.size()) < thresholds[times.size()]) times.push_back(tick / 2.0);
    }
    return times;
}

}  // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void drainsInThePlainLoopsTimesDownTo1Pa() {
        for (const MixingRule rule : {MixingRule::Interpolated, MixingRule::Legacy}) {
            for (const auto& [inside, vent] : {std::pair{Extent{6, 1, 1}, Cell{3, 1, 0}},
                                               {{5, 5, 5}, {3, 3, 0}},
                                               {{34, 2, 1}, {20, 1, 0}}}) {
                World world(ventedBox(inside, vent, rule));
                const std::vector<double> expected = plainDrainTimes(world, vent);
                const std::vector<double> times = drainTimes(world, vent, thresholds);
                for (std::size_t i = 0; i < times.size(); ++i) VERIFY_NEAR(times[i], expected[i], 0.5);
            }
        }
    }

    void aVentMovesTenKilopascalsOfACellEachTick() {
        World world(ventedBox({1, 1, 1}, {1, 1, 0}, MixingRule::Interpolated));
        runFor(world, 1.5);
        VERIFY_NEAR(world.air().at({1, 1, 0}).pressure(), 70, 1e-3);
        QVERIFY(world.apply({.name = "switch_off", .target = Cell{1, 1, 0}}));
        runFor(world, 5);
        VERIFY_NEAR(world.air().at({1, 1, 0}).pressure(), 70, 1e-3);
    }

    void anOutwardVentFillsARoomToOneAtmosphere() {
        Level level = drawnLevel({{"####", "#__#", "####"}});
        level.settings.outside = "ice_moon";
        put(level, {1, 1, 0}, "active_vent", {{"mode", "outward"}, {"exhaust", "outside"}});
        World world(level);
        runFor(world, 60);
        VERIFY_NEAR(world.air().at({2, 1, 0}).pressure(), standardPressure, 0.01);
    }

    void aDoorStopsAirUntilItOpens() {
        Level level = drawnLevel({{"#####", "#.__#", "#####"}});
        put(level, {2, 1, 0}, "door", {{"name", "Hatch"}});
        World world(level);
        runFor(world, 10);
        QCOMPARE(world.air().at({3, 1, 0}).pressure(), 0.0);
        QVERIFY(world.apply({.name = "open", .target = "Hatch"}));
        QCOMPARE(world.events().size(), 1);
        QCOMPARE(world.events()[0].time, 10.0);
        QCOMPARE(world.events()[0].at, Cell({2, 1, 0}));
        runFor(world, 30);
        VERIFY_NEAR(world.air().at({3, 1, 0}).pressure(), standardPressure / 3, 0.01);
        QVERIFY(world.events().empty());
    }

    void aBreachOpensWhateverSealedTheCell() {
        Level level = drawnLevel({{"#W##D###", "#.#..#.#", "########"}});
        put(level, {6, 1, 0}, "thin_window", {{"facing", "north"}});
        const std::string before = writeNative(level);
        World world(level);
        for (const int x : {1, 4, 6}) QVERIFY(world.apply(breachAt({x, 0, 0})));
        runFor(world, 60);
        for (const int x : {1, 3, 6}) QVERIFY(world.air().at({x, 1, 0}).pressure() < 0.01);
        QCOMPARE(writeNative(level), before);
    }

    void aRoomFallsToHalfInTheMeasuredTime() {
        World world(boxLevel({10, 10, 1}));
        for (int x = 4; x < 8; ++x) QVERIFY(world.apply(breachAt({x, 0, 0})));
        VERIFY_NEAR(drainTimes(world, {5, 5, 0}, {50})[0], 42, 42 * 0.15);
    }

    void aFailedActionChangesNothing() {
        World world(drawnLevel({{"#D."}}));
        const std::uint64_t before = world.hash();
        const auto place = [](const char* type, Cell at, const Fields& fields) {
            return Action{.name = "place", .arguments = {{"type", type}, {"at", at}}, .fields = fields};
        };
        VERIFY_CONTAINS(errorOf(world.apply(breachAt({3, 0, 0}))), "outside the level");
        VERIFY_CONTAINS(errorOf(world.apply({.name = "open", .target = Cell{2, 0, 0}})), "Nothing there");
        VERIFY_CONTAINS(errorOf(world.apply(place("crat", {2, 0, 0}, {}))), R"(Did you mean "crate"?)");
        VERIFY_CONTAINS(errorOf(world.apply(place("active_vent", {0, 0, 0}, {}))), "inside a wall");
        VERIFY_CONTAINS(errorOf(world.apply(place("active_vent", {2, 0, 0}, {{"mode", "up"}}))),
                        "must be one of");
        QCOMPARE(world.hash(), before);
    }

    void restoringACheckpointAndSteppingOnEqualsPlayingThrough() {
        Level level = randomLevel({30, 20, 2}, 7);
        const ObjectId door = put(level, {5, 5, 0}, "door");
        put(level, {9, 9, 0}, "active_vent", {{"exhaust", "outside"}});
        const auto playSecond = [&](World& world) {
            const Step second = world.now() / stepsPerSecond;
            if (second % 3 == 0) require(world.apply({.name = "toggle", .target = door}));
            if (second % 7 == 5) require(world.apply(breachAt({0, static_cast<int>(second / 2), 1})));
            runFor(world, 1);
        };
        World world(level);
        std::vector<WorldState> checkpoints;
        std::vector<std::uint64_t> hashes;
        for (int second = 0; second < 30; ++second) {
            checkpoints.push_back(world.state());
            playSecond(world);
            hashes.push_back(world.hash());
        }
        World other(drawnLevel({{"."}}), {.seed = 9, .threads = 1});
        for (const int second : {29, 0, 13, 12, 5}) {
            for (World* each : {&world, &other}) {
                each->restore(checkpoints[second]);
                for (int next = second; next < 30; ++next) {
                    playSecond(*each);
                    QCOMPARE(each->hash(), hashes[next]);
                }
            }
        }
    }

    void theHashSeesTimeSeedAirAndDevices() {
        const Level level = drawnLevel({{"###", "#.#", "###"}});
        const auto hashWith = [&](const std::function<void(Level&)>& change, std::uint64_t seed = 1,
                                  double seconds = 0) {
            Level changed = level;
            change(changed);
            World world(changed, {.seed = seed});
            runFor(world, seconds);
            return world.hash();
        };
        const auto nothing = [](Level&) {};
        const auto vent = [](bool on) {
            return [on](Level& each) { put(each, {1, 1, 0}, "active_vent", {{"on", on}}); };
        };
        const QSet<quint64> hashes{
            hashWith(nothing),       hashWith(nothing, 2),
            hashWith(nothing, 1, 1), hashWith(vent(true)),
            hashWith(vent(false)),   hashWith([](Level& each) { each.gas.set({1, 1, 0}, airAt(100)); })};
        QCOMPARE(hashes.size(), 6);
    }

    void anEditTakesEffectInTheRunningWorld() {
        const Level before = drawnLevel({{"######", "#.... ", "######"}});
        World world(before);
        runFor(world, 3);
        Level after = before;
        after.setTile({4, 1, 0}, {.top = {.type = "wall"}});
        world.applyEdit(before, after);
        const double held = world.air().total().totalMoles();
        QVERIFY(held < 3 * 300);
        runFor(world, 60);
        VERIFY_NEAR(world.air().total().totalMoles(), held, 1e-3);
    }

    void anEditKeepsWhatActionsHaveDoneToTheSameObject() {
        const Level before = drawnLevel({{"#D.#"}});
        const ObjectId door = before.objects.at({1, 0, 0})[0].id;
        World world(before);
        QVERIFY(world.apply({.name = "open", .target = door}));
        Level after = before;
        after.objects.replace(door, {1, 0, 0}, {.type = "door", .fields = {{"name", "Hatch"}}});
        world.applyEdit(before, after);
        QVERIFY(world.level().objects.find(door)->thing.fields ==
                Fields({{"name", "Hatch"}, {"open", true}}));
        QVERIFY(world.air().isOpen({1, 0, 0}, Face::East));
    }

    void editsLeaveAirAsAFreshWorldWouldHaveIt() {
        std::mt19937 random(8);
        Level level = randomLevel({36, 20, 3}, 8);
        World edited(level);
        for (int round = 0; round < 200; ++round) {
            const Level before = level;
            const Cell cell = level.size.cellAt(random() % level.size.count());
            const std::array kinds{"floor", "wall", "open", "", "open_space"};
            level.setTile(cell, {.top = {.type = kinds[random() % kinds.size()]}});
            if (random() % 3 == 0) put(level, cell, "door");
            edited.applyEdit(before, level);
        }
        World fresh(level);
        runFor(edited, 5);
        runFor(fresh, 5);
        for (std::size_t i = 0; i < level.size.count(); ++i)
            QVERIFY(edited.air().at(level.size.cellAt(i)) == fresh.air().at(level.size.cellAt(i)));
    }
};

SUITE(WorldTest);
#include "world_test.moc"
