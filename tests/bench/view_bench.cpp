#include <QApplication>

#include "editor/map/map_view.h"
#include "tests/bench/bench.h"

namespace {

/// A map view that fills a 1920 x 1080 screen, over a breached station that is playing.
class LiveView {
public:
    explicit LiveView(const char* name) : editor_(library(), {station(name)}), view(editor_) {
        editor_.setOverlay({bulkhead::Overlay::find("pressure")});
        view.resize(1920, 1080);
        view.show();
        editor_.playback().setSpeed(10);
        editor_.playback().poke(breachAt(arrivalsWall));
        while (editor_.playback().time() < 1) QCoreApplication::processEvents();
    }

    /// From the input to the finished window.
    void frame(const std::function<void()>& move) {
        times_.push_back(secondsFor([&] {
            move();
            view.repaint();
        }));
        QCoreApplication::processEvents();
    }

    void report(benchmark::State& state) const {
        state.counters["median_ms"] = 1e3 * percentile(times_, 0.5);
        state.counters["p99_ms"] = 1e3 * percentile(times_, 0.99);
    }

private:
    bulkhead::Editor editor_;
    std::vector<double> times_;

public:
    bulkhead::MapView view;
};

constexpr QPointF screenCentre(960, 540);

/// The argument is pixels a cell.
void panStation(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    LiveView live("tg2025_MetaStation");
    live.view.zoomTo(static_cast<double>(state.range(0)), screenCentre);
    live.view.centreOn({115, 120, 0});
    double angle = 0;
    for ([[maybe_unused]] auto round : state) {
        angle += 0.03;
        live.frame([&] { live.view.panBy(QPointF(std::cos(angle), std::sin(angle)) * 13); });
    }
    live.report(state);
}
BENCHMARK(panStation)
    ->Arg(1)
    ->Arg(3)
    ->Arg(4)
    ->Arg(6)
    ->Arg(8)
    ->Arg(12)
    ->Arg(16)
    ->Arg(32)
    ->Arg(64)
    ->Arg(128)
    ->Iterations(500)
    ->UseRealTime();

/// In and out over the whole range, with a new scale in every frame.
void zoomStation(benchmark::State& state, const char* name) {
    if (!hasCorpus(state)) return;
    LiveView live(name);
    live.view.centreOn({115, 120, 0});
    double phase = 0;
    for ([[maybe_unused]] auto round : state) {
        phase += 0.011;
        live.frame([&] { live.view.zoomTo(std::pow(128, std::abs(std::fmod(phase, 2) - 1)), screenCentre); });
    }
    live.report(state);
}
BENCHMARK_CAPTURE(zoomStation, MetaStation, "tg2025_MetaStation")->Iterations(1000)->UseRealTime();
BENCHMARK_CAPTURE(zoomStation, IceBox, "tg2025_IceBoxStation")->Iterations(1000)->UseRealTime();

}  // namespace
