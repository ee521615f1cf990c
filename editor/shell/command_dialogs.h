#pragma once

#include <QMainWindow>

namespace bulkhead {

/// Finds a command by any words of its name, and runs it.
void showCommandPalette(QMainWindow& window);
/// Lists every command, and lets users change its keys.
void showShortcuts(QMainWindow& window);

}  // namespace bulkhead
