#include "simcore/atmos/room.h"
#include "tests/support/rig.h"

class BarriersTest : public QObject {
    Q_OBJECT

    static bool isOpenAt(const World& world, ObjectId door) {
        return *world.deviceValues(door).get<bool>("open");
    }

private slots:
    void aWindowBreaksPastItsLimit() {
        for (const auto& [type, kilopascals, breaks] : {std::tuple{"window", 199, false},
                                                        {"window", 201, true},
                                                        {"reinforced_window", 999, false},
                                                        {"reinforced_window", 1001, true}}) {
            Level level = drawnLevel({{"#### ", "#..# ", "#### "}});
            level.setTile({3, 1, 0}, {.top = {.type = "floor"}});
            put(level, {3, 1, 0}, type);
            for (const int x : {1, 2}) level.gas.set({x, 1, 0}, airAt(kilopascals));
            World world(level);
            QCOMPARE(eventsWithin(world, 30, EventKind::Break).size(), breaks ? 1 : 0);
            QCOMPARE(world.air().pressureAt({1, 1, 0}) < 1, breaks);
        }
    }

    void aWindowDoesNotFeelTheGasShutInsideTheNextOne() {
        Level level = drawnLevel({{"###", "#.#", "#W#", "#W#", "#.#", "###"}});
        for (const int y : {1, 4}) level.gas.set({1, y, 0}, airAt(900));
        World world(level);
        QVERIFY(eventsWithin(world, 2, EventKind::Break).empty());
    }

    void aThinWindowComparesTheTwoSidesOfItsOwnFace() {
        // The middle cell is shut off on both sides. Only to the east is there a large difference.
        Level level = drawnLevel({{"#####", "#...#", "#####"}});
        level.gas.set({3, 1, 0}, airAt(350));
        const ObjectId west = put(level, {2, 1, 0}, "thin_window", {{"facing", "west"}});
        const ObjectId east = put(level, {2, 1, 0}, "thin_window", {{"facing", "east"}});
        World world(level);
        QCOMPARE(eventsWithin(world, 30, EventKind::Break).size(), 1);
        QVERIFY(world.level().objects.find(west) && !world.level().objects.find(east));
    }

    void aFirelockShutsOnALeakAndOpensWhenItIsMended() {
        Level level = boxLevel({12, 1, 1});
        const ObjectId firelock = put(level, {9, 1, 0}, "firelock");
        World world(level);
        QVERIFY(world.apply(breachAt({13, 1, 0})));
        runFor(world, 60);
        QVERIFY(!isOpenAt(world, firelock));
        const double kept = world.air().pressureAt({1, 1, 0});
        QVERIFY(kept > 95 && world.air().pressureAt({11, 1, 0}) < 0.1);

        const Level breached = world.level();
        Level mended = breached;
        mended.setTile({13, 1, 0}, {.top = {.type = "wall"}});
        for (int x = 10; x <= 12; ++x) mended.gas.set({x, 1, 0}, airAt(kept));
        world.applyEdit(breached, mended);
        runFor(world, 1);
        QVERIFY(isOpenAt(world, firelock));
    }

    void aDoorThatIsOpenForPartOfATickMovesThatPartOfItsAir() {
        // So large a difference that one tick hardly changes it, through a door to the outside.
        const auto lostWhenOpenFor = [](double seconds) {
            Level level = drawnLevel({{"####", "#.. ", "####"}});
            const ObjectId door = put(level, {2, 1, 0}, "thin_door", {{"facing", "east"}});
            level.settings.mixing = MixingRule::Legacy;
            World world(level);
            for (const auto& [time, action] : {std::pair{0.1, "open"}, {0.1 + seconds, "close"}}) {
                while (world.now() < stepAt(time)) world.step();
                require(world.apply({.name = action, .target = door}, time));
            }
            runFor(world, 5);
            return world.air().lostToOutside().totalMoles() / 332.57;
        };
        // Two passes of a seventh, for an eighth and for a quarter of a tick.
        VERIFY_NEAR(lostWhenOpenFor(0.0625), 2.0 / 7 / 8, 0.0005);
        VERIFY_NEAR(lostWhenOpenFor(0.125), 2.0 / 7 / 4, 0.002);
        QCOMPARE(lostWhenOpenFor(0), 0.0);
    }

