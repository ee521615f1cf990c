#include "editor/shell/workspaces.h"

#include <QLabel>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

#include "editor/widgets/commands.h"

namespace bulkhead {

namespace {

constexpr std::array workspaceIds{"map", "beat", "test"};

QString layoutSetting(Workspace workspace) {
    return QString("layouts/") + workspaceIds[static_cast<std::size_t>(workspace)];
}

}  // namespace

Workspaces::Workspaces(QMainWindow& window, QMenu* menu, QToolBar* bar) : window_(window) {
    const QStringList names{tr("Map"), tr("Beat"), tr("Test")};
    for (int i = 0; i < names.size(); ++i) {
        QAction* action =
            addCommand(menu,
                       {QString("workspace_") + workspaceIds[i], tr("%1 Workspace").arg(names[i]),
                        QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i))},
                       [this, i] { switchTo(static_cast<Workspace>(i)); });
        action->setCheckable(true);
        action->setIconText(names[i]);
        switches_.addAction(action);
        bar->addAction(action);
        bar->widgetForAction(action)->setObjectName("workspace");
    }
    panelsMenu_ = menu->addMenu(tr("&Panels"));
    addCommand(menu, {"reset_layout", tr("&Reset This Workspace")}, [this] {
        applyPreset();
        emit focusLost();
    });
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Workspaces::add(const Panel& panel, QWidget* contents) {
    auto* dock = new QDockWidget(panel.title, &window_);
    dock->setObjectName(panel.id + "_dock");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    auto* heading = new QLabel(panel.title);
    heading->setObjectName("dock_title");
    heading->setCursor(Qt::OpenHandCursor);
    dock->setTitleBarWidget(heading);
    dock->setWidget(contents);
    QAction* toggle = addCommand(panelsMenu_, {"panel_" + panel.id, panel.title}, [this, dock] {
        if (dock->isHidden()) {
            bringUp(dock);
        } else {
            dock->hide();
            emit focusLost();
        }
    });
    toggle->setCheckable(true);
    connect(dock->toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
    connect(dock, &QDockWidget::visibilityChanged, this, &Workspaces::showTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Workspaces::showTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::windowTitleChanged, this, &Workspaces::showTitles);
    panels_.emplace_back(panel, dock);
    return dock;
}

void Workspaces::restore() {
    current_ = static_cast<Workspace>(
        std::clamp<int>(QSettings().value("workspace").toInt(), 0, workspaceIds.size() - 1));
    arrange();
}

void Workspaces::save() {
    QSettings().setValue(layoutSetting(current_), window_.saveState());
}

void Workspaces::switchTo(Workspace workspace) {
    if (workspace == current_) return;
    save();
    current_ = workspace;
    QSettings().setValue("workspace", static_cast<int>(current_));
    arrange();
}

void Workspaces::arrange() {
    switches_.actions().at(static_cast<int>(current_))->setChecked(true);
    emit switched(current_);
    // A panel that the saved layout does not know stays where the preset has it.
    applyPreset();
    window_.restoreState(QSettings().value(layoutSetting(current_)).toByteArray());
    showTitles();
    emit focusLost();
}

void Workspaces::applyPreset() {
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::RightDockWidgetArea,
                               Qt::BottomDockWidgetArea};
    std::array<QDockWidget*, areas.size()> first{};
    std::array<QDockWidget*, areas.size()> onTop{};
    for (const auto& [panel, dock] : panels_) window_.removeDockWidget(dock);
    for (const auto& [panel, dock] : panels_) {
        const auto place = static_cast<std::size_t>(panel.place);
        window_.addDockWidget(areas[place], dock);
        if (first[place]) window_.tabifyDockWidget(first[place], dock);
        if (!first[place]) first[place] = dock;
        dock->setVisible(panel.shownIn.contains(current_));
        if (!onTop[place] && !dock->isHidden()) onTop[place] = dock;
    }
    for (std::size_t place = 0; place < areas.size(); ++place) {
        if (onTop[place]) onTop[place]->raise();
        if (!onTop[place]) onTop[place] = first[place];
    }
    const auto [left, right, lowerRight, bottom] = onTop;
    const int height = window_.height();
    const std::array bottomHeights{height / 5 - 16, height * 2 / 5, height * 2 / 5};
    window_.resizeDocks({left, right}, {200, std::array{290, 440, 350}[static_cast<std::size_t>(current_)]},
                        Qt::Horizontal);
    window_.resizeDocks({right, lowerRight, bottom},
                        {height * 3 / 5, height / 4, bottomHeights[static_cast<std::size_t>(current_)]},
                        Qt::Vertical);
    showTitles();
}

/// A panel that has a tab needs no title, only a strip to be dragged by.
void Workspaces::showTitles() {
    for (const auto& [panel, dock] : panels_) {
        const bool hasTab =
            panel.hasOwnBar || !std::ranges::all_of(window_.tabifiedDockWidgets(dock), &QWidget::isHidden);
        auto* heading = static_cast<QLabel*>(dock->titleBarWidget());
        heading->setText(hasTab ? QString() : dock->windowTitle());
        const QString style = hasTab ? "padding: 0; font-size: 3px; min-height: 4px; max-height: 4px" : "";
        if (heading->styleSheet() != style) heading->setStyleSheet(style);
    }
}

void bringUp(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

}  // namespace bulkhead
