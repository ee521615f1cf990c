#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// PROGRAM SUITE [Qt Test's own arguments]
int main(int argc, char** argv) {
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        fmt::print(stderr, "Name one of these suites:\n");
        for (const auto& [name, make] : suites()) fmt::print(stderr, "  {}\n", name);
        return 2;
    }
    // Tests see neither the user's settings nor a display.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application(argc, argv);
    Application::setOrganizationName("bulkhead");
    const std::unique_ptr<QObject> tests(suite->second());
    return QTest::qExec(tests.get(), argc - 1, argv + 1);
}