    void anAirlockCyclesOnPressureAndNeverOpensBothDoors() {
        for (const char* outside : {"space", "europa", "venus"}) {
            Rig rig;
            rig.level = drawnLevel({{"########## ", "#......... ", "########## "}});
            rig.level.settings.outside = outside;
            const ObjectId inner = rig.add(6, 1, "door", {{"open", true}});
            const ObjectId outer = rig.add(9, 1, "door");
            rig.tank(7, 0, 200, 6000);
            const Fields links{
                {"inner_door", inner},
                {"outer_door", outer},
                {"inner_vent", rig.add(7, 1, "active_vent", {{"on", false}})},
                {"outer_vent", rig.add(8, 1, "active_vent",
                                       {{"on", false}, {"exhaust", "outside"}, {"layer", std::int64_t{1}}})}};
            const ObjectId controller = rig.add(8, 1, "airlock_controller", links);
            World& world = rig.world();
            for (const auto& [door, beyond] :
                 {std::pair{outer, Cell{10, 1, 0}}, {inner, Cell{5, 1, 0}}, {outer, Cell{10, 1, 0}}}) {
                QVERIFY(world.apply({.name = "cycle", .target = controller}));
                double lowest = 1e9;
                for (int tick = 0; tick < 400 && !isOpenAt(world, door); ++tick) {
                    QVERIFY(!isOpenAt(world, inner) && !isOpenAt(world, outer));
                    rig.run(0.5);
                    lowest = std::min(lowest, world.air().pressureAt({7, 1, 0}));
                }
                QVERIFY(isOpenAt(world, door) && lowest < 1.5);
                VERIFY_NEAR(world.air().pressureAt({8, 1, 0}), world.air().pressureAt(beyond), 10);
                rig.run(20);
            }
            QVERIFY(world.air().pressureAt({1, 1, 0}) > 95 && world.air().at({1, 1, 0}).temperature() > 285);
        }
    }

    void anAirlockNeitherLocksPeopleInNorDumpsAirWhenItIsReversed() {
        for (const double litres : {10.0, 6000.0}) {
            Rig rig;
            rig.level = drawnLevel({{"############ ", "#........... ", "############ "}});
            const ObjectId inner = rig.add(4, 1, "door");
            const ObjectId outer = rig.add(11, 1, "door");
            rig.tank(5, 0, 0, litres);
            const Fields links{
                {"inner_door", inner},
                {"outer_door", outer},
                {"inner_vent", rig.add(5, 1, "active_vent", {{"on", false}})},
                {"outer_vent", rig.add(9, 1, "active_vent", {{"on", false}, {"exhaust", "outside"}})}};
            const ObjectId controller = rig.add(8, 1, "airlock_controller", links);
            for (const auto& [action, seconds] :
                 {std::pair{"cycle_in", 5}, {"cycle_out", 2}, {"cycle_in", 60}}) {
                QVERIFY(rig.world().apply({.name = action, .target = controller}));
                rig.run(seconds);
            }
            QVERIFY(isOpenAt(rig.world(), inner));
            QCOMPARE(rig.world().air().lostToOutside().totalMoles(), 0.0);
            QVERIFY(rig.world().apply({.name = "cycle_out", .target = controller}));
            rig.run(200);
            QVERIFY(isOpenAt(rig.world(), outer));
        }
    }

    void windowsThatTouchOrAreWideBreakToo() {
        const auto breaks = [](const std::vector<std::string>& rows, Cell tank,
                               const std::function<void(Level&)>& change) {
            Level level = drawnLevel({rows});
            level.gas.set(tank, airAt(5000));
            change(level);
            World world(level);
            return eventsWithin(world, 5, EventKind::Break).size();
        };
        QCOMPARE(breaks({"#### ", "#.WW ", "#### "}, {1, 1, 0}, [](Level&) {}), 2);
        QCOMPARE(breaks({"### ", "#.W ", "### "}, {1, 1, 0},
                        [](Level& level) { put(level, {1, 1, 0}, "thin_window", {{"facing", "east"}}); }),
                 2);
        QCOMPARE(breaks({"#### ", "#.WD ", "#### "}, {1, 1, 0}, [](Level&) {}), 0);
        QCOMPARE(
            breaks({"#####", "###.#", "#...#", "     "}, {3, 1, 0},
                   [](Level& level) { put(level, {1, 2, 0}, "window", {{"span_east", std::int64_t{3}}}); }),
            1);
    }

    void firelocksAcrossALongCorridorAnswerABreachAtItsEnd() {
        Level level = boxLevel({22, 3, 1});
        for (int y = 1; y <= 3; ++y) put(level, {11, y, 0}, "firelock");
        World world(level);
        QVERIFY(world.apply(breachAt({23, 2, 0})));
        runFor(world, 600);
        QVERIFY(world.air().pressureAt({1, 2, 0}) > 90);
    }

    void anUnlinkedControllerSaysSo() {
        Rig rig;
        const ObjectId controller = rig.add(1, 1, "airlock_controller");
        VERIFY_CONTAINS(errorOf(rig.world().apply({.name = "cycle", .target = controller})),
                        "must be linked");
    }
};

SUITE(BarriersTest);
#include "barriers_test.moc"
