
#include "tests/simcore/formats/tiled_samples.h"
#include "tests/support/programs.h"

class RealFilesTest : public QObject {
    Q_OBJECT

private slots:
    void filesAsPeopleSaveThemGiveTheSameResults() {
        const Scratch folder;
        // A decimal comma, where the system has what it takes to make that locale.
        std::filesystem::create_directory(folder.path("locales"));
        runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.path("locales/de_DE.UTF-8")});
        const QMap<QString, QString> german{{"LOCPATH", folder.path("locales").c_str()},
                                            {"LC_ALL", "de_DE.UTF-8"}};
        const std::string room = folder.write("room.tmx", replaced(tiledRoom, "x=\"20\"", "x=\"20.5\""));
        const std::string scenario =
            "level = \"LEVEL\"\nduration = 2.5\n[[probe]]\nname = \"a\"\nroom = [2, 1, 1]\n[[event]]\ntime = "
            "0.5\naction = \"breach\"\nat = [2, 2, 1]\n";
        for (const std::string extension : {".tmx", ".tmj", ".bulkhead", ".dmm"}) {
            const std::string clean = folder.path("clean" + extension);
            QCOMPARE(cli({"convert", extension == ".dmm" ? casePath("airlock.dmm") : room, clean}).status, 0);
            const std::string odd =
                "Mes données é 地図/Salle 1" + QString(extension.c_str()).toUpper().toStdString();
            const auto asOnWindows = [](const std::string& text) {
                return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n");
            };
            folder.write(odd, asOnWindows(folder.read("clean" + extension)));
            const auto resultsOf = [&](const std::string& level, const std::string& test,
                                       const QMap<QString, QString>& settings) {
                std::string all;
                for (const Names& arguments : {Names{"info", "--json", level},
                                               {"inspect", "--json", "--at", "2,1,1", level},
                                               {"diff", "--json", clean, level},
                                               {"run", test, "--csv", folder.path("out.csv")}}) {
                    const Finished done = runProgram(BULKHEAD_CLI, arguments, settings);
                    all += fmt::format("{} {}\n", done.status,
                                       arguments[0] == "run" ? folder.read("out.csv") : done.out);
                }
                return all;
            };
            const std::string text =
                extension == ".dmm" ? replaced(replaced(scenario, "2, 2, 1", "1, 2, 1"), "2, 1, 1", "2, 2, 1")
                                    : scenario;
            const std::string expected = resultsOf(
                clean, folder.write("clean.toml", replaced(text, "LEVEL", "clean" + extension)), {});
            VERIFY_CONTAINS(expected, "0 time_s,a.pressure_kpa");
            QCOMPARE(
                resultsOf(folder.path(odd),
                          folder.write("Épreuve 1.TOML", asOnWindows(replaced(text, "LEVEL", odd))), german),
                expected);
        }
    }
};

SUITE(RealFilesTest);

#include "real_files_test.moc"
