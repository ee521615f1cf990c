#include <QProcess>
#include <QTemporaryDir>
#include <fstream>

#include "tests/bench/bench.h"
#include "tests/bench/large_tmx.h"

namespace {

/// Opens and saves with each program in turn. GNU time gives the peak of memory.
void convertBesideTiled(benchmark::State& state, int side, int objects, bool isPacked,
                        const QString& suffix = "tmx") {
    const QTemporaryDir folder;
    const QString input = folder.filePath("in." + suffix);
    const QString output = folder.filePath("out." + suffix);
    std::ofstream(folder.filePath("in.tmx").toStdString()) << largeTmx(side, objects, isPacked);
    if (suffix != "tmx") QProcess::execute(BULKHEAD_CLI, {"convert", folder.filePath("in.tmx"), input});
    std::map<std::string, std::vector<double>> figures;
    const auto run = [&](const std::string& name, const QStringList& command) {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "QT_QPA_PLATFORM=offscreen");
        figures[name + "_ms"].push_back(1e3 * secondsFor([&] {
                                            process.start("time", QStringList{"-f", "%M"} + command);
                                            if (!process.waitForFinished(-1) || process.exitCode() != 0)
                                                state.SkipWithError("It needs the packages tiled and time");
                                        }));
        figures[name + "_MB"].push_back(
            QString(process.readAllStandardError()).trimmed().section('\n', -1).toDouble() / 1024);
    };
    for ([[maybe_unused]] auto round : state) {
        run("bulkhead", {BULKHEAD_CLI, "convert", input, output});
        run("tiled", {"tiled", "--export-map", suffix == "tmx" ? "tmx" : "json", input, output});
    }
    for (const auto& [name, values] : figures) state.counters[name] = percentile(values, 0.5);
}
BENCHMARK_CAPTURE(convertBesideTiled, csv, 1024, 100'000, false)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, zlib, 1024, 100'000, true)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, json, 1024, 100'000, false, "tmj")->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, tenth, 324, 10'000, false)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, tenfold, 3238, 1'000'000, false)->Iterations(1)->UseRealTime();

}  // namespace
