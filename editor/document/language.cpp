#include "editor/document/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <memory>

namespace bulkhead {

namespace {

/// All of the editor's text has one context, so that a word is translated once and may move between classes.
class OwnTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int count) const override {
        const bool isSimulation = std::string_view(context) == "Simulation";
        return QTranslator::translate(isSimulation ? context : "Editor", source, nullptr, count);
    }
};

struct Translators {
    OwnTranslator own;
    /// For the buttons and dialogs that Qt brings.
    QTranslator qt;
};

std::unique_ptr<Translators>& installed() {
    static std::unique_ptr<Translators> translators;
    return translators;
}

}  // namespace

QList<Language> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"ru", "Русский"}, {"ja", "日本語"}};
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (std::ranges::contains(languages(), wanted.left(2), &Language::code)) return wanted.left(2);
    }
    return "en";
}

void useLanguage(const QString& code) {
    // A translator takes itself out of the application when it goes.
    auto& translators = installed() = std::make_unique<Translators>();
    if (!translators->own.load(":/i18n/bulkhead_" + code)) {
        translators.reset();
        return;
    }
    if (!QCoreApplication::instance()) return;
    QCoreApplication::installTranslator(&translators->own);
    // The last is asked first.
    if (translators->qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&translators->qt);
}

std::string translated(const std::string& english) {
    if (!installed() || english.empty()) return english;
    const QString text = installed()->own.translate("Simulation", english.c_str(), nullptr, -1);
    return text.isEmpty() ? english : text.toStdString();
}

}  // namespace bulkhead
