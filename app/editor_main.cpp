#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include "editor/document/resources.h"
#include "editor/shell/main_window.h"
#include "editor/shell/theme.h"
#include "simcore/world/standard_library.h"

int main(int argc, char** argv) {
    using namespace bulkhead;  // NOLINT(google-build-using-namespace)
    QCoreApplication::setApplicationName("bulkhead");
    QCoreApplication::setOrganizationName("bulkhead");
    QCoreApplication::setApplicationVersion(BULKHEAD_VERSION);

    const QString language =
        qEnvironmentVariable("BULKHEAD_LANGUAGE", QSettings().value("language", systemLanguage()).toString());

    // The arguments are read before a window system is needed, so that --help works without one.
    QCommandLineParser parser;
    {
        const QCoreApplication console(argc, argv);
        useLanguage(language);
        parser.setApplicationDescription(
            QObject::tr("A level editor for tile-based station games, with the simulation inside it."));
        parser.addHelpOption();
        parser.addVersionOption();
        parser.addOption(
            {"profile", QObject::tr("Read SS13 paths with this profile: a name, or a .toml file."), "NAME"});
        parser.addPositionalArgument("FILE",
                                     QObject::tr("A .bulkhead, .dmm, .tmx or .tmj level, or a .toml "
                                                 "scenario. With none, the demo station opens."),
                                     "[FILE...]");
        if (!parser.parse(QCoreApplication::arguments())) {
            fmt::print(stderr, "{}\n", parser.errorText().toStdString());
            return 2;
        }
        parser.process(console);
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Bulkhead");
    useLanguage(language);
    QApplication::setDesktopFileName("bulkhead");
    applyTheme(QSettings().value("light_theme").toBool() ? Theme::Light : Theme::Dark);
    const Result<Library> library = userLibrary();
    MainWindow window(library ? *library : standardLibrary());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!library)
            window.files().complain(QObject::tr("Your own profiles were not loaded."), library.error());
        window.recovery().offer(&window);
        if (parser.positionalArguments().isEmpty() && window.editor().count() == 1 &&
            QSettings().value("welcome", true).toBool())
            window.showWelcome();
        for (const QString& path : parser.positionalArguments())
            window.files().open(path, parser.value("profile"));
    });
    return QApplication::exec();
}
