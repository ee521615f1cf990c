#include <QProcess>
#include <QTemporaryDir>
#include <fmt/ranges.h>
#include <fstream>

#include "simcore/base/files.h"
#include "tests/bench/bench.h"

namespace {

/// Two layers of patchy tiles, and tile objects and rectangles with a name, a class and a property.
std::string largeTmx(int side, int objects, bool isPacked) {
    std::mt19937 random(4);
    std::string text = fmt::format(
        "<map version='1.8' orientation='orthogonal' width='{0}' height='{0}' tilewidth='32' tileheight='32' "
        "nextobjectid='{1}'>\n"
        "<tileset firstgid='1' name='set' tilewidth='32' tileheight='32' tilecount='256' columns='16'><image "
        "source='set.png' width='512' height='512'/></tileset>\n",
        side, objects + 1);
    for (const int layer : {1, 2}) {
        std::vector<std::uint32_t> tiles(static_cast<std::size_t>(side) * side);
        for (std::size_t i = 1; i < tiles.size(); ++i)
            tiles[i] = random() % 4 != 0 ? tiles[i - 1] : random() % 257 * (random() % layer == 0 ? 1 : 0);
        const std::string data =
            isPacked ? qCompress(reinterpret_cast<const uchar*>(tiles.data()), std::ssize(tiles) * 4)
                           .mid(4)
                           .toBase64()
                           .toStdString()
                     : fmt::to_string(fmt::join(tiles, ","));
        text += fmt::format(
            "<layer id='{0}' name='L{0}' width='{1}' height='{1}'><data {2}>{3}</data></layer>\n", layer,
            side, isPacked ? "encoding='base64' compression='zlib'" : "encoding='csv'", data);
    }
    text += "<objectgroup id='3' name='Objects'>\n";
    for (int id = 1; id <= objects; ++id) {
        const auto place = [&] { return static_cast<double>(random() % (side * 128UL)) / 4; };
        text += fmt::format(
            "<object id='{0}' name='o{0}' type='thing' {1} x='{2}' y='{3}' width='32' "
            "height='32'><properties><property name='hp' type='int' value='{4}'/></properties></object>\n",
            id, id % 2 == 0 ? fmt::format("gid='{}'", 1 + id % 256) : "", place(), place(), id % 50);
    }
    return text + "</objectgroup>\n</map>\n";
}

/// Opens and saves with each program in turn. GNU time gives the peak of memory.
void convertBesideTiled(benchmark::State& state, int side, int objects, bool isPacked) {
    const QTemporaryDir folder;
    const QString input = folder.filePath("in.tmx");
    const QString output = folder.filePath("out.tmx");
    std::ofstream(input.toStdString()) << largeTmx(side, objects, isPacked);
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
        run("tiled", {"tiled", "--export-map", "tmx", input, output});
    }
    for (const auto& [name, values] : figures) state.counters[name] = percentile(values, 0.5);
}
BENCHMARK_CAPTURE(convertBesideTiled, csv, 1024, 100'000, false)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, zlib, 1024, 100'000, true)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, tenth, 324, 10'000, false)->Iterations(5)->UseRealTime();
BENCHMARK_CAPTURE(convertBesideTiled, tenfold, 3238, 1'000'000, false)->Iterations(1)->UseRealTime();

}  // namespace
