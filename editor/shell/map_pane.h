#pragma once

#include <QActionGroup>
#include <QTabBar>
#include <QToolBar>

#include "editor/map/map_view.h"
#include "editor/shell/files.h"

namespace bulkhead {

/// The middle of the window: the tabs, the map, and the bar of tools, decks and overlays.
class MapPane : public QWidget {
    Q_OBJECT

public:
    /// Puts its commands in the two menus.
    MapPane(Editor& editor, Files& files, QMenu* toolsMenu, QMenu* viewMenu);

    MapView& view() { return *view_; }
    const Tool& tool() const { return *tool_; }

    void showToolbox(bool isShown) { toolbox_->setVisible(isShown); }

signals:
    void toolChanged();

private:
    /// Takes up a tool that suits the paint, unless the current one uses it.
    void getReadyToPaint();
    QWidget* makeToolbox(QMenu* menu);
    QList<QAction*> addTools(QMenu* menu, Tools tools);
    QAction* addRandomMode(QMenu* menu);
    void addDecks(QMenu* menu);
    void addOverlays(QMenu* menu);
    void addZoom(QMenu* menu);
    void refreshTabs(Files& files);

    Editor& editor_;
    QWidget* toolbox_ = nullptr;
    MapView* view_;
    QTabBar* tabs_ = new QTabBar;
    QToolBar* bar_ = new QToolBar;
    QActionGroup toolActions_{this};
    Tools tools_;
    Tool* tool_ = nullptr;
};

}  // namespace bulkhead
