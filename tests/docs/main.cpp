#include <QSignalSpy>

#include "editor/document/storage.h"
#include "editor/widgets/commands.h"
#include "tests/support/window.h"

// Writes the manual's screenshots and its page of shortcuts into a folder, from the real window.

namespace {

void shoot(TestWindow& window, const QString& path) {
    QTest::qWait(300);
    window.view().fit();
    QTest::qWait(1200);
    window.grab().save(path);
}

void waitForSeek(TestWindow& window) {
    QSignalSpy(&window.playback(), &Playback::arrived).wait(60'000);
}

void seekTo(TestWindow& window, double seconds) {
    window.editor().goTo(seconds, std::nullopt);
    waitForSeek(window);
}

void writeInto(const QDir& folder) {
    TestWindow window;
    require(saveBytes(folder.filePath("shortcuts.md"), shortcutsPage(window).toStdString()));
    window.resize(1366, 768);
    window.click({14, 22, 0});
    window.editor().setOverlay({Overlay::find("pressure")});
    auto* graph = window.findChild<QDockWidget*>("graph_dock");
    bringUp(graph);
    window.resizeDocks({graph}, {190}, Qt::Vertical);
    seekTo(window, 31);
    shoot(window, folder.filePath("editor.png"));

    window.editor().setOverlay({});
    window.editor().select({});
    window.run("workspace_beat");
    seekTo(window, 17.2);
    shoot(window, folder.filePath("beat.png"));

    window.files().open(sourcePath("resources/examples/demo-airlock.toml").c_str());
    waitForSeek(window);
    shoot(window, folder.filePath("test.png"));
}

}  // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("bulkhead");
    applyTheme(Theme::Dark);
    const Result<> result = attempt("", [&] { writeInto(QDir(QApplication::arguments().value(1, "docs"))); });
    if (!result) fmt::print(stderr, "{}\n", result.error().text());
    return result ? 0 : 1;
}
