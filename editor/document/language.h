#pragma once

#include <QStringList>

namespace bulkhead {

struct Language {
    QString code;
    /// In that language.
    QString name;
};

/// English first.
QList<Language> languages();
/// The first of the system's that there is a translation for, or English.
QString systemLanguage();
/// For all text that is made afterwards. Call it before any other thread starts.
void useLanguage(const QString& code);

/// For text from simcore, and the labels and help of fields and catalogue entries. What has no translation,
/// such as a user's own label, comes back as it is.
std::string translated(const std::string& english);

}  // namespace bulkhead
