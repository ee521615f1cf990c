#include "simcore/formats/extras.h"

#include "simcore/checks/survey.h"
#include "simcore/formats/native.h"
#include "simcore/level/reshape.h"
#include "tests/support/suite.h"

namespace {

struct MapOnDisk {
    explicit MapOnDisk(const Level& level) {
        const Written written = require(writeLevel(level, path(), library()));
        folder.write("map.dmm", written.bytes);
        if (!written.extras.empty()) folder.write("map.dmm.extras", written.extras);
    }
    std::string path() const { return folder.path("map.dmm"); }
    Level open(const std::string& profile = {}) const {
        return require(loadLevel(path(), library(), profile)).level;
    }

    Scratch folder;
};

}  // namespace

class ExtrasTest : public QObject {
    Q_OBJECT

private slots:
    void aMapThatNeedsNoneGetsNone() {
        Level level = drawnLevel({{"#DW ", "...."}});
        level.areas.set({0, 1, 0}, {.type = "Galley"});
        level.gas.set({1, 1, 0}, airAt(50));
        put(level, {2, 1, 0}, "camera",
            {{"facing", "east"},
             {"range", std::int64_t{9}},
             {"networks", Names{"ss13", "rd"}},
             {"name", "Hall"}});
        const Written written = require(writeDmm(level, library()));
        QCOMPARE(written.extras, "");
        for (const char* text : {"dir = 4", "view_range = 9", "network = list(", "/area/space"})
            VERIFY_CONTAINS(written.bytes, text);
    }

    void everythingInTheCatalogueSurvivesInEachProfile() {
        for (const std::string& profile : library().profileNames()) {
            Level level = boxLevel({90, 3, 1});
            level.profile = require(library().profile(profile));
            int x = 1;
            for (const TileKind& kind : library().catalogue->tiles)
                level.setTile({x++, 1, 0}, {.top = {.type = kind.name}});
            x = 1;
            for (const ObjectType& type : library().catalogue->objects)
                put(level, {x++, 3, 0}, type.name, {{"facing", "west"}});
            const Level reopened = MapOnDisk(level).open(profile);
            Roles before(level);
            Roles after(reopened);
            for (std::size_t i = 0; i < level.size.count(); ++i) {
                const Cell cell = level.size.cellAt(i);
                QCOMPARE(after.ofTile(reopened.tileAt(cell)).kind->name,
                         before.ofTile(level.tileAt(cell)).kind->name);
                QCOMPARE(reopened.objects.at(cell).size(), level.objects.at(cell).size());
                if (level.objects.at(cell).empty()) continue;
                const ObjectRole was = before.of(level.objects.at(cell)[0]);
                const ObjectRole is = after.of(reopened.objects.at(cell)[0]);
                QCOMPARE(is.role.type->name, was.role.type->name);
                QVERIFY(is.facing() == was.facing() && is.closedFaces() == was.closedFaces());
            }
        }
    }

    void whatCmLacksStaysOutOfItsMaps() {
        Level level = drawnLevel({{"#..#"}});
        level.profile = *library().profile("cm");
        level.gas.set({1, 0, 0}, airAt(250, 350));
        put(level, {2, 0, 0}, "scrubber");
        const MapOnDisk map(level);
        const std::string text = map.folder.read("map.dmm");
        QVERIFY(!text.contains("initial_gas_mix") && !text.contains("/obj/machinery"));
        const Level reopened = map.open("cm");
        QVERIFY(reopened.gas.at({1, 0, 0}) == level.gas.at({1, 0, 0}));
        QCOMPARE(reopened.objects.at({2, 0, 0})[0].thing.type, "scrubber");
    }

    void theDemoKeepsItsLinksTraitsAndSettings() {
        const Level demo = require(loadLevel(sourcePath("resources/demo.bulkhead"), library())).level;
        const MapOnDisk map(demo);
        const Level reopened = map.open();
        QVERIFY(reopened.settings == demo.settings && reopened.deckNames == demo.deckNames &&
                reopened.objects.size() == demo.objects.size());
        QVERIFY(Surveyor({}).follow(reopened).findings.empty());
        QCOMPARE(World(reopened).state().pipes.networks().size(),
                 World(demo).state().pipes.networks().size());
        const Written again = require(writeLevel(reopened, map.path(), library()));
        QCOMPARE(again.bytes, map.folder.read("map.dmm"));
        QCOMPARE(writeNative(MapOnDisk(reopened).open()), writeNative(reopened));
    }

