#include "tests/support/suite.h"

class WalkersTest : public QObject {
    Q_OBJECT

private slots:
    void theListenerWalksThroughDoorsAndBetweenDecksButNotThroughWalls() {
        Level level = drawnLevel({{"#######", "#.D..W.", "#######"}, {"#######", "#...o##", "#######"}});
        put(level, {1, 1, 0}, "listener");
        World world(level);
        const auto walk = [&](const char* direction) {
            require(world.apply({.name = "walk", .arguments = {{"direction", direction}}}));
            return world.listener()->cell;
        };
        QCOMPARE(walk("north"), Cell({1, 1, 0}));
        QCOMPARE(walk("up"), Cell({1, 1, 0}));
        QCOMPARE(walk("east"), Cell({2, 1, 0}));
        runFor(world, 10);
        QVERIFY(world.air().isOpen({1, 1, 0}, Face::East));
        for (int i = 0; i < 3; ++i) walk("east");
        QCOMPARE(walk("up"), Cell({4, 1, 1}));
        runFor(world, 3);
        QVERIFY(!world.air().isOpen({1, 1, 0}, Face::East));
    }

    void crewGoRoundTheirWaypointsTheSameWayEachTime() {
        Level level = drawnLevel({{"#########", "#...#...#", "#...D...#", "#########"}});
        const ObjectId far = put(level, {7, 1, 0}, "waypoint");
        const ObjectId crew =
            put(level, {2, 1, 0}, "crew", {{"route", put(level, {1, 1, 0}, "waypoint", {{"next", far}})}});
        World world(level);
        std::vector<int> stops;
        std::optional<WorldState> checkpoint;
        for (int tick = 0; tick < 90; ++tick) {
            if (tick == 11) checkpoint = world.state();
            runFor(world, 0.5);
            const Cell cell = world.level().objects.find(crew)->cell;
            QVERIFY(world.air().passageAt(cell).closed != everyFace);
            if (cell.y == 1 && cell.x % 6 == 1 && (stops.empty() || stops.back() != cell.x))
                stops.push_back(cell.x);
        }
        QCOMPARE(std::vector(stops.begin(), stops.begin() + 4), std::vector({1, 7, 1, 7}));
        World other(level);
        other.restore(*checkpoint);
        runFor(other, 39.5);
        QCOMPARE(other.hash(), world.hash());

        Level edited = level;
        edited.objects.move(crew, {2, 1, 0}, {3, 2, 0});
        world.applyEdit(level, edited);
        QCOMPARE(world.level().objects.size(), level.objects.size());
        QCOMPARE(world.level().objects.find(crew)->cell, Cell({3, 2, 0}));
    }
};

SUITE(WalkersTest);

#include "walkers_test.moc"
