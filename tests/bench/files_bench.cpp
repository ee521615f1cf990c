#include <QProcess>

#include "simcore/base/files.h"
#include "simcore/formats/native.h"
#include "tests/bench/bench.h"

namespace {

const char* nameFor(Format format) {
    return format == Format::Dmm ? "station.dmm" : "station.bulkhead";
}

void cliOnMetaStation(benchmark::State& state, const char* command) {
    if (!hasCorpus(state)) return;
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        times.push_back(secondsFor([&] {
            QProcess process;
            process.start(BULKHEAD_CLI, {command, metaStationPath().c_str()});
            if (!process.waitForFinished() || process.exitCode() != 0)
                state.SkipWithError("bulkhead-cli failed");
        }));
    }
    state.counters["median_ms"] = 1e3 * percentile(times, 0.5);
}
BENCHMARK_CAPTURE(cliOnMetaStation, info, "info")->Iterations(21)->UseRealTime();
BENCHMARK_CAPTURE(cliOnMetaStation, check, "check")->Iterations(21)->UseRealTime();

void readStation(benchmark::State& state, Format format) {
    if (!hasCorpus(state)) return;
    const std::string bytes =
        require(writeLevel(station("tg2025_MetaStation"), nameFor(format), library())).bytes;
    const auto read = format == Format::Dmm ? readDmm : readNative;
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(read(bytes, "", library(), nullptr));
}
BENCHMARK_CAPTURE(readStation, dmm, Format::Dmm);
BENCHMARK_CAPTURE(readStation, native, Format::Native);

void writeStation(benchmark::State& state, Format format) {
    if (!hasCorpus(state)) return;
    const Level level = station("tg2025_MetaStation");
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(writeLevel(level, nameFor(format), library()));
}
BENCHMARK_CAPTURE(writeStation, dmm, Format::Dmm);
BENCHMARK_CAPTURE(writeStation, native, Format::Native);

}  // namespace
