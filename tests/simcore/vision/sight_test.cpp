#include "simcore/checks/survey.h"
#include "simcore/vision/camera_network.h"
#include "tests/support/plain_sight.h"
#include "tests/support/suite.h"

namespace {

Sight sightOf(const Level& level) {
    Roles roles(level);
    return {level, roles};
}

}  // namespace

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainShadowcasterAndIsSymmetric() {
        std::mt19937 random(1);
        for (const int density : {3, 6, 25}) {
            Level level = boxLevel({50, 44, 1});
            for (std::size_t i = 0; i < level.size.count(); ++i) {
                if (random() % density == 0) level.setTile(level.size.cellAt(i), {.top = {.type = "wall"}});
            }
            const Sight sight = sightOf(level);
            const auto isWall = [&](Cell cell) { return level.tileAt(cell).top.type == "wall"; };
            for (int round = 0; round < 60; ++round) {
                const Camera camera{.cell = level.size.cellAt(random() % level.size.count()),
                                    .lens = {.range = round % 2 == 0 ? 7 : static_cast<int>(random() % 32)}};
                CellSet expected;
                for (const Cell cell : PlainShadowcaster(camera.cell, camera.lens.range, isWall).seen) {
                    if (level.size.contains(cell)) expected.insert(cell);
                }
                QVERIFY(sight.viewOf(camera) == expected);
                if (isWall(camera.cell)) continue;
                expected.forEach([&](Cell cell) {
                    QVERIFY(isWall(cell) ||
                            sight.viewOf({.cell = cell, .lens = camera.lens}).contains(camera.cell));
                });
            }
        }
    }

    void seesThroughGlassAndOpeningsAndOnlyOnItsNetworks() {
        Level level = drawnLevel({{".......", "......."}, {".o.W.#.", ".D....."}});
        level.setTile({2, 0, 1}, {.top = {.type = "glass_floor"}});
        put(level, {0, 0, 1}, "camera", {{"networks", Names{"prison"}}});
        const Sight sight = sightOf(level);
        for (const Cell cell : {Cell{1, 0, 0}, Cell{2, 0, 0}, Cell{4, 0, 1}, Cell{5, 0, 1}})
            QVERIFY(sight.isSeen(cell, {"prison"}));
        for (const Cell cell : {Cell{0, 0, 0}, Cell{6, 0, 1}}) QVERIFY(!sight.isSeen(cell));
        QVERIFY(!sight.isSeen({0, 0, 1}, {"station"}));
        QVERIFY(sight.viewOf({.cell = {0, 0, 1}, .lens = {.xray = true}}).contains({6, 0, 1}));
        QVERIFY(sight.viewOf({.cell = {0, 0, 0}}).contains({2, 0, 1}));
    }

    void chunksAgreeWithAFullRecomputationAfterEdits() {
        std::mt19937 random(2);
        Level level = boxLevel({70, 50, 2});
        Surveyor surveyor({.findings = false, .winners = false});
        CameraNetwork network(surveyor.follow(level).sight, 2.5);
        for (int round = 0; round < 150; ++round) {
            for (int i = 0; i < 5; ++i) editAtRandom(level, random);
            const Survey& survey = surveyor.follow(level);
            network.follow(survey.sight, round * 3.0);
            if (round % 4 == 0) network.moveEye(round % 3, level.size.cellAt(random() % level.size.count()));
            network.advance(round * 3.0 + 2.5);
            const Sight fresh = sightOf(level);
            std::map<Cell, int> counts;
            fresh.forEachCamera([&](const Camera& camera) {
                if (camera.lens.on && round % 10 == 0)
                    fresh.viewOf(camera).forEach([&](Cell cell) { ++counts[cell]; });
            });
            for (std::size_t i = 0; i < level.size.count() && round % 10 == 0; ++i)
                QCOMPARE(survey.coverage.at(level.size.cellAt(i)), counts[level.size.cellAt(i)]);
            for (const auto& [position, chunk] : network.chunks())
                QVERIFY(network.shownIn(position) ==
                        (chunk.watchers.empty() ? CellMask() : fresh.seenIn(position)));
        }
    }

    void worksOnlyWhereAnEyeIsAndOnlyForWhatBlocksSight() {
        Level level = boxLevel({158, 14, 1});
        put(level, {5, 5, 0}, "camera");
        const ObjectId glass = put(level, {7, 7, 0}, "glass_door");
        const ObjectId door = put(level, {7, 5, 0}, "door");
        CameraNetwork network(sightOf(level), 2.5);
        const auto set = [&](ObjectId id, bool isOpen, double time) {
            const Object object = *level.objects.find(id);
            level.objects.replace(id, object.cell, {.type = object.thing.type, .fields = {{"open", isOpen}}});
            network.follow(sightOf(level), time);
            network.advance(time);
        };
        set(door, false, 0);
        QVERIFY(network.canTrack({4, 4, 0}) && network.chunks().empty());
        network.moveEye(0, {5, 5, 0});
        network.advance(0);
        QCOMPARE(network.updates(), 2);

        level.setTile({3, 3, 0}, {.top = {.type = "wood"}});
        set(glass, true, 1);
        network.advance(10);
        QCOMPARE(network.updates(), 2);

        for (int tick = 0; tick <= 100; ++tick) set(door, tick % 2 == 0, 10 + tick / 8.0);
        QCOMPARE(network.chunks().at({0, 0, 0}).updates, 1 + 4);

        network.moveEye(0, {150, 5, 0});
        network.advance(30);
        const int updates = network.updates();
        set(door, false, 31);
        network.advance(40);
        QCOMPARE(network.updates(), updates);
        QVERIFY(network.chunks().at({1, 0, 0}).state == CameraNetwork::State::Flagged);

        network.moveEye(0, {5, 5, 0});
        QVERIFY(!network.shows({5, 5, 0}));
        network.advance(40);
        QVERIFY(network.shows({5, 5, 0}) && !network.shows({9, 5, 0}));
    }

    void aCameraThatIsSwitchedOffStopsShowing() {
        Level level = boxLevel({6, 6, 1});
        const ObjectId camera = put(level, {2, 2, 0}, "camera");
        World world(level);
        CameraNetwork network(sightOf(world.level()), 2.5);
        network.moveEye(0, {3, 3, 0});
        for (const bool isOn : {false, true, false}) {
            QVERIFY(world.apply({.name = isOn ? "switch_on" : "switch_off", .target = camera}));
            network.follow(sightOf(world.level()), 0);
            network.advance(0);
            QCOMPARE(network.shows({3, 3, 0}), isOn);
        }
    }

    void suggestsFewCamerasThatSeeEverything() {
        Level level = boxLevel({30, 15, 1});
        const CellSet all = CellSet::rectangle({0, 0, 0}, {31, 16, 0});
        QCOMPARE(suggestCameras(level, sightOf(level), all).size(), 2);
        level = randomLevel({40, 30, 1}, 3);
        const CellSet most = CellSet::rectangle({0, 0, 0}, {35, 25, 0});
        for (const Object& camera : suggestCameras(level, sightOf(level), most))
            level.addObject(camera.id, camera.cell, camera.thing);
        const Sight sight = sightOf(level);
        most.forEach([&](Cell cell) { QVERIFY(sight.isOpaque(cell) || sight.isSeen(cell)); });
        QVERIFY(suggestCameras(level, sight, most).empty());
    }
};

SUITE(SightTest);

#include "sight_test.moc"
