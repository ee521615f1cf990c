#include <QApplication>
#include <ctime>
#include <ranges>

#include "editor/widgets/commands.h"
#include "simcore/formats/tiled.h"
#include "tests/bench/large_tmx.h"
#include "tests/bench/window.h"

namespace {

/// Of this thread alone, which a busy machine does not add to.
double ownSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The longest that a timer is kept waiting, by the input or by what follows it: frames, findings, the
/// minimap.
double longestHoldAfter(const std::function<void()>& input) {
    double longest = 0;
    double lastBeat = ownSeconds();
    const auto beat = [&] {
        const double now = ownSeconds();
        longest = std::max(longest, now - std::exchange(lastBeat, now));
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout(beat);
    heart.start(1);
    input();
    // The frame that shows it counts as a part of it.
    QCoreApplication::sendPostedEvents();
    QEventLoop loop;
    QTimer::singleShot(150, &loop, &QEventLoop::quit);
    loop.exec();
    beat();
    return longest;
}

Level levelToHold(std::int64_t which) {
    if (const QString own = qEnvironmentVariable("BULKHEAD_LEVEL"); !own.isEmpty())
        return require(loadLevel(own.toStdString(), library())).level;
    if (which == 0) return station("tg2025_MetaStation");
    if (which == 1) return largeLevel({1024, 1024, 4}, 200'000);
    return require(readTiled(largeTmx(1024, 100'000, true), "large.tmx", library()));
}

/// Runs every command with the whole deck in view, and lists those that hold the window longest.
void longestHolds(benchmark::State& state) {
    if (!hasCorpus(state)) return;
    const Level level = levelToHold(state.range(0));
    Bench window(state, Level::blank({8, 8, 1}, library().catalogue));
    QTimer closer;
    QObject::connect(&closer, &QTimer::timeout, [] {
        if (QWidget* dialog = QApplication::activeModalWidget()) dialog->close();
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    });
    closer.start(5);
    std::multimap<double, std::string, std::greater<>> holds;
    const auto time = [&](const std::string& name, const std::function<void()>& input) {
        holds.emplace(1e3 * longestHoldAfter(input), name);
    };
    for ([[maybe_unused]] auto round : state) {
        time("show", [&] { window.editor().add({level}, {}); });
        Bench::settle();
        const QStringList skipped{"quit", "close", "demo", "suggest_cameras", "light_theme"};
        for (QAction* command : bulkhead::commandsOf(window)) {
            if (skipped.contains(command->objectName()) || command->objectName().startsWith("language_"))
                continue;
            const std::string name = command->objectName().toStdString();
            time(name, [&] { command->trigger(); });
            time("undo " + name, [&] { window.editor().document().history().setIndex(0); });
            window.editor().select({});
            window.editor().setOverlay({});
            window.editor().setDeck(0);
            window.run("workspace_map");
            window.view().fit();
            QCoreApplication::processEvents();
        }
    }
    std::string label;
    for (const auto& [milliseconds, name] : holds | std::views::take(12))
        label += fmt::format("{} {:.0f}, ", name, milliseconds);
    state.SetLabel(label);
    state.counters["over_100_ms"] = static_cast<double>(std::distance(holds.begin(), holds.lower_bound(100)));
    state.counters["of"] = static_cast<double>(holds.size());
}
BENCHMARK(longestHolds)->DenseRange(0, 2)->Iterations(1);

}  // namespace