    void comesBackAfterAnotherProgramHasEditedTheMap() {
        Level level = boxLevel({6, 3, 1});
        level.traits.set({1, 1, 0}, {"holy"});
        const ObjectId stays = put(level, {1, 2, 0}, "door");
        const ObjectId moves = put(level, {2, 2, 0}, "door", {{"name", "Outer"}});
        const ObjectId goes = put(level, {3, 2, 0}, "glass_door");
        put(level, {4, 2, 0}, "crew", {{"route", stays}});
        put(level, {5, 2, 0}, "airlock_controller", {{"inner_door", goes}, {"outer_door", moves}});
        const MapOnDisk map(level);

        Level foreign = require(readDmm(map.folder.read("map.dmm"), "", library()));
        foreign.objects.move(foreign.objects.at({2, 2, 0})[0].id, {2, 2, 0}, {2, 3, 0});
        foreign.objects.setStack({3, 2, 0}, {});
        Object door = foreign.objects.at({1, 2, 0})[0];
        door.thing.variables = {{"density", "0"}, {"req_access", "list(3)"}};
        foreign.objects.replace(door.id, door.cell, door.thing);
        resize(foreign, 8, 7, {0, 2, 0});
        map.folder.write("map.dmm", require(writeDmm(foreign, library())).bytes);

        const Level reopened = map.open();
        QVERIFY(reopened.traits.at({1, 3, 0}) == Names{"holy"});
        QVERIFY(Roles(reopened).of(*reopened.objects.find(stays)).field<bool>("open"));
        QCOMPARE(reopened.objects.find(moves)->cell, Cell({2, 5, 0}));
        QCOMPARE(reopened.objects.find(goes)->thing.type, "stray:glass_door");
        QCOMPARE(std::ranges::count(Surveyor({}).follow(reopened).findings, "stray", &Finding::code), 1);
        const Written again = require(writeLevel(reopened, map.path(), library()));
        QCOMPARE(again.bytes, map.folder.read("map.dmm"));
        VERIFY_CONTAINS(again.extras, "stray:glass_door");
    }

    void aRemovedVariableCountsAndATwinIsNotMistakenForAMove() {
        Level level = boxLevel({6, 3, 1});
        const ObjectId camera =
            put(level, {1, 1, 0}, "camera", {{"range", std::int64_t{12}}, {"xray", true}});
        level.addObject(newObjectId(), {2, 2, 0}, {.type = "door", .traits = {"holy"}});
        put(level, {4, 2, 0}, "door");
        const MapOnDisk map(level);
        Level foreign = require(
            readDmm(replaced(map.folder.read("map.dmm"), "view_range = 12", "c_tag = 1"), "", library()));
        foreign.objects.setStack({2, 2, 0}, {});
        map.folder.write("map.dmm", require(writeDmm(foreign, library())).bytes);

        const Level reopened = map.open();
        const Fields fields = Roles(reopened).of(*reopened.objects.find(camera)).fields();
        QVERIFY(*fields.get<std::int64_t>("range") == 7 && *fields.get<bool>("xray"));
        QVERIFY(reopened.objects.at({4, 2, 0})[0].thing.traits.empty());
        QCOMPARE(reopened.objects.at({2, 2, 0})[0].thing.type, "stray:door");
    }

    void aBrokenFileBesideTheMapIsNamed() {
        const MapOnDisk map(boxLevel({2, 2, 1}));
        map.folder.write("map.dmm.extras", "<<<<<<< HEAD");
        VERIFY_CONTAINS(errorOf(loadLevel(map.path(), library())), "map.dmm.extras:1");
    }
};

SUITE(ExtrasTest);

#include "extras_test.moc"
