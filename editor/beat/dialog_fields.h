#pragma once

#include "editor/document/text.h"

namespace bulkhead {

// The plain fields of the score's dialogs, and their answers.

inline FieldInfo choiceField(std::string name, const QString& label, Names choices) {
    const std::string first = choices.empty() ? "" : choices.front();
    return {.name = std::move(name),
            .label = label.toStdString(),
            .choices = std::move(choices),
            .initial = first};
}

inline FieldInfo wholeField(std::string name, const QString& label, int least, int most, int initial) {
    return {.name = std::move(name),
            .label = label.toStdString(),
            .min = static_cast<double>(least),
            .max = static_cast<double>(most),
            .initial = std::int64_t{initial}};
}

inline std::string textIn(const Fields& values, std::string_view name) {
    const auto* text = values.get<std::string>(name);
    return text ? *text : "";
}

inline int wholeIn(const Fields& values, std::string_view name) {
    return static_cast<int>(*values.get<std::int64_t>(name));
}

}  // namespace bulkhead
