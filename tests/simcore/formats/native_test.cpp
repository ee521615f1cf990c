#include "simcore/formats/native.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include "tests/support/suite.h"

namespace {

Result<Level> parseNative(const std::string& text) {
    return readNative(text, "l.bulkhead", library());
}

/// Uses every part of a level, as a Tiled map or a .dmm would.
Level levelWithEverything() {
    Level level = randomLevel({20, 5, 2}, 4);
    level.origin = {-16, -32, 1};
    level.settings = {.name = "Caf\xC3\xA9 \"<b>\"\n", .mixing = MixingRule::Legacy, .outside = "smog"};
    level.deckNames = {"Low", "\xFF\xFE"};
    level.fields = {{"gravity", 9.0}, {"count", std::int64_t{9}}, {"\xE9", Vec2{0.1, -2}}};
    level.variables.edit() = {{"tileset", std::string("<a>\0\x01", 5)}, {"tileset", "again"}};
    level.layers.push_back({{.id = 7, .name = "Group", .kind = LayerKind::Group, .locked = true}});
    level.layers.push_back({{.id = 9,
                             .name = "Decor",
                             .group = 7,
                             .visible = false,
                             .fields = {{"opacity", 0.5}},
                             .variables = {{"x", "y"}}}});
    level.layers.back().tiles.set({3, 3, 1},
                                  {.top = {.type = "desert:17", .fields = {{"flip", std::int64_t{5}}}},
                                   .beneath = {{.type = "/turf/\xE9"}}});
    level.areas.set({1, 1, 0}, {.type = "Cargo bay * 2"});
    level.traits.set({2, 1, 0}, {"atmos", "holy"});

    Catalogue& catalogue = level.catalogue.edit();
    catalogue.mixtures.push_back(described<NamedMixture>().make({{"name", "smog"}, {"pollutant", 3.5}}));
    catalogue.traits.push_back(described<Trait>().make({{"name", "spooky"}}));
    catalogue.tiles.push_back(described<TileKind>().make({{"name", "ice"}, {"holds", "solid"}}));
    catalogue.objects.push_back(
        described<ObjectType>().make({{"name", "hatch"}, {"behaviour", "door"}, {"barrier", "cell"}}));
    catalogue.objects.back().ownFields = {
        {.name = "code", .unit = "x", .min = 0, .max = 99, .initial = std::int64_t{4}}};
    catalogue.objects.back().defaults = {{"open", true}};
    level.objects.add({.id = ObjectId{~0ULL},
                       .cell = {4, 2, 1},
                       .offset = {0.125, -1e-7},
                       .layer = 2,
                       .thing = {.type = "objects:hatch",
                                 .fields = {{"code", std::int64_t{7}},
                                            {"link", ObjectId{5}},
                                            {"spot", Cell{1, 2, 0}},
                                            {"tags", Names{"a", "\x80"}}},
                                 .variables = {{"polygon", "0,0 1,1"}},
                                 .traits = {"spooky"}}});
    return level;
}

}  // namespace

class NativeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEverything() {
        const Level level = levelWithEverything();
        const std::string text = writeNative(level);
        QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject());
        const Result<Level> back = parseNative(text);
        QCOMPARE(errorOf(back), "no error");
        QVERIFY(changesBetween(level, *back).empty());
        QCOMPARE(writeNative(*back), text);
    }

    void theBytesDoNotDependOnHowTheLevelWasMade() {
        Level first = boxLevel({40, 3, 1});
        Level second = first;
        second.setTile({9, 1, 0}, {.top = {.type = "gone again"}});
        second.setTile({9, 1, 0}, first.tileAt({9, 1, 0}));
        const auto edit = [](Level& level, int x) {
            level.setTile({x, 1, 0}, {.top = {.type = fmt::format("/turf/{}", x)}});
            put(level, {x, 2, 0}, "crate");
        };
        for (const int x : {1, 20, 39}) edit(first, x);
        for (const int x : {39, 20, 1}) edit(second, x);
        QCOMPARE(writeNative(first), writeNative(second));
    }

    void hasARowOrAnObjectToALine() {
        Level level = drawnLevel({{"### ", "#D. "}});
        const std::string text = writeNative(level);
        VERIFY_CONTAINS(text, "\n     \"3*wall -\",\n     \"wall 2*floor -\"\n");
        VERIFY_CONTAINS(
            text, fmt::format("\n    {{\"id\": \"{}\", \"at\": [1, 1], \"layer\": 2, \"type\": \"door\"}}\n",
                              toText(level.objects.at({1, 1, 0})[0].id)));
    }

    void twoBranchesMerge() {
        if (QStandardPaths::findExecutable("git").isEmpty()) QSKIP("git is not installed");
        const Level base = require(loadLevel(sourcePath("resources/demo.bulkhead"), library())).level;
        const auto branch = [](Level level, Cell cell, const char* tile) {
            level.setTile(cell, {.top = {.type = tile}});
            level.addObject(newObjectId(), cell, {.type = "crate"});
            return writeNative(level);
        };
        const Scratch folder;
        const QStringList files{folder.write("ours", branch(base, {9, 7, 0}, "rock")).c_str(),
                                folder.write("base", writeNative(base)).c_str(),
                                folder.write("theirs", branch(base, {9, 22, 0}, "breach")).c_str()};
        QCOMPARE(QProcess::execute("git", QStringList{"merge-file"} + files), 0);
        const Level merged = require(parseNative(folder.read("ours")));
        QCOMPARE(merged.objects.size(), base.objects.size() + 2);
        QCOMPARE(merged.tileAt({9, 7, 0}).top.type, "rock");
        QCOMPARE(merged.tileAt({9, 22, 0}).top.type, "breach");
    }

    void readsAFileAsOtherProgramsSaveIt() {
        const std::string text = writeNative(levelWithEverything());
        QCOMPARE(writeNative(require(parseNative("\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")))), text);
        const std::string plain = writeNative(drawnLevel({{"#V.", "#D "}}));
        QCOMPARE(
            writeNative(require(parseNative(QJsonDocument::fromJson(plain.c_str()).toJson().toStdString()))),
            plain);
    }

    void refusesABadFileWithItsPlace_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* from, const char* to, const char* error) {
            QTest::newRow(error) << from << to << error;
        };
        row("\"version\": 1", "\"version\": 2",
            ":3:13: This level has format version 2, from a newer Bulkhead.");
        row("\"bulkhead\"", "\"other\"", ":1:1: This is not a Bulkhead level.");
        row("\"size\"", "\"sise\"", R"(:4:10: Unknown key "sise". Did you mean "size"?)");
        row("[3, 2]", "[3, 99999]", ":4:10: 3 x 99999 x 1 cells is past the limit");
        row("\"3*wall\"", "\"2*wall\"", ":22:6: This row has 2 cells where 3 are needed.");
        row("\"3*wall\"", "\"3*wal\"", R"(:22:6: "wal" is not in the legend.)");
        row("\"3*wall\",", "\"3*wall\"", ":23:19: This is not valid JSON: unexpected string literal");
        row("     \"3*wall\"", "<<<<<<< HEAD", ":22:1: The file has an unresolved merge conflict.");
        row("\"at\": [1, 1]", "\"at\": [1, 5]", ":27:38: [1, 5] is outside the level.");
        row("\"door\"", R"("door", "fields": {"open": "yes"})", R"(:27:93: "open" must be true or false.)");
        row("\"door\"", R"("door", "fields": {"Open": true})",
            R"(:27:93: Unknown key "Open". Did you mean "open"?)");
        row("\"door\"", "\"dor\"", R"(:27:66: Unknown type "dor". Did you mean "door"?)");
        row(": \"wall\"", ": \"wal\"", R"(:14:21: Unknown type "wal". Did you mean "wall"?)");
    }
    void refusesABadFileWithItsPlace() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, error);
        const std::string text =
            replaced(writeNative(drawnLevel({{"###", "#D."}})), from.toStdString(), to.toStdString());
        VERIFY_CONTAINS(errorOf(parseNative(text)), "l.bulkhead" + error.toStdString());
    }

    void refusesAFileThatIsCutOffAnywhere() {
        const std::string text = writeNative(drawnLevel({{"###", "#D."}}));
        for (std::size_t length = 0; length < text.size() - 1; ++length) {
            VERIFY_CONTAINS(errorOf(parseNative(text.substr(0, length))), "cut off");
        }
    }

    void refusesTwoObjectsWithOneId() {
        Level level = drawnLevel({{"D."}});
        level.addObject(level.objects.at({})[0].id, {1, 0, 0}, {.type = "crate"});
        VERIFY_CONTAINS(errorOf(parseNative(writeNative(level))), "Two objects have the id");
    }

    void theDemoIsStoredAsBulkheadWritesIt() {
        const std::string text = require(readFile(sourcePath("resources/demo.bulkhead")));
        QCOMPARE(writeNative(require(parseNative(text))), text);
    }
};

SUITE(NativeTest);
#include "native_test.moc"
