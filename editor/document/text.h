#pragma once

#include <QString>
#include <filesystem>

#include "editor/document/language.h"
#include "simcore/level/roles.h"

namespace bulkhead {

// The editor is written in simcore's terms throughout.
using namespace simcore;  // NOLINT(google-build-using-namespace)

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString toQt(const Message& message) {
    return toQt(message.text(translated));
}
inline QString toQt(const Error& error) {
    return toQt(error.text(translated));
}
/// For a label, help or unit that simcore or a catalogue gives.
inline QString localText(const std::string& english) {
    return toQt(translated(english));
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdString();
}

inline QString labelOf(const CatalogueEntry& entry) {
    return entry.label.empty() ? toQt(entry.name) : localText(entry.label);
}
inline QString labelOf(const FieldInfo& field) {
    return field.label.empty() ? toQt(field.name) : localText(field.label);
}

/// The catalogue's label for a thing, or the end of its path where that says more.
QString labelOf(const Thing& thing, const Role& role);

/// About four digits, with no exponent.
QString amountText(double amount);
/// In the unit that suits it, such as "101.3 kPa" or "12 Pa".
QString pressureText(double kilopascals);
QString temperatureText(double kelvin);
/// As "1:05.5".
QString clockText(double seconds);

/// For tooltips, which would otherwise read users' text as HTML.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

}  // namespace bulkhead
