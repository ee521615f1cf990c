#pragma once

#include <QApplication>
#include <QMouseEvent>

#include "editor/shell/main_window.h"
#include "tests/bench/bench.h"

/// The whole window at 1920 x 1080.
class Bench : public bulkhead::MainWindow {
public:
    Bench(benchmark::State& state, const Level& level) : MainWindow(library()), state_(state) {
        editor().add({level}, {});
        resize(1920, 1080);
        show();
        run("workspace_map");
    }

    /// On MetaStation or on the large level.
    explicit Bench(benchmark::State& state)
        : Bench(state,
                state.range(0) == 0 ? station("tg2025_MetaStation") : largeLevel({1024, 1024, 4}, 200'000)) {
        view().zoomTo(16, {});
        view().centreOn({115, 120, 0});
        settle();
        state.SetLabel(state.range(0) == 0 ? "MetaStation" : "1024 x 1024 x 4");
    }

    ~Bench() override {
        for (const auto& [name, times] : times_) {
            state_.counters[name + "_ms"] = 1e3 * percentile(times, 0.5);
            if (times.size() >= 100) state_.counters[name + "_p99_ms"] = 1e3 * percentile(times, 0.99);
        }
    }

    /// From the input to the finished window.
    void time(const std::string& name, const std::function<void()>& input) {
        times_[name].push_back(secondsFor([&] {
            input();
            QCoreApplication::processEvents();
        }));
    }

    /// Lets the world and the checks catch up.
    static void settle() {
        QEventLoop loop;
        QTimer::singleShot(1200, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void run(const char* command) { findChild<QAction*>(command)->trigger(); }
    void choose(bulkhead::Paint::Kind kind, const char* type) {
        editor().choosePaint({kind, {.type = type}});
    }

    void mouse(QEvent::Type type, Cell cell, Qt::KeyboardModifiers modifiers = {}) {
        const QPointF pixel = view().viewport().rectOf(cell).center();
        QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(&view(), &event);
    }
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}) {
        mouse(QEvent::MouseButtonPress, cell, modifiers);
        mouse(QEvent::MouseButtonRelease, cell, modifiers);
    }

private:
    benchmark::State& state_;
    std::map<std::string, std::vector<double>> times_;
};
