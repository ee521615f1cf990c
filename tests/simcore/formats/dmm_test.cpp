#include "simcore/formats/dmm.h"

#include <set>

#include "simcore/base/text.h"
#include "simcore/formats/native.h"
#include "tests/simcore/formats/dmm_samples.h"
#include "tests/support/suite.h"

namespace {

Result<Level> parseDmm(const std::string& text) {
    return readDmm(text, "m.dmm", library());
}

std::string dmmOf(const Level& level) {
    return require(writeDmm(level, library())).bytes;
}

Level throughNative(const Level& level) {
    return require(readNative(writeNative(level), "m.bulkhead", library()));
}

}  // namespace

class DmmTest : public QObject {
    Q_OBJECT

private slots:
    void readsAtomsInOrderWithTheirValuesAsBytes() {
        const Level level = require(parseDmm(classicMap));
        QVERIFY(level.size == Extent({3, 2, 1}));
        const Cell cell = Coordinates(level, Format::Dmm).internal({2, 1, 1});
        QCOMPARE(cell, Cell({1, 1, 0}));
        QCOMPARE(level.objects.size(), 2);
        QVERIFY(level.objects.at(cell)[0].thing.variables == paperVariables);
        QCOMPARE(level.tileAt(cell).beneath.at(0).type, "/turf/open/floor/plating");
        QCOMPARE(level.tileAt(cell).top.type, "/turf/open/floor/iron");
        QCOMPARE(areaName(level.areas.at(cell)), "Hall");
    }

    void idsAreTheSameOnEachLoadAndAllDifferent() {
        const std::string text =
            replaced(replaced(classicMap, "/obj/item/pen", "/obj/item/pen,/obj/item/pen"), "abd", "bbd");
        std::array<std::set<ObjectId>, 2> ids;
        for (auto& each : ids)
            require(parseDmm(text)).objects.forEach([&](const Object& object) { each.insert(object.id); });
        QCOMPARE(ids[0].size(), 6);
        QVERIFY(ids[0] == ids[1]);
    }

