#include "editor/shell/preferences.h"

#include <QActionGroup>
#include <QSettings>

#include "editor/shell/theme.h"
#include "editor/widgets/commands.h"

namespace bulkhead {

void addPreferences(Editor& editor, QMenu* menu) {
    QAction* light = addCommand(menu, {"light_theme", QObject::tr("Light &Theme")}, [] {});
    light->setCheckable(true);
    light->setChecked(QSettings().value("light_theme").toBool());
    QObject::connect(light, &QAction::toggled, menu, [](bool isLight) {
        QSettings().setValue("light_theme", isLight);
        applyTheme(isLight ? Theme::Light : Theme::Dark);
    });

    QMenu* list = menu->addMenu(QObject::tr("Lan&guage"));
    auto* choice = new QActionGroup(list);
    for (const Language& language : languages()) {
        QAction* action =
            addCommand(list, {"language_" + language.code, language.name}, [&editor, code = language.code] {
                QSettings().setValue("language", code);
                emit editor.notice(QObject::tr("The language changes when Bulkhead next starts."));
            });
        action->setCheckable(true);
        action->setChecked(QSettings().value("language", systemLanguage()) == language.code);
        choice->addAction(action);
    }
}

}  // namespace bulkhead
