#include "app/cli/help.h"

namespace bulkhead::cli {

namespace {

std::string spellingOf(const QCommandLineOption& option) {
    return ("--" + option.names().last() + ' ' + option.valueName()).trimmed().toStdString();
}

std::string roff(const std::string& text) {
    return "\\&" + toQt(text).replace('-', "\\-").toStdString() + '\n';
}

std::string roffOptions(const QList<QCommandLineOption>& options) {
    std::string text;
    for (const QCommandLineOption& option : options)
        text += ".TP\n.B " + roff(spellingOf(option)) + roff(option.description().toStdString());
    return text;
}

std::string notes() {
    return fmt::format(
        "{}\n{}\n{}\n",
        say("A LEVEL is a .bulkhead, .dmm, .tmx, .tmj or MIDI file; a SCENARIO is a .toml file."),
        say(R"("bulkhead-cli COMMAND --help" lists a command's options.)"),
        say("Exit status: 0 fine, 1 a check found an error or an expectation failed, 2 bad input or usage."));
}

}  // namespace

QList<QCommandLineOption> commonOptions() {
    return {{"profile", "Read SS13 paths with this profile: a name, or a .toml file.", "NAME"},
            {"json", "Print one JSON document."},
            {{"h", "help"}, "Show this help."}};
}

std::string overview(const std::vector<Command>& commands) {
    std::string text =
        say("Usage: bulkhead-cli {0} [options] {1}", "COMMAND", "FILE...") + "\n\n" + say("Commands:") + '\n';
    for (const Command& command : commands)
        text += fmt::format("  {:<10} {}\n", command.name, translated(command.summary));
    return text + '\n' + notes();
}

std::string help(const Command& command) {
    std::string text = fmt::format(
        "{}\n{}\n\n{}\n",
        say("Usage: bulkhead-cli {0} [options] {1}", command.name, command.files.join(' ').toStdString()),
        translated(command.summary), say("Options:"));
    for (const QCommandLineOption& option : command.options + commonOptions())
        text +=
            fmt::format("  {:<18} {}\n", spellingOf(option), translated(option.description().toStdString()));
    return text;
}

std::string manPage(const std::vector<Command>& commands) {
    std::string text =
        ".TH BULKHEAD-CLI 1\n.SH NAME\nbulkhead-cli \\- check, convert, draw and simulate levels with no "
        "display\n"
        ".SH SYNOPSIS\n.B bulkhead-cli\n.I COMMAND\n[options]\n.IR FILE ...\n.SH DESCRIPTION\n" +
        roff(notes()) + ".SH OPTIONS\n" + roffOptions(commonOptions()) + ".SH COMMANDS\n";
    for (const Command& command : commands)
        text += ".SS " + roff(command.name + (' ' + command.files.join(' ')).toStdString()) +
                roff(command.summary) + roffOptions(command.options);
    return text +
           ".SH ENVIRONMENT\n.TP\n.B BULKHEAD_LANGUAGE\nOne of de, ru and ja, for text that is meant for "
           "people.\n.SH SEE ALSO\n.BR bulkhead (1),\n.I /usr/share/doc/bulkhead/docs/command-line.md\n";
}

}  // namespace bulkhead::cli
