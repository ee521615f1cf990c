#include "simcore/atmos/room.h"
#include "simcore/formats/profile_toml.h"
#include "tests/support/suite.h"

namespace {

/// A map of one tile.
Level tileOf(const std::string& atoms, const std::shared_ptr<const Profile>& profile = nullptr) {
    return require(
        readDmm("\"a\" = (" + atoms + ",/area)\n\n(1,1,1) = {\"\na\n\"}\n", "one.dmm", library(), profile));
}

std::string typeOf(const Level& level) {
    return Roles(level).of(level.objects.at({}).front()).role.type->name;
}

}  // namespace

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void closesTheFacesThatTheGameDoes_data() {
        QTest::addColumn<QString>("atom");
        QTest::addColumn<int>("closed");
        const auto row = [](const char* atom, int closed) { QTest::newRow(atom) << atom << closed; };
        row("/obj/machinery/door/airlock/command", everyFace);
        row("/obj/machinery/door/poddoor/preopen", 0);
        row("/obj/machinery/door/poddoor{density = 0}", 0);
        row("/obj/machinery/door/firedoor", 0);
        row("/obj/machinery/door_buttons/access_button", 0);
        row("/obj/structure/window/reinforced", bit(Face::South));
        row("/obj/structure/window/reinforced{dir = 4}", bit(Face::East));
        row("/obj/structure/window/spawner/directional/north", bit(Face::North));
        row("/obj/structure/window/spawner/directional/north{dir = 8}", bit(Face::West));
        row("/obj/structure/window{dir = 1; dir = 5}", everyFace);
        row("/obj/structure/window/reinforced/fulltile", everyFace);
        row("/obj/structure/fans/tiny", everyFace);
    }
    void closesTheFacesThatTheGameDoes() {
        QFETCH(QString, atom);
        QFETCH(int, closed);
        const Level level = tileOf(atom.toStdString() + ",/turf/open/floor");
        QCOMPARE(Roles(level).of(level.objects.at({}).front()).closedFaces(), closed);
    }

    void startsWithTheTurfsGas() {
        const auto gasOn = [](const std::string& turf) { return World(tileOf(turf)).air().at({}); };
        VERIFY_NEAR(gasOn("/turf/open/floor/iron").pressure(), 101.3, 0.1);
        QCOMPARE(gasOn("/turf/open/floor/plating/airless").pressure(), 0.0);
        QCOMPARE(gasOn(R"(/turf/open/floor{initial_gas_mix = "TEMP=2.7"})").pressure(), 0.0);
        const Mixture stated =
            gasOn(R"(/turf/open/floor{initial_gas_mix = "plasma=10; co2=1e+001;TEMP=400"})");
        VERIFY_NEAR(stated.moles[static_cast<int>(Gas::Volatiles)], 32, 1e-4);
        VERIFY_NEAR(stated.totalMoles(), 64, 1e-4);
        VERIFY_NEAR(stated.temperature(), 400, 1e-3);
        VERIFY_NEAR(gasOn("/turf/simulated/wall,/turf/simulated/floor/plasteel{oxygen = 0; nitrogen = 100; "
                          "temperature = 80}")
                        .totalMoles(),
                    320, 1e-3);
    }

    void picksTheProfileFromThePaths() {
        QCOMPARE(tileOf("/turf/open/floor").profile->name, "tgstation");
        QCOMPARE(tileOf("/turf/simulated/floor/plasteel").profile->name, "paradise");
        QCOMPARE(tileOf("/turf/simulated/floor/tiled").profile->name, "baystation");
        QCOMPARE(tileOf("/obj/structure/machinery/door/airlock,/turf/open/floor").profile->name, "cm");
        QCOMPARE(tileOf("/turf/open/floor", *library().profile("paradise")).profile->name, "paradise");
    }

    void aUsersProfileExtendsABuiltInOne() {
        const std::string atoms = "/obj/ours/forcefield,/turf/open/floor";
        QCOMPARE(typeOf(tileOf(atoms)), "unknown");
        const Scratch folder;
        folder.write("ours.toml",
                     "name = 'ours'\nextends = 'tgstation'\nrules = [{ path = 'obj/ours/', is = 'window' }]");
        Library extended = library();
        QVERIFY(addProfiles(extended, folder.path("")));
        const std::array<std::string_view, 1> paths{"/turf/open/floor"};
        QCOMPARE(typeOf(tileOf(atoms, extended.profileFor(paths))), "window");
        QCOMPARE(typeOf(tileOf("/obj/machinery/door/airlock,/turf/open/floor", extended.profileFor(paths))),
                 "door");
    }

    void aBadProfileIsRefusedWithItsPlace() {
        VERIFY_CONTAINS(errorOf(readProfile("name = 'x'\nrules = [{ path = '/turf/a', is = 'door' }]",
                                            "x.toml", library())),
                        "turfs are tiles");
        VERIFY_CONTAINS(
            errorOf(readProfile("name = 'x'\nrules = [{ set = { span_east = -2 } }]", "x.toml", library())),
            "must be at least 1");
        QCOMPARE(errorOf(readProfile("name = 'x'\n[[rules]]\npth = '/obj'", "x.toml", library())),
                 R"(x.toml:3:1: Unknown key "pth". Did you mean "path"?)");
        QCOMPARE(errorOf(readProfile("name = 'x'\n[[rules]]\nis = 'windw'", "x.toml", library())),
                 R"(x.toml:2:1: Unknown type "windw". Did you mean "window"?)");
    }

    void aWideDoorSealsEachOfItsCellsAcrossChunks() {
        Level level = boxLevel({30, 3, 1});
        for (int x = 1; x <= 30; ++x) {
            if (x < 14 || x > 17) level.setTile({x, 2, 0}, {.top = {.type = "wall"}});
        }
        const ObjectId door = put(level, {14, 2, 0}, "blast_door", {{"span_east", std::int64_t{4}}});
        World world(level);
        QCOMPARE(roomAround(world.air(), {1, 1, 0}).size(), 30);
        QVERIFY(world.apply({.name = "open", .target = door}));
        QCOMPARE(roomAround(world.air(), {1, 1, 0}).size(), 64);
    }

    void realStationsAreAirtight() {
        SKIP_WITHOUT_CORPUS();
        for (const char* name : {"tg2025_MetaStation.dmm", "paradise_cyberiad.dmm"}) {
            // Without its pipes, as a station's waste line ends in space on purpose.
            const Level station = require(loadLevel(corpus() / "dmm/stations" / name, library())).level;
            Level hull = station;
            Roles roles(station);
            station.objects.forEach([&](const Object& object) {
                if (roles.of(object).role.type->plumbing != Plumbing::None)
                    hull.objects.remove(object.id, object.cell);
            });
            World world(hull);
            const double before = world.air().total().totalMoles();
            runFor(world, 30);
            QVERIFY(before > 3e6);
            VERIFY_NEAR(world.air().lostToOutside().totalMoles(), 0, 1);
        }
    }
};

SUITE(RolesTest);
#include "roles_test.moc"
