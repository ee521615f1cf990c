#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <functional>

namespace bulkhead {

struct Command {
    /// Names it in tests and settings.
    QString id;
    QString text;
    QKeySequence shortcut{};
    QString icon{};
    QKeySequence otherShortcut{};
};

/// Makes an action, puts it in a menu, and gives it a tooltip that shows its shortcut.
QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run);

/// Without the mark of its key, or dots.
QString withoutMarks(QString text);

/// All that `addCommand` has made for a window, in the order of its menus.
QList<QAction*> commandsOf(const QMainWindow& window);
/// Such as "Edit: Paste in Place".
QString fullName(const QAction& command);
/// The manual's page of the commands that have keys, as Markdown.
QString shortcutsPage(const QMainWindow& window);

/// Remembers it for later runs.
void setShortcut(QAction& command, const QKeySequence& keys);
void resetShortcut(QAction& command);

}  // namespace bulkhead
