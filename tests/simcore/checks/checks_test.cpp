#include "simcore/checks/survey.h"
#include "simcore/formats/native.h"
#include "tests/support/suite.h"

namespace {

Findings findingsOf(const Level& level) {
    return Surveyor({.winners = false}).follow(level).findings;
}

std::vector<Cell> placesOf(const Level& level, const char* code) {
    std::vector<Cell> places;
    for (const Finding& finding : findingsOf(level)) {
        if (finding.code == code) places.push_back(*finding.at);
    }
    return places;
}

}  // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpeningIsReportedOnceAndItsFixSealsIt() {
        Level level = drawnLevel({{"           ", " ### ##.## ", " #.......# ", " #.... ..# ", " #.......# ",
                                   " #  ###_## ", "           "}});
        QCOMPARE(placesOf(level, "leak"),
                 std::vector<Cell>({{4, 1, 0}, {7, 1, 0}, {6, 3, 0}, {3, 5, 0}, {7, 5, 0}}));
        for (const Finding& finding : findingsOf(level)) {
            if (finding.fix) finding.fix->apply(level);
        }
        QCOMPARE(placesOf(level, "leak"), std::vector<Cell>({{3, 5, 0}}));
        QCOMPARE(level.tileAt({6, 3, 0}).top.type + level.tileAt({4, 1, 0}).top.type, "floorwall");
    }

    void onlyAirThatCanEscapeIsALeak() {
        QVERIFY(findingsOf(drawnLevel({{"#W#  ", "D.#__", "###  "}})).empty());
        QCOMPARE(placesOf(drawnLevel({{"###", "#o#", "###"}}), "leak"), std::vector<Cell>({{1, 1, 0}}));
        const Level sealed = drawnLevel({{"######", "#..__#", "#..__#", "######"}});
        QVERIFY(placesOf(sealed, "leak").empty());
        QCOMPARE(placesOf(sealed, "air_differs").size(), 1);
        Level outdoors = drawnLevel({{"..", ".."}});
        outdoors.settings.outside = "air";
        QVERIFY(findingsOf(outdoors).empty());
    }

    void aHoleBesideAnAirlessRoomIsStillOneLeak() {
        Level level = drawnLevel({{"#########", "#.. ___.#", "#########"}});
        QCOMPARE(placesOf(level, "leak"), std::vector<Cell>({{3, 1, 0}}));
        findingsOf(level).front().fix->apply(level);
        QCOMPARE(level.tileAt({3, 1, 0}).top.type, "wall");
        QVERIFY(placesOf(level, "leak").empty());
    }

    void aMissingFloorIsPointedOutRatherThanTheDoorwayBesideIt() {
        Level level = drawnLevel({{"#####", "#. .#", "##.##", "#####"}});
        for (const char* facing : {"east", "west"})
            put(level, {2, 1, 0}, "thin_window", {{"facing", facing}});
        QCOMPARE(placesOf(level, "leak"), std::vector<Cell>({{2, 1, 0}}));
    }

    void findsLoosePipesDuplicatesAndLinksToNothing() {
        Level level = boxLevel({9, 5, 1});
        put(level, {1, 1, 0}, "tank");
        for (const int x : {2, 3}) put(level, {x, 1, 0}, "pipe");
        put(level, {5, 1, 0}, "scrubber");
        put(level, {7, 1, 0}, "active_vent", {{"exhaust", "outside"}});
        for (const char* type : {"chair", "chair", "item", "item"}) put(level, {2, 4, 0}, type);
        put(level, {5, 4, 0}, "crew", {{"route", newObjectId()}});
        QCOMPARE(placesOf(level, "open_pipe"), std::vector<Cell>({{3, 1, 0}}));
        QCOMPARE(placesOf(level, "vent_without_pipe"), std::vector<Cell>({{5, 1, 0}}));
        QCOMPARE(placesOf(level, "duplicate"), std::vector<Cell>({{2, 4, 0}}));
        QCOMPARE(placesOf(level, "no_target"), std::vector<Cell>({{5, 4, 0}}));
        put(level, {4, 1, 0}, "pipe");
        findingsOf(level).front().fix->apply(level);
        QCOMPARE(findingsOf(level).size(), 1);
    }

    void findsRoomsAndDoorsThatNoCameraSees() {
        Level level = boxLevel({44, 3, 1});
        for (const int x : {15, 30, 38}) {
            for (const int y : {1, 3}) level.setTile({x, y, 0}, {.top = {.type = "wall"}});
            put(level, {x, 2, 0}, "door");
        }
        QVERIFY(findingsOf(level).empty());
        for (const int x : {1, 28}) put(level, {x, 1, 0}, "camera");
        level.traits.fill(CellSet::rectangle({39, 1, 0}, {44, 3, 0}), {"private"});
        QCOMPARE(placesOf(level, "unseen_door"), std::vector<Cell>({{15, 2, 0}}));
        const Findings findings = findingsOf(level);
        QVERIFY(findings.size() == 2 && findings[1].code == "unseen_room" && findings[1].at->x > 30 &&
                findings[1].at->x < 38);
        findings[1].fix->apply(level);
        QVERIFY(placesOf(level, "unseen_room").empty());
    }

    void findsConfigsThatCannotPlay() {
        Level level = boxLevel({3, 3, 1});
        AmbienceConfig& config = level.catalogue.edit().ambience.emplace_back();
        config.name = "drips";
        config.clips = {"builtin:wind", "/nowhere/drip.wav"};
        const auto said = [&](std::size_t index) { return findingsOf(level).at(index).message.text(); };
        VERIFY_CONTAINS(said(0), "drip.wav: There is no such file");
        VERIFY_CONTAINS(said(1), "no trigger traits");
        findingsOf(level).front().fix->apply(level);
        level.catalogue.edit().ambience[0].traits = {"holy"};
        VERIFY_CONTAINS(said(0), "on no tile");
        put(level, {1, 1, 0}, "altar");
        QVERIFY(findingsOf(level).empty());
    }

    void anAcceptedFindingStaysSo() {
        Level level = drawnLevel({{"## ##", "#...#", "## ##"}});
        setAccepted(level, findingsOf(level).front(), true);
        const Findings findings = findingsOf(require(readNative(writeNative(level), "", library())));
        QVERIFY(findings.size() == 2 && !findings[0].isAccepted && findings[1].isAccepted &&
                findings[1].at->y == 0);
    }

    void acceptingAnOpeningDoesNotAcceptAWiderOne() {
        Level level = drawnLevel({{"### ###", "#.....#", "#######"}});
        setAccepted(level, findingsOf(level).front(), true);
        for (const int x : {2, 4}) level.setTile({x, 0, 0}, {});
        QVERIFY(!findingsOf(level).front().isAccepted);
    }

    void followingEditsGivesTheSameAsStartingAfresh() {
        std::mt19937 random(4);
        Level level = boxLevel({44, 36, 2});
        Surveyor surveyor({.winners = false});
        const auto texts = [](const Findings& findings) {
            Names all;
            for (const Finding& finding : findings)
                all.push_back(fmt::format("{} {} {} {}", finding.at->x, finding.at->y, finding.at->z,
                                          finding.message.text()));
            return all;
        };
        for (int round = 0; round < 200; ++round) {
            for (int i = 0; i < 3; ++i) editAtRandom(level, random);
            QVERIFY(texts(surveyor.follow(level).findings) == texts(findingsOf(level)));
        }
    }

    void aRealStationLeaksOnlyWhereATileIsTakenOut_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"tg2025_MetaStation", "paradise_cyberiad"}) QTest::newRow(name) << name;
    }
    void aRealStationLeaksOnlyWhereATileIsTakenOut() {
        SKIP_WITHOUT_CORPUS();
        QFETCH(const QString, name);
        const Level whole =
            require(loadLevel(corpus() / "dmm/stations" / (name.toStdString() + ".dmm"), library())).level;
        QVERIFY(placesOf(whole, "leak").empty());
        const World world(whole);
        const Air& air = world.air();
        Surveyor surveyor({.winners = false});
        // BULKHEAD_EVERY_TILE=1 tries them all, which takes minutes.
        const std::size_t stride = qEnvironmentVariableIsSet("BULKHEAD_EVERY_TILE") ? 1 : 61;
        int tried = 0;
        for (std::size_t i = 0; i < whole.size.count(); i += stride) {
            const Cell cell = whole.size.cellAt(i);
            if (air.passageAt(cell).medium == Medium::Outside) continue;
            Level holed = whole;
            holed.setTile(cell, {});
            const FaceSet closed = Roles(holed).survey(holed, chunkOf(cell))[indexInChunk(cell)].closed;
            const bool opensAir = std::ranges::any_of(sideFaces, [&](Face face) {
                const Cell next = neighbour(cell, face);
                return !(closed & bit(face)) && !(air.passageAt(next).closed & bit(opposite(face))) &&
                       air.pressureAt(next) > 1;
            });
            if (!opensAir || (air.pressureAt(cell) < 1) != (air.passageAt(cell).medium == Medium::Solid))
                continue;
            std::vector<Cell> places;
            for (const Finding& finding : surveyor.follow(holed).findings) {
                if (finding.code == "leak") places.push_back(*finding.at);
            }
            QVERIFY2(places == std::vector{cell},
                     fmt::format("{}, {} gave {} leaks", cell.x, cell.y, places.size()).c_str());
            ++tried;
        }
        QVERIFY(tried > 150);
    }
};

SUITE(ChecksTest);

#include "checks_test.moc"
