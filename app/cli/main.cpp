#include "app/cli/command.h"
#include "app/cli/help.h"
#include "app/cli/pictures.h"
#include "editor/document/resources.h"

namespace bulkhead::cli {
namespace {

Status runWith(const Command& command, const QStringList& arguments) {
    const QList<QCommandLineOption> options = command.options + commonOptions();
    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(arguments)) fail(Message("{0}", parser.errorText().toStdString()));
    if (parser.isSet("help")) {
        fmt::print("{}", help(command));
        return Status::Fine;
    }
    const qsizetype given = parser.positionalArguments().size();
    if (given < command.files.size() ||
        (given > command.files.size() && !command.files.join(' ').endsWith("..."))) {
        fail(Message("Usage: bulkhead-cli {0} [options] {1}", command.name,
                     command.files.join(' ').toStdString()));
    }
    const Call call(parser, require(userLibrary()));
    const Status status = command.run(call);
    if (std::fflush(stdout) != 0) fail(Message("Cannot write to standard output."));
    // Freeing a station piece by piece would add a tenth to the time of a short command.
    std::exit(static_cast<int>(status));
}

Status dispatch(const QStringList& arguments) {
    const QString language = qEnvironmentVariable("BULKHEAD_LANGUAGE");
    const auto application = language.isEmpty() ? nullptr : offscreenApplication();
    useLanguage(language);
    const std::vector commands{infoCommand(),  checkCommand(),  inspectCommand(),   convertCommand(),
                               diffCommand(),  renderCommand(), runCommand(),       scheduleCommand(),
                               tempoCommand(), tablesCommand(), referenceCommand(), schemaCommand()};
    if (arguments.isEmpty()) fail(Message("{0}", overview(commands)));
    const std::string name = arguments.first().toStdString();
    if (name == "--help" || name == "-h" || name == "help") {
        fmt::print("{}", overview(commands));
        return Status::Fine;
    }
    if (name == "--man") {
        fmt::print("{}", manPage(commands));
        return Status::Fine;
    }
    if (name == "--version") {
        fmt::print("bulkhead-cli {}\n", BULKHEAD_VERSION);
        return Status::Fine;
    }
    Names names;
    for (const Command& command : commands) {
        if (name == command.name) return runWith(command, arguments);
        names.emplace_back(command.name);
    }
    fail(unknownName("command", name, names));
}

}  // namespace
}  // namespace bulkhead::cli

int main(int argc, char** argv) {
    using bulkhead::cli::Status;
    QStringList arguments;
    for (int i = 1; i < argc; ++i) arguments << QString::fromLocal8Bit(argv[i]);
    const auto status = simcore::attempt("", [&] { return bulkhead::cli::dispatch(arguments); });
    if (!status) bulkhead::cli::complain(status.error().text(bulkhead::translated));
    return static_cast<int>(status.value_or(Status::BadInput));
}
