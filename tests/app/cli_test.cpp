#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>
#include <sys/stat.h>

#include "simcore/formats/native.h"
#include "tests/support/listening.h"
#include "tests/support/programs.h"

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void aPipeIsNotReplacedByAnOutput() {
        const Scratch folder;
        const std::string pipe = folder.path("pipe");
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        for (const char* option : {"--csv", "--wav", "--junit"}) {
            const Finished done = cli({"run", casePath("airlock-vent.toml"), option, pipe});
            VERIFY_CONTAINS(done.err, "device or a pipe");
            QVERIFY(std::filesystem::is_fifo(pipe));
        }
    }

    void aFolderIsRunInShardsAndReported() {
        const Scratch folder;
        folder.write("suite/a.bulkhead", writeNative(boxLevel({3, 3, 1})));
        const std::string passing = R"(level = "a.bulkhead"
name = "<script>&"
duration = 2
probe = [{name = "=<b>x", cell = [1, 1, 1]}]
expect = [{probe = "=<b>x", quantity = "pressure_kpa", above = 50, always = true}]
)";
        folder.write("suite/1.toml", passing);
        folder.write("suite/2.toml", replaced(passing, "[1, 1, 1]", "[0, 0, 1]"));
        folder.write("suite/deeper/3.toml",
                     replaced(replaced(passing, "above", "below"), "a.bulk", "../a.bulk"));
        QCOMPARE(cli({"run", folder.path("suite"), "--junit", folder.path("r.xml"), "--html",
                      folder.path("r.html"), "--csv", folder.path("r.csv")})
                     .status,
                 2);
        std::map<QString, int> counts;
        QXmlStreamReader xml(QByteArray::fromStdString(folder.read("r.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) ++counts[xml.name().toString()];
        }
        QVERIFY(!xml.hasError() && counts["testcase"] == 3 && counts["failure"] == 1 && counts["error"] == 1);
        const std::string html = folder.read("r.html");
        VERIFY_CONTAINS(html, "&lt;script&gt;&amp;");
        VERIFY_CONTAINS(html, "<svg");
        QVERIFY(!html.contains("<script") && !html.contains("<b>x"));
        VERIFY_CONTAINS(folder.read("r-3.csv"), "'=<b>x.pressure_kpa");
        for (const auto& [shard, status] :
             {std::pair{"1/3", 0}, {"2/3", 2}, {"3/3", 1}, {"1/2", 1}, {"4/4", 0}, {"4/3", 2}})
            QCOMPARE(cli({"run", folder.path("suite"), "--shard", shard}).status, status);
    }

    void scheduleGivesAGameTheTimedActions() {
        const Scratch folder;
        Level level = boxLevel({3, 3, 1});
        addTrack(level, put(level, {1, 1, 0}, "enemy"),
                 {{ticksPerQuarter / 3, "move_to", {{"to", Cell{2, 3, 0}}}}, {ticksPerWhole, "lost"}},
                 "=cmd");
        const Finished done = cli({"schedule", "--json", "--csv", folder.path("a.csv"),
                                   folder.write("a.bulkhead", writeNative(level))});
        const QJsonValue first = done.json()["actions"][0];
        QCOMPARE(first["time_s"].toDouble(), 0.5 / 3);
        QCOMPARE(first["track"], "=cmd");
        QCOMPARE(first["args"],
                 (QJsonObject{{"to", QJsonArray{2, 3, 1}}, {"seconds", 1}, {"easing", "smooth"}}));
        QCOMPARE(first["target"], done.json()["targets"][0]["id"]);
        QVERIFY(done.json()["actions"][1]["problem"].isString());
        VERIFY_CONTAINS(done.err, R"(no action "lost")");
        VERIFY_CONTAINS(folder.read("a.csv"), "\n2,2.1.1,'=cmd,");
    }

    void runRendersTheMixAndTempoFindsItsBeat() {
        const Scratch folder;
        const std::string scenario = folder.write(
            "a.toml",
            fmt::format("level = '{}'\nduration = 16", sourcePath("resources/demo.bulkhead").string()));
        QCOMPARE(cli({"run", scenario, "--wav", folder.path("a.wav")}).status, 0);
        QCOMPARE(require(loadClip(folder.path("a.wav"))).frames(), std::size_t{16} * sampleRate);
        const QJsonDocument found = cli({"tempo", "--json", folder.path("a.wav")}).json();
        VERIFY_NEAR(found["bpm"].toDouble(), 124, 0.1);
        VERIFY_NEAR(found["offset_s"].toDouble(-1), 0, 0.01);
        QCOMPARE(cli({"tempo", scenario}).status, 2);
    }

    void bothProgramsHaveHelpAndAVersionWithNoDisplay() {
        for (const char* program : {BULKHEAD_CLI, BULKHEAD_EDITOR}) {
            VERIFY_CONTAINS(runProgram(program, {"--help"}).out, "Usage:");
            VERIFY_CONTAINS(runProgram(program, {"--version"}).out, BULKHEAD_VERSION);
            QCOMPARE(runProgram(program, {"--nonsense"}).status, 2);
        }
        VERIFY_CONTAINS(cli({"run", "--help"}).out, "--csv FILE");
    }

    void badUsageEndsWithStatus2AndACause() {
        const std::string level = casePath("airlock.dmm");
        const std::vector<std::pair<Names, std::string>> calls{
            {{}, "Usage"},
            {{"inof"}, R"(Did you mean "info"?)"},
            {{"info"}, "Usage: bulkhead-cli info"},
            {{"info", "gone.dmm"}, "gone.dmm: Cannot read the file"},
            {{"info", level, "--profile", "paradize"}, R"(Did you mean "paradise"?)"},
            {{"inspect", level, "--at", "1,2"}, "three whole numbers"},
            {{"inspect", level, "--at", "9,1,1"}, "outside the level"},
            {{"convert", level, "x.txt"}, "must end in"},
            {{"convert", level, "/no/such/folder/x.dmm"}, "Cannot write the file"},
            {{"render", level, "--output", "x.png", "--deck", "2"}, R"("--deck" must be at most 1)"},
            {{"render", level, "--output", "x.png", "--overlay", "mood"}, "must be one of"},
        };
        for (const auto& [arguments, cause] : calls) {
            const Finished finished = cli(arguments);
            QCOMPARE(finished.status, 2);
            QCOMPARE(finished.out, "");
            VERIFY_CONTAINS(finished.err, cause);
        }
    }

    void infoAndInspectUseTheFormatsOwnCoordinates() {
        const Scratch folder;
        const std::string map = folder.write(
            "m.dmm",
            "\"a\" = (/turf/closed/wall,/area)\n\"b\" = "
            "(/obj/structure/altar,/obj/odd,/turf/open/floor,/area)\n(1,1,1) = {\"\nab\naa\naa\n\"}");
        const QJsonDocument info = cli({"info", map, "--json"}).json();
        QCOMPARE(info["size"], QJsonArray({2, 3, 1}));
        QCOMPARE(info["objects"], 2);
        QCOMPARE(info["unknown_types"][0]["type"], "/obj/odd");

        const QJsonValue tiles =
            cli({"inspect", map, "--at", "2,3,1", "--at", "2,1,1", "--json"}).json()["tiles"];
        QCOMPARE(tiles[0]["at"], QJsonArray({2, 3, 1}));
        VERIFY_NEAR(tiles[0]["pressure_kpa"].toDouble(), 101.3, 0.1);
        VERIFY_NEAR(tiles[0]["temperature_k"].toDouble(), 293.15, 0.01);
        QCOMPARE(tiles[0]["traits"], QJsonArray({"holy"}));
        QCOMPARE(tiles[1]["pressure_kpa"], 0);

        QCOMPARE(cli({"convert", map, folder.path("m.bulkhead")}).status, 0);
        QCOMPARE(cli({"inspect", folder.path("m.bulkhead"), "--at", "1,0,1", "--json"})
                     .json()["tiles"][0]["pressure_kpa"],
                 tiles[0]["pressure_kpa"]);
    }

    void convertLosesNothing() {
        const Scratch folder;
        QCOMPARE(cli({"convert", casePath("room.dmm"), folder.path("r.bulkhead")}).status, 0);
        QCOMPARE(cli({"convert", folder.path("r.bulkhead"), folder.path("r.dmm")}).status, 0);
        QCOMPARE(folder.read("r.dmm"), require(readFile(casePath("room.dmm"))));

        const std::string demo = sourcePath("resources/demo.bulkhead");
        QVERIFY(!std::filesystem::exists(folder.path("r.dmm.extras")));
        VERIFY_CONTAINS(cli({"convert", demo, folder.path("d.dmm")}).err, "d.dmm.extras");
        QCOMPARE(cli({"info", folder.path("d.dmm"), "--json"}).json()["objects"],
                 cli({"info", demo, "--json"}).json()["objects"]);
    }

    void checkReportsAsTextJsonAndAnnotations() {
        const Scratch folder;
        const std::string demo = sourcePath("resources/demo.bulkhead");
        const std::string holed = folder.write(
            "a,b.dmm", require(writeDmm(drawnLevel({{"## ##", "#...#", "#####"}}), library())).bytes);
        QCOMPARE(cli({"check", demo}).out, "Errors: 0. Warnings: 0. Notes: 0. Accepted: 0.\n");
        const Finished json = cli({"check", demo, holed, "--json"});
        QCOMPARE(json.status, 1);
        const QJsonValue leak = json.json()["findings"][0];
        QVERIFY(leak["code"] == "leak" && leak["severity"] == "error" && leak["at"] == QJsonArray({3, 3, 1}));
        VERIFY_CONTAINS(cli({"check", holed, "--github"}).out,
                        "a%2Cb.dmm,title=leak at 3%2C 3%2C 1::Air escapes");
        const Finished both = cli({"check", folder.path("none.dmm"), holed});
        QVERIFY(both.status == 2 && both.out.contains("error at 3, 3, 1"));
    }

    void diffListsAndDrawsWhatChanged() {
        const Scratch folder;
        Level level = drawnLevel({{"#D.", "..V"}});
        const std::string older = folder.write("a.dmm", require(writeDmm(level, library())).bytes);
        level.setTile({0, 1, 0}, {.top = {.type = "wall"}});
        level.objects.setStack({2, 1, 0}, {});
        level.objects.replace(level.objects.at({1, 0, 0})[0].id, {1, 0, 0},
                              {.type = "door", .fields = {{"name", "Hatch"}}});
        const std::string newer = folder.write("b.dmm", require(writeDmm(level, library())).bytes);
        const Finished finished =
            cli({"diff", older, newer, "--json", "--output", folder.path("d.png"), "--scale", "128"});
        const QJsonArray changes = finished.json()["changes"].toArray();
        QCOMPARE(changes.size(), 3);
        QVERIFY(changes[0]["kind"] == "changed" && changes[0]["at"] == QJsonArray({2, 2, 1}) &&
                changes[0]["after"].toString().contains("Hatch"));
        QVERIFY(changes[1]["what"] == "tile" && changes[2]["kind"] == "removed" &&
                changes[2]["at"] == QJsonArray({3, 1, 1}));
        const QImage picture(folder.path("d.png").c_str());
        QVERIFY(qRed(picture.pixel(320, 192)) > 150 && qRed(picture.pixel(320, 64)) < 80);
        VERIFY_CONTAINS(cli({"schedule", older, "--csv", "-"}).err, "--csv needs a file");
        QCOMPARE(cli({"diff", older, older}).out, "No differences.\n");
    }

    void theManPageIsCurrent() {
        QVERIFY(cli({"--man"}).out == require(readFile(sourcePath("packaging/bulkhead-cli.1"))));
    }

    void onlyTextForPeopleIsTranslated() {
        const Scratch folder;
        const auto inGerman = [](const Names& arguments) {
            return runProgram(BULKHEAD_CLI, arguments, {{"BULKHEAD_LANGUAGE", "de"}});
        };
        const std::string leaky = folder.write("a.bulkhead", writeNative(drawnLevel({{"#. "}})));
        QCOMPARE(inGerman({"check", "--json", leaky}).out, cli({"check", "--json", leaky}).out);
        VERIFY_CONTAINS(inGerman({"check", leaky}).out + "", "Luft");
        VERIFY_CONTAINS(inGerman({"check", "--help"}).out + "", "Optionen");
        VERIFY_CONTAINS(runProgram(BULKHEAD_EDITOR, {"--help"}, {{"BULKHEAD_LANGUAGE", "de"}}).out + "",
                        "Simulation");
        VERIFY_CONTAINS(inGerman({"info", folder.write("b.dmm", "\"a\" = (")}).err + "",
                        "b.dmm:1:8: Die Datei");
    }

    void thePublishedSchemaIsCurrent() {
        QVERIFY(cli({"schema"}).out == require(readFile(sourcePath("docs/bulkhead.schema.json"))));
    }

    void inspectGivesCamerasAndAmbience() {
        const QJsonValue tiles = cli({"inspect", sourcePath("resources/demo.bulkhead"), "--at", "11,7,1",
                                      "--at", "30,23,1", "--json"})
                                     .json()["tiles"];
        QVERIFY(tiles[0]["seen_by_camera"] == true && tiles[1]["seen_by_camera"] == false);
        QVERIFY(tiles[0]["ambience"][0]["name"] == "holy" && tiles[0]["ambience"][0]["priority"] == 3);
        VERIFY_NEAR(tiles[0]["ambience"][0]["probability"].toDouble(), 0.9, 1e-12);
    }

    void renderDrawsAMomentOfAScenario() {
        const Scratch folder;
        const auto greenAt = [&](const char* time) {
            const Finished finished =
                cli({"render", casePath("airlock-vent.toml"), "--output", folder.path("p.png"), "--overlay",
                     "pressure", "--time", time, "--scale", "64"});
            return finished.status == 0 && finished.err.empty()
                       ? qGreen(QImage(folder.path("p.png").c_str()).pixel(96, 96))
                       : -1;
        };
        QVERIFY(greenAt("0") > 130);
        VERIFY_NEAR(greenAt("60"), 25, 25);
    }

    void runWritesCsvAndEvents() {
        const Scratch folder;
        const Finished finished = cli({"run", casePath("airlock-vent.toml"), "--csv", folder.path("a.csv"),
                                       "--events", folder.path("a.jsonl"), "--json", "--threads", "1"});
        QCOMPARE(finished.status, 0);
        const QJsonValue scenario = finished.json()["scenarios"][0];
        QCOMPARE(scenario["name"], "airlock-vent");
        QCOMPARE(scenario["passed"], true);
        QCOMPARE(cli({"run", casePath("airlock-vent.toml"), "--json", "--threads", "2"})
                     .json()["scenarios"][0]["state_hash"],
                 scenario["state_hash"]);

        const QStringList rows = QString(folder.read("a.csv").c_str()).trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 181);
        QCOMPARE(rows[0], "time_s,airlock.pressure_kpa,airlock.temperature_k,airlock.moles,airlock.energy_j");
        QCOMPARE(rows[2].section(',', 0, 0), "0.5");
        VERIFY_NEAR(rows[1].section(',', 3, 3).toDouble(), 6 * 3.2 * (21.5396 + 81.0301), 1e-3);
        QCOMPARE(folder.read("a.jsonl"),
                 "{\"time_s\":0.0,\"kind\":\"action\",\"name\":\"place\",\"at\":[4,2,1]}\n");
    }

    void tablesSetsTheArticlesFiguresBesideRealRuns() {
        const Finished finished = cli({"tables", "--json"});
        QCOMPARE(finished.status, 0);
        QCOMPARE(finished.json()["rows"].toArray().size(), 10);
        QCOMPARE(finished.json()["rows"][0]["figures"][0]["article_s"], 28);
        VERIFY_CONTAINS(cli({"tables"}).out, "(825)");
    }

    void theReferencePageIsCurrent() {
        QCOMPARE(cli({"reference"}).out, require(readFile(sourcePath("docs/reference.md"))));
    }

    void runTellsAFailureFromBadInputAndGoesOn() {
        const Scratch folder;
        const std::string text = replaced(require(readFile(casePath("airlock-vent.toml"))), "airlock.dmm",
                                          casePath("airlock.dmm"));
        const Finished failed = cli({"run", folder.write("slow.toml", replaced(text, "by = 30", "by = 5"))});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.out, "failed  airlock.pressure_kpa < 10 by 5 s: 83.3");

        const Finished mixed =
            cli({"run", folder.write("bad.toml", "levle = 1"), casePath("airlock-vent.toml"), "--json"});
        QCOMPARE(mixed.status, 2);
        QCOMPARE(mixed.json()["scenarios"][0]["passed"], false);
        QCOMPARE(mixed.json()["scenarios"][1]["passed"], true);
    }
};

SUITE(CliTest);
#include "cli_test.moc"
