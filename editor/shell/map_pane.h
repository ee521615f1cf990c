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
    /// Takes up the brush, unless the current tool paints already.
    void getReadyToPaint();

signals:
    void toolChanged();

private:
    void addTools(QMenu* menu, QToolBar* bar, Tools tools, Qt::ToolButtonStyle style);
    void addDecks(QMenu* menu);
    void addOverlays(QMenu* menu);
    void addZoom(QMenu* menu);
    void refreshTabs(Files& files);

    Editor& editor_;
    MapView* view_;
    QTabBar* tabs_ = new QTabBar;
    QToolBar* bar_ = new QToolBar;
    QActionGroup toolActions_{this};
    Tools tools_;
    Tool* tool_ = nullptr;
};

}  // namespace bulkhead