    void comesBackByteForByte_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("classic", classicMap);
        row("tgm", tgmMap);
        row("crlf", replaced(tgmMap, "\n", "\r\n"));
        row("mixed line ends", replaced(tgmMap, "aa\n", "aa\r\n"));
        row("byte-order mark", std::string("\xEF\xBB\xBF") + classicMap);
        row("no last newline", std::string(classicMap, strlen(classicMap) - 1));
        row("not utf-8", replaced(tgmMap, "red", "r\xE9\xFF"));
        row("trailing semicolon", replaced(classicMap, "null}", "null;}"));
        row("spaces", replaced(replaced(classicMap, ",/", ", /"), "(1,1,1)", "( 1, 1, 1 )"));
        row("comments", replaced(classicMap, "\n\"d\"", "\n// note\n/* more */\n\"d\"") + "// end");
        row("unused key", replaced(classicMap, "\"d\"", "\"c\" = (/obj/x,/turf,/area)\n\"d\""));
        row("two keys for one tile",
            replaced(classicMap, "/turf/open/space,/area/space", "/turf/closed/wall,/area/station"));
        row("keys out of order", replaced(tgmMap, "aa", "zz"));
        row("object after its turf",
            replaced(classicMap, "/turf/open/space,", "/turf/open/space,/obj/late,"));
        row("no turf or area", replaced(classicMap, "/turf/open/space,/area/space", "/obj/alone"));
        row("other origin", replaced(classicMap, "(1,1,1)", "(7,-3,2)"));
        row("long text", replaced(tgmMap, "\"red\"", "{\"two\n\"lines\"; \"}"));
    }
    void comesBackByteForByte() {
        QFETCH(QByteArray, text);
        const Result<Level> level = parseDmm(text.toStdString());
        QCOMPARE(errorOf(level), "no error");
        QCOMPARE(dmmOf(*level), text.toStdString());
        QCOMPARE(dmmOf(throughNative(*level)), text.toStdString());
        QVERIFY(writeDmm(*level, library())->extras.empty());
    }

    void realMapsComeBackByteForByte() {
        SKIP_WITHOUT_CORPUS();
        int count = 0;
        for (const auto& file : std::filesystem::recursive_directory_iterator(corpus() / "dmm")) {
            if (file.path().extension() != ".dmm") continue;
            const std::string text = require(readFile(file));
            const Level level = require(parseDmm(text));
            QVERIFY2(dmmOf(level) == text, file.path().c_str());
            QVERIFY2(dmmOf(throughNative(level)) == text, file.path().c_str());
            ++count;
        }
        QVERIFY(count > 0);
        const Level station = require(loadLevel(metaStationPath(), library())).level;
        QVERIFY(station.size == Extent({255, 255, 1}));
        QCOMPARE(station.objects.size(), 35222);
    }

    void refusesAMalformedMapWithItsPlace_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* from, const char* to, const char* error) {
            QTest::newRow(error) << from << to << error;
        };
        row("\nad\n", "\nax\n", R"(m.dmm:22:1: The key "ax" is not defined.)");
        row("\nad\n", "\nada\n", "m.dmm:22:1: This row has 3 letters where 2 are needed.");
        row("\"ad\"", "\"ac\"", R"(m.dmm:12:2: The key "ac" is defined twice.)");
        row("\"ad\"", "\"d\"", R"(m.dmm:12:2: The key "d" must have 2 letters, as the first has.)");
        row("\"red\"", "\"red", "m.dmm:8:9: This text has no closing quote.");
        row("-3;", "-3", "m.dmm:8:2: Expected ; or } here.");
        row("\"ad\"", "<<<<<<< HEAD\n\"ad\"", "m.dmm:12:1: The file has an unresolved merge conflict.");
        row("(2,1,1)", "(1,1,1)", "m.dmm:20:1: This block overlaps an earlier one.");
        row("(2,1,1)", "(3,1,1)", "m.dmm:24:1: No block covers (2,2,1). The file may have been cut off.");
        row("(2,1,1)", "(99999,1,1)", "m.dmm:20:1: 99999 x 2 x 1 cells is past the limit");
    }
    void refusesAMalformedMapWithItsPlace() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorOf(parseDmm(replaced(tgmMap, from.toStdString(), to.toStdString()))),
                        error.toStdString());
    }

    void refusesAMapThatIsCutOffAnywhere() {
        for (const std::string text : {classicMap, tgmMap}) {
            for (std::size_t length = 0; length < text.size() - 1; ++length) {
                // A file that ends after any block is a whole, narrower map: the format has no end mark.
                if (trimmed(std::string_view(text).substr(0, length)).ends_with("\"}")) continue;
                const Result<Level> level = parseDmm(text.substr(0, length));
                QVERIFY2(!level, text.substr(0, length).c_str());
                QVERIFY(level.error().place.line > 0 && level.error().place.column > 0);
                QCOMPARE(level.error().place.file, "m.dmm");
            }
        }
    }

    void damagedMapsAreRefusedOrComeBackAsTheyWere() {
        std::mt19937 random(3);
        constexpr std::string_view noise = "\"'(){},;=/\\ \n\rab1\xFF";
        int accepted = 0;
        for (int round = 0; round < 3000; ++round) {
            std::string text = round % 2 ? classicMap : tgmMap;
            text.replace(random() % text.size(), random() % 3, random() % 2, noise[random() % noise.size()]);
            const Result<Level> level = parseDmm(text);
            if (!level) continue;
            ++accepted;
            QCOMPARE(dmmOf(*level), text);
        }
        QVERIFY(accepted > 500);
    }

    void aChangedTileTakesAKeyAsTheMergeToolWould() {
        const Level original = require(parseDmm(tgmMap));
        Level level = original;
        level.setTile({1, 1, 0}, {.top = {.type = "wall"}});
        QCOMPARE(dmmOf(level),
                 replaced(replaced(tgmMap, "\"ad\" = (\n/turf/open/floor/iron,\n/area/station)\n", ""),
                          "\nad\n", "\naa\n"));

        level.setTile({1, 1, 0}, {.top = {.type = "wood"}});
        QCOMPARE(dmmOf(level), replaced(tgmMap, "(\n/turf/open/floor/iron", "(\n/turf/open/floor/wood"));

        level = original;
        level.setTile({1, 0, 0}, {.top = {.type = "wood"}});
        QCOMPARE(
            dmmOf(level),
            replaced(
                replaced(tgmMap, "\"ac\" =", "\"ab\" = (\n/turf/open/floor/wood,\n/area/station)\n\"ac\" ="),
                "aa\nad", "ab\nad"));
    }

    void keysGrowWhenTheyRunOut() {
        Level level = require(parseDmm(replaced(classicMap, "aad\nabd", std::string(60, 'a') + "bd")));
        for (int x = 0; x < 60; ++x)
            put(level, {x, 0, 0}, "crate", {{"name", fmt::format("box [{}] \"x\"", x)}});
        const Level back = require(parseDmm(dmmOf(level)));
        QCOMPARE(back.objects.size(), 62);
        QCOMPARE(givenName(back.objects.at({59, 0, 0})[0].thing), "box [59] \"x\"");
    }

    void aNativeLevelKeepsItsAirInEachProfile() {
        for (const std::string& profile : library().profileNames()) {
            Level level = drawnLevel({{"#W### ", "#._D. ", "##### "}});
            level.profile = *library().profile(profile);
            level.gas.set({4, 1, 0}, airAt(250, 350));
            // CM's turfs have no variable for gas, which extras_test covers.
            if (profile == "cm") level.gas = {};
            put(level, {1, 1, 0}, "thin_window", {{"facing", "east"}});
            const Written written = require(writeDmm(level, library()));
            QVERIFY2(written.extras.empty(), profile.c_str());
            const World before(level);
            const World after(require(readDmm(written.bytes, "m.dmm", library(), level.profile)));
            for (std::size_t i = 0; i < level.size.count(); ++i) {
                const Cell cell = level.size.cellAt(i);
                QVERIFY(before.air().passageAt(cell) == after.air().passageAt(cell));
                VERIFY_NEAR(after.air().at(cell).pressure(), before.air().at(cell).pressure(), 1e-3);
            }
        }
    }
};

SUITE(DmmTest);
#include "dmm_test.moc"
