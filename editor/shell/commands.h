#pragma once

#include <QAction>
#include <QMenu>
#include <functional>

namespace bulkhead {

struct Command {
    /// Names it in tests and settings.
    QString id;
    QString text;
    QKeySequence shortcut{};
    QString icon{};
};

/// Makes an action, puts it in a menu, and gives it a tooltip that shows its shortcut.
QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run);

}  // namespace bulkhead
