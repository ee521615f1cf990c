#include "app/cli/command.h"

#include "simcore/base/text.h"
#include "simcore/checks/rules.h"

namespace bulkhead::cli {
namespace {

/// A file's own text must not reach a terminal as control codes.
std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(safe, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, '?');
    return safe;
}

}  // namespace

const LevelFile& Call::level() const {
    if (!level_) level_ = require(loadLevel(toPath(file(0)), library, profile()));
    return *level_;
}

Value Call::option(const FieldInfo& field) const {
    if (!parser.isSet(toQt(field.name))) return field.initial;
    const std::string text = parser.value(toQt(field.name)).toStdString();
    Value value = text;
    if (const auto number = parseNumber<double>(text)) value = *number;
    if (const auto whole = parseNumber<std::int64_t>(text)) value = *whole;
    FieldInfo spelled = field;
    spelled.name = "--" + field.name;
    auto fitting = spelled.check(value);
    if (!fitting) fail(fitting.error());
    return *fitting;
}

int Call::wholeOption(const char* name, int fallback, int min, int max) const {
    const FieldInfo field{.name = name,
                          .min = static_cast<double>(min),
                          .max = static_cast<double>(max),
                          .initial = std::int64_t{fallback}};
    return fromValue<int>(option(field), field);
}

void Call::answer(const Json& json, std::string_view text) const {
    fmt::print("{}", parser.isSet("json") ? dump(json, 2) + '\n' : printable(text));
}

std::string dump(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void complain(std::string_view text) {
    fmt::print(stderr, "{}\n", printable(text));
}

QString Call::output(const char* name, Names inputs) const {
    QString path = parser.value(name);
    if (path == "-") fail(Message("--{0} needs a file. For one that is named -, write ./-", name));
    for (const QString& given : parser.positionalArguments()) inputs.push_back(given.toStdString());
    for (const std::string& input : inputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(toPath(path), input, missing))
            fail(Message("--{0} would overwrite this file, which is being read.", name), {.file = input});
    }
    return path;
}

void warnOfScore(const Level& level, std::string_view file) {
    Repertoire repertoire(level);
    Findings findings;
    checkScore(level, repertoire, findings);
    for (const Finding& finding : findings)
        complain(fmt::format("{}: {}", file, finding.message.text(translated)));
}

}  // namespace bulkhead::cli
