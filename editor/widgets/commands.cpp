#include "editor/widgets/commands.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

#include "editor/document/text.h"
#include "editor/render/icon.h"

namespace bulkhead {
namespace {

constexpr const char* defaultKeys = "defaultKeys";

QString settingOf(const QAction& command) {
    return "shortcuts/" + command.objectName();
}

void applyShortcuts(QAction& command) {
    const QVariant chosen = QSettings().value(settingOf(command));
    auto keys = chosen.isValid() ? QList{QKeySequence(chosen.toString())}
                                 : command.property(defaultKeys).value<QList<QKeySequence>>();
    keys.removeAll(QKeySequence());
    command.setShortcuts(keys);
}

void collect(const QList<QAction*>& actions, QList<QAction*>& commands) {
    for (QAction* action : actions) {
        if (action->menu()) collect(action->menu()->actions(), commands);
        if (action->property(defaultKeys).isValid()) commands << action;
    }
}

}  // namespace

QString withoutMarks(QString text) {
    // Japanese marks the key in brackets after the text.
    return text.remove(QRegularExpression(R"(\(&.\))")).remove('&').remove(QChar(u'…'));
}

QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run) {
    QAction* action = menu->addAction(command.text);
    action->setObjectName(command.id);
    action->setProperty(defaultKeys, QVariant::fromValue(QList{command.shortcut, command.otherShortcut}));
    applyShortcuts(*action);
    if (!command.icon.isEmpty()) action->setIcon(lineIcon(command.icon));
    QObject::connect(action, &QAction::triggered, menu, run);

    const auto describe = [action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString name = withoutMarks(action->text());
        action->setToolTip("<nobr>" +
                           (keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys)).toHtmlEscaped() +
                           "</nobr>");
    };
    QObject::connect(action, &QAction::changed, action, describe);
    describe();
    return action;
}

QList<QAction*> commandsOf(const QMainWindow& window) {
    QList<QAction*> commands;
    collect(window.menuBar()->actions(), commands);
    return commands;
}

QString fullName(const QAction& command) {
    return withoutMarks(qobject_cast<QMenu*>(command.parent())->title() + ": " + command.text());
}

QString shortcutsPage(const QMainWindow& window) {
    QString page =
        "# Shortcuts\n\n`scripts/docs` writes this page from the editor's menus. Help > Shortcuts changes "
        "any of them.\n\n| Command | Keys |\n| --- | --- |\n";
    for (const QAction* command : commandsOf(window)) {
        QStringList keys;
        for (const QKeySequence& each : command->shortcuts()) keys << '`' + each.toString() + '`';
        if (!keys.isEmpty()) page += QString("| %1 | %2 |\n").arg(fullName(*command), keys.join(", "));
    }
    return page;
}

void setShortcut(QAction& command, const QKeySequence& keys) {
    QSettings().setValue(settingOf(command), keys.toString());
    applyShortcuts(command);
}

void resetShortcut(QAction& command) {
    QSettings().remove(settingOf(command));
    applyShortcuts(command);
}

}  // namespace bulkhead
