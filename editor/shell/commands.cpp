#include "editor/shell/commands.h"

#include "editor/document/text.h"
#include "editor/render/icon.h"

namespace bulkhead {

QAction* addCommand(QMenu* menu, const Command& command, const std::function<void()>& run) {
    QAction* action = menu->addAction(command.text);
    action->setObjectName(command.id);
    action->setShortcut(command.shortcut);
    if (!command.icon.isEmpty()) action->setIcon(lineIcon(command.icon));
    QObject::connect(action, &QAction::triggered, menu, run);

    const auto describe = [action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        const QString name = action->text().remove('&').remove(QChar(u'…'));
        action->setToolTip("<nobr>" +
                           (keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys)).toHtmlEscaped() +
                           "</nobr>");
    };
    QObject::connect(action, &QAction::changed, action, describe);
    describe();
    return action;
}

}  // namespace bulkhead
