#pragma once

#include <QCommandLineParser>
#include <nlohmann/json.hpp>

#include "editor/document/text.h"
#include "simcore/formats/level_file.h"

namespace bulkhead::cli {

using Json = nlohmann::ordered_json;

enum class Status : std::uint8_t { Fine, Failed, BadInput };

/// One call of a command. Bad input is thrown as a `Failure`.
class Call {
public:
    Call(const QCommandLineParser& parser, Library library) : parser(parser), library(std::move(library)) {}

    QString file(int index) const { return parser.positionalArguments().at(index); }
    std::string profile() const { return parser.value("profile").toStdString(); }
    /// The level that the first file names.
    const LevelFile& level() const;
    /// An option's value, checked against `field`, which has the option's name. Its default if not given.
    Value option(const FieldInfo& field) const;
    int wholeOption(const char* name, int fallback, int min, int max) const;
    /// The path that an option gives. It must not be one of the files that the command reads, or of `inputs`.
    QString output(const char* name, Names inputs = {}) const;

    /// Prints `json` with --json, and otherwise `text`.
    void answer(const Json& json, std::string_view text) const;

    const QCommandLineParser& parser;
    const Library library;

private:
    mutable std::optional<LevelFile> level_;
};

struct Command {
    const char* name;
    const char* summary;
    /// As the help shows them. The last may end in "...".
    QStringList files;
    QList<QCommandLineOption> options;
    Status (*run)(const Call&);
};

Command infoCommand();
Command checkCommand();
Command diffCommand();
Command schemaCommand();
Command inspectCommand();
Command convertCommand();
Command renderCommand();
Command runCommand();
Command scheduleCommand();
Command tempoCommand();
Command tablesCommand();
Command referenceCommand();

inline Json toJson(Cell at) {
    return {at.x, at.y, at.z};
}
/// Bytes that are not UTF-8 become replacement characters.
std::string dump(const Json& json, int indent = -1);
/// Prints to standard error.
/// In the chosen language. What is meant for programs is always English.
template <class... Arguments>
std::string say(const char* pattern, const Arguments&... arguments) {
    return Message(pattern, arguments...).text(translated);
}
void complain(std::string_view text);

/// Of what in a level's score cannot fire or be heard.
void warnOfScore(const Level& level, std::string_view file);

}  // namespace bulkhead::cli
