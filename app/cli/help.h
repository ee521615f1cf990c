#pragma once

#include "app/cli/command.h"

namespace bulkhead::cli {

/// Those that every command has.
QList<QCommandLineOption> commonOptions();

std::string overview(const std::vector<Command>& commands);
std::string help(const Command& command);
/// In roff.
std::string manPage(const std::vector<Command>& commands);

}  // namespace bulkhead::cli
