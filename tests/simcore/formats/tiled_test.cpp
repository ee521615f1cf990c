#include "simcore/formats/tiled.h"

#include "simcore/checks/survey.h"
#include "simcore/formats/diff.h"
#include "simcore/formats/native.h"
#include "simcore/level/reshape.h"
#include "simcore/level/tile_objects.h"
#include "tests/simcore/formats/tiled_samples.h"
#include "tests/support/suite.h"

namespace {

Level fromTiled(const std::string& text, const std::string& name = "a.tmx") {
    return require(readTiled(text, "/maps/" + name, library()));
}

std::string toTiled(const Level& level, const std::string& name = "a.tmx") {
    return require(writeTiled(level, "/maps/" + name)).bytes;
}

std::string seedOf(const std::string& name) {
    return require(readFile(sourcePath("tests/fuzz/seeds/" + name)));
}

}  // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void anUntouchedMapComesBackByteForByte() {
        const std::string text = seedOf("tiled/everything.tmx");
        const Level level = fromTiled(text);
        QCOMPARE(toTiled(level), text);
        QCOMPARE(toTiled(require(
                     readNative(writeNative(level, "/maps/else"), "/maps/else/a.bulkhead", library()))),
                 text);
        const std::string windows = replaced(text, "\n", "\r\n");
        QCOMPARE(toTiled(fromTiled(windows)), windows);
        QCOMPARE(toTiled(fromTiled("\xEF\xBB\xBF" + text)), text);
    }

    void jsonHoldsAllThatXmlDoes() {
        const Level level = fromTiled(seedOf("tiled/everything.tmx"));
        const std::string json = toTiled(level, "a.tmj");
        const Level again = fromTiled(json, "a.tmj");
        QCOMPARE(toTiled(again, "a.tmj"), json);
        QVERIFY(again.layers[0].tiles.at({1, 1, 0}) == level.layers[0].tiles.at({1, 1, 0}));
        for (const char* part : {"<glow power=\"2\"/>", "future=\"yes\"", "x=\"-40.123456789\"",
                                 "wangid=\"0,1,0,1,0,1,0,1\"", "propertytype=\"Stats\""})
            VERIFY_CONTAINS(toTiled(again), part);
        const std::string strange =
            replaced(json, "\"orientation\"", "\"a b\": {\"c\": [1, null]},\n\"orientation\"");
        VERIFY_CONTAINS(toTiled(fromTiled(toTiled(fromTiled(strange, "a.tmj"))), "a.tmj"),
                        "\"a b\": {\"c\":[1,null]}");
    }

    void readsAndWritesEveryCompression() {
        Level level = fromTiled(seedOf("tiled/packed.tmx"));
        for (const char* name : {"a.tmx", "a.tmj"}) {
            for (int i = 0; i < 4; ++i) {
                const Cell at = Cell{-1, 2 * i + 1, 1} - level.origin;
                QCOMPARE(level.layers[i].tiles.at(at).top.type, "a:2");
                QCOMPARE(tiled::flipsOf(level.layers[i].tiles.at(at).top), unsigned{tiled::Horizontal});
            }
            level = fromTiled(toTiled(level, name), name);
            QCOMPARE(level.origin.x, -16);
        }
        for (const char* compression : {"zlib", "gzip", "zstd"}) VERIFY_CONTAINS(toTiled(level), compression);
    }

    void anEditChangesOnlyItsLines() {
        const std::string text = seedOf("tiled/everything.tmx");
        Level level = fromTiled(text);
        level.layers[0].tiles.set({0, 1, 0}, {{.type = "rooms:3"}});
        level.objects.move(ObjectId{7}, {0, 0, 0}, {1, 0, 0});
        QCOMPARE(toTiled(level), replaced(replaced(text, "\n3,268", "\n4,268"), "x=\"4\"", "x=\"20\""));
    }

    void pathsSurviveSaveAs() {
        const std::string moved = toTiled(fromTiled(seedOf("tiled/everything.tmx")), "new/b.tmx");
        for (const char* path : {"sound/a.ogg", "rooms.png", "lost.tsx", "sky.png", "lost.tx"})
            VERIFY_CONTAINS(moved, std::string("\"../") + path + '"');
    }

    void aTilesetThatHasGrownDoesNotRunIntoTheNext() {
        Level level = fromTiled(seedOf("tiled/everything.tmx"));
        level.layers[0].tiles.set({0, 0, 0}, {{.type = "rooms:40"}});
        const Level again = fromTiled(toTiled(level));
        QCOMPARE(again.layers[0].tiles.at({0, 0, 0}).top.type, "rooms:40");
        QCOMPARE(again.layers[0].tiles.at({1, 1, 0}).top.type, "lost:1");
    }

    void propertiesAndClassesSayWhatThingsAre() {
        const Level level = fromTiled(tiledRoom);
        Roles roles(level);
        QCOMPARE(roles.ofTile(level.tileAt({0, 1, 0})).kind->name, "wall");
        QCOMPARE(level.tileAt({1, 0, 0}).top.type, "set:0");
        QCOMPARE(roles.of(level.objects.at({3, 1, 0})[0]).role.type->name, "door");
        QCOMPARE(roles.of(level.objects.at({1, 1, 0})[0]).field<std::string>("facing"), "east");
        QCOMPARE(givenName(level.objects.at({1, 1, 0})[0].thing), "eye");
        World world(level);
        runFor(world, 3);
        VERIFY_NEAR(world.air().pressureAt({2, 1, 0}), 101.3, 0.2);
        require(world.apply({.name = "open", .target = level.objects.at({3, 1, 0})[0].id}));
        runFor(world, 10);
        QVERIFY(world.air().pressureAt({2, 1, 0}) < 20);
    }

    void slipsInPropertiesAreFound() {
        const auto findings = [](const std::string& text) {
            std::string all;
            Surveyor surveyor({});
            for (const Finding& finding : surveyor.follow(fromTiled(text)).findings)
                all += finding.code + ' ' + finding.message.text() + '\n';
            return all;
        };
        QVERIFY(!findings(tiledRoom).contains("bad_property"));
        VERIFY_CONTAINS(findings(replaced(tiledRoom, "\"door\"", "\"dorr\"")), "\"door\"");
        VERIFY_CONTAINS(findings(replaced(tiledRoom, "\"east\"", "\"eats\"")),
                        "\"facing\" cannot be \"eats\"");
        VERIFY_CONTAINS(findings(seedOf("tiled/packed.tmx")), "missing_tileset");
        VERIFY_CONTAINS(findings(seedOf("tiled/packed.tmx")), "no_walls");
    }

    void aDoorAndItsTileStayTogether() {
        const Level before = fromTiled(tiledRoom);
        const ObjectId door = before.objects.at({3, 1, 0})[0].id;
        Level level = before;
        level.objects.move(door, {3, 1, 0}, {2, 1, 0});
        followTileObjects(before, level);
        QCOMPARE(level.tileAt({2, 1, 0}).top.type, "set:2");
        QCOMPARE(level.tileAt({3, 1, 0}).top.type, "");
        level = before;
        level.layers[0].tiles.set({3, 1, 0}, {{.type = "set:0"}});
        level.layers[0].tiles.set({0, 1, 0}, {{.type = "set:2"}});
        followTileObjects(before, level);
        QVERIFY(level.objects.at({3, 1, 0}).empty() && level.objects.at({0, 1, 0}).size() == 1);
    }

    void whatTiledCannotHoldIsKeptBesideIt() {
        const Scratch folder;
        const std::string path = folder.write("a.tmx", tiledRoom);
        Level level = require(loadLevel(path, library())).level;
        QVERIFY(require(writeLevel(level, path, library())).extras.empty());
        Object door = level.objects.at({3, 1, 0})[0];
        door.thing.fields.set("name", std::string("Exit"));
        level.objects.replace(door.id, door.cell, door.thing);
        level.meanings.edit()["set:1"] = "wood";
        level.traits.set({1, 1, 0}, {"holy"});
        const ObjectId light = put(level, {2, 1, 0}, "light");
        addTrack(level, light, {});
        const Written written = require(writeLevel(level, path, library()));
        folder.write("a.tmx", written.bytes);
        folder.write("a.tmx.extras", written.extras);
        const LevelFile again = require(loadLevel(path, library()));
        QVERIFY(differences({level}, again).empty());
        QCOMPARE(again.level.score->tracks[0]->target, again.level.objects.at({2, 1, 0})[0].id);
        folder.write("a.tmx", replaced(written.bytes, "1,2,2,3", "1,2,2,1"));
        QCOMPARE(require(loadLevel(path, library())).level.objects.at({3, 1, 0})[0].thing.type,
                 "stray:set:2");
    }

    void aNativeLevelSurvivesTiled() {
        std::vector levels{demoStation(), require(readDmm(seedOf("dmm/decks.dmm"), "a.dmm", library()))};
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            Level& level = levels.emplace_back(randomLevel({9, 7, 2}, seed));
            for (int i = 0; i < 60; ++i) editAtRandom(level, random);
            level.origin = {seed % 2 == 0 ? 0 : -20, 0, 1};
            put(level, {1, 1, 0}, "camera",
                {{"name", std::string("<a> & \"b\"\r\n\x01\xff")}, {"networks", Names{"x, y", "z"}}});
        }
        const Scratch folder;
        for (const Level& level : levels) {
            for (const std::string name : {"a.tmx", "a.tmj"}) {
                const Written written = require(writeLevel(level, folder.path(name), library()));
                folder.write(name + ".extras", written.extras);
                const LevelFile again = require(loadLevel(folder.write(name, written.bytes), library()));
                for (const Difference& each : differences({level}, again))
                    QVERIFY2(each.subject == std::string("size") && level.origin.x != 0,
                             (each.before + " -> " + each.after).c_str());
                QCOMPARE(require(writeLevel(again.level, folder.path(name), library())).bytes, written.bytes);
            }
        }
    }

    void aDiffListsWhatAMapSaysOfItself() {
        const std::string text = seedOf("tiled/everything.tmx");
        const auto changesTo = [&](const std::string& other, const std::string& name = "a.tmx") {
            Names changes;
            for (const Difference& each :
                 differences({fromTiled(text), Format::Tmx}, {fromTiled(other, name), Format::Tmx})) {
                if (each.subject == "property") changes.push_back(each.before + " -> " + each.after);
            }
            return changes;
        };
        QCOMPARE(changesTo(replaced(text, "sound/a.ogg", "b.ogg")),
                 Names{"file property music = sound/a.ogg -> file property music = b.ogg"});
        QCOMPARE(changesTo(replaced(text, R"( opacity="0.5")", "")), Names{"layer 1, opacity = 0.5 -> "});
        QCOMPARE(changesTo(replaced(text, R"(name="Csv")", R"(name="Ground")")).size(), 1);
        QCOMPARE(
            changesTo(replaced(text, R"(<tile id="0" type="Wall")", R"(<tile id="0" type="Rock")")).at(0),
            "tileset rooms, tile 0, type = Wall -> tileset rooms, tile 0, type = Rock");
        QCOMPARE(changesTo(replaced(text, R"(nextobjectid="9")", R"(nextobjectid="12")")), Names());
        QCOMPARE(changesTo(text, "copy/a.tmx"), Names());
        QCOMPARE(changesTo(toTiled(fromTiled(text), "moved/a.tmx"), "moved/a.tmx"), Names());
    }

    void aGroupMovesWithItsLayers() {
        Level level = fromTiled(seedOf("tiled/everything.tmx"));
        const auto order = [&] {
            std::string ids;
            for (const Layer& layer : level.layers) ids += fmt::to_string(layer.id);
            return ids;
        };
        QCOMPARE(order(), "13425");
        moveLayer(level, 2, -1);
        QCOMPARE(order(), "34215");
        moveLayer(level, 4, 1);
        moveLayer(level, 2, 1);
        moveLayer(level, 5, -1);
        QCOMPARE(order(), "15342");
    }

    void badMapsAreRefusedWithTheirPlace() {
        const auto errorWith = [](const char* from, const char* to) {
            return errorOf(readTiled(replaced(tiledRoom, from, to), "a.tmx", library()));
        };
        VERIFY_CONTAINS(errorWith("orthogonal", "isometric"), "a.tmx:1:1: Bulkhead opens only orthogonal");
        VERIFY_CONTAINS(errorWith("1,2,2,3", "1,2,3"), "a.tmx:9:3: This layer has 14 tiles where 15");
        VERIFY_CONTAINS(errorWith("1,2,2,3", "1,x,2,3"), "Tile 7 of this layer");
        VERIFY_CONTAINS(errorWith("\"csv\"", "\"base64\""), "damaged");
        VERIFY_CONTAINS(errorWith("x=\"20\"", "x=\"2,5\""), "\"x\" must be a number");
        VERIFY_CONTAINS(errorWith("firstgid=\"1\"", "firstgid=\"2\""), "No tileset has the tile 1");
        VERIFY_CONTAINS(errorWith("width=\"5\"", "width=\"50000\""), "past the limit");
        VERIFY_CONTAINS(errorWith("</map>", ""), "cut off");
        VERIFY_CONTAINS(errorWith(" <objectgroup", "<<<<<<< ours\n"), "merge conflict");
        const std::string json = toTiled(fromTiled(tiledRoom), "a.tmj");
        VERIFY_CONTAINS(errorOf(readTiled(replaced(json, "1,2,2,3", "1"), "a.tmj", library())),
                        "a.tmj:5:3: This layer has 12");
        VERIFY_CONTAINS(errorOf(readTiled("{\"name\": \"x\"}", "package.json", library())),
                        "not a Tiled map");
    }

    void inputPastTheLimitsIsRefused() {
        const auto errorWith = [](const std::string& part, int count) {
            std::string layers;
            for (int i = 0; i < count; ++i) layers += part;
            for (int i = 0; i < count && part == "<group>"; ++i) layers += "</group>";
            return errorOf(readTiled(replaced(tiledRoom, "</map>", layers + "</map>"), "a.tmx", library()));
        };
        VERIFY_CONTAINS(errorWith("<group>", 100'000), "limit of 128 levels");
        VERIFY_CONTAINS(errorWith("<group/>", 2000), "limit of 1022 layers");
        VERIFY_CONTAINS(errorWith("<layer width='4096' height='4096'><data encoding='base64' "
                                  "compression='zlib'>eJw=</data></layer>",
                                  17),
                        "tiles in all");
        // Far more zeros than the layer has tiles.
        const std::string bomb = qCompress(QByteArray(1 << 24, '\0')).mid(4).toBase64().toStdString();
        VERIFY_CONTAINS(
            errorWith("<layer><data encoding='base64' compression='zlib'>" + bomb + "</data></layer>", 1),
            "does not hold 15 tiles");
    }
};

SUITE(TiledTest);

#include "tiled_test.moc"
