#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QThread>
#include <malloc.h>

#include "tests/bench/window.h"

namespace {

using Kind = bulkhead::Paint::Kind;

/// The second argument says whether the world is playing.
void brushToPixels(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Bench window(state);
    if (state.range(1) != 0) window.run("play");
    Bench::settle();
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        const Cell cell{90 + step % 50, 108 + step / 50 * 2, 0};
        if (step % 50 == 0)
            window.choose(step % 100 == 0 ? Kind::Tile : Kind::Object, step % 100 == 0 ? "rock" : "crate");
        window.time("brush", [&] {
            window.mouse(step % 50 == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove, cell);
        });
        if (++step % 50 == 0) window.mouse(QEvent::MouseButtonRelease, cell);
        // A hand crosses about sixty tiles a second.
        QThread::msleep(12);
        QCoreApplication::processEvents();
    }
}
BENCHMARK(brushToPixels)->ArgsProduct({{0, 1}, {0, 1}})->Iterations(500)->UseRealTime();

/// From the end of a stroke of walls until the findings, and the overlay of ambience, are on screen.
void strokeToFindings(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Bench window(state);
    window.run("overlay_ambience");
    window.choose(Kind::Tile, "wall");
    const auto catchUp = [&] {
        while (!window.editor().surveying().isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    catchUp();
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        const Cell from{85 + step % 5 * 12, 106 + step / 5, 0};
        ++step;
        window.mouse(QEvent::MouseButtonPress, from);
        window.time("current", [&] {
            window.mouse(QEvent::MouseMove, from + Cell{10, 0, 0});
            window.mouse(QEvent::MouseButtonRelease, from + Cell{10, 0, 0});
            catchUp();
        });
    }
}
BENCHMARK(strokeToFindings)->Arg(0)->Arg(1)->Iterations(100)->UseRealTime();

void largeEdits(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Bench window(state);
    const auto timeWithUndo = [&](const std::string& name, const std::function<void()>& edit) {
        window.time(name, edit);
        Bench::settle();
        window.time(name + "_undo", [&] { window.run("undo"); });
        Bench::settle();
    };
    for ([[maybe_unused]] auto round : state) {
        window.choose(Kind::Tile, "wood");
        window.run("bucket");
        timeWithUndo("fill", [&] { window.click({115, 120, 0}, Qt::ShiftModifier); });
        timeWithUndo("flood", [&] { window.click({0, 0, 0}); });
        window.editor().select({.tiles = CellSet::rectangle({60, 70, 0}, {159, 169, 0})});
        window.time("copy", [&] { window.run("copy"); });
        window.run("brush");
        window.run("paste");
        timeWithUndo("paste", [&] { window.click({120, 125, 0}); });
    }
}
BENCHMARK(largeEdits)->Arg(0)->Arg(1)->Iterations(5)->UseRealTime();

void search(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    Bench window(state);
    window.run("find");
    const std::array<std::pair<const char*, const char*>, 4> queries{
        {{"Type", "e"}, {"Trait", "station"}, {"Name", "door"}, {"Field", "facing = south"}}};
    auto* line = window.findChild<QLineEdit*>("find_text");
    for ([[maybe_unused]] auto round : state) {
        for (const auto& query : queries) {
            line->clear();
            window.findChild<QComboBox*>("find_by")->setCurrentText(query.first);
            window.time(query.first, [&] { line->setText(query.second); });
        }
    }
}
BENCHMARK(search)->Arg(0)->Arg(1)->Iterations(9)->UseRealTime();

/// The heap that the history holds for a step that changes a square of that side.
void undoMemory(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    bulkhead::Document document(
        {state.range(0) == 0 ? station("tg2025_MetaStation") : largeLevel({1024, 1024, 4}, 200'000)});
    const bulkhead::Reach reach(document.level(), document.roles());
    const auto measure = [&](const std::string& name, Kind kind, std::array<const char*, 2> types, int side) {
        constexpr int steps = 40;
        const std::size_t before = mallinfo2().uordblks;
        for (int step = 0; step < steps; ++step) {
            const Cell corner = side > 1 ? Cell() : Cell{80 + step, 120, 0};
            const CellSet cells = CellSet::rectangle(corner, corner + Cell{side - 1, side - 1, 0});
            document.edit("", [&](Level& level) {
                bulkhead::Paint{kind, {.type = types[step % 2]}}.apply(level, reach, cells);
            });
        }
        state.counters[name + "_kB"] = static_cast<double>(mallinfo2().uordblks - before) / steps / 1000;
    };
    for ([[maybe_unused]] auto round : state) {
        measure("tile", Kind::Tile, {"wood", "grass"}, 1);
        measure("object", Kind::Object, {"crate", "bed"}, 1);
        measure("80x80", Kind::Tile, {"wood", "grass"}, 80);
        measure("240x240", Kind::Tile, {"rock", "carpet"}, 240);
    }
}
BENCHMARK(undoMemory)->Arg(0)->Arg(1)->Iterations(1);

}  // namespace
