#pragma once

#include <QMainWindow>

#include "editor/shell/files.h"

namespace bulkhead {

/// Where to start: the demo, recent files and the examples. Its buttons run the commands of `window`.
QWidget* makeWelcomePage(Files& files, QMainWindow& window);

}  // namespace bulkhead
