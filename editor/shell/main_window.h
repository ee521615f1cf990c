#pragma once

#include <QMainWindow>

#include "editor/shell/map_pane.h"

namespace bulkhead {

/// Puts the panels, menus and bars together. It starts on the demo station.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Library& library);
    ~MainWindow() override;

    Editor& editor() { return editor_; }
    Files& files() { return files_; }
    MapView& view() { return pane_->view(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileCommands(QMenu* menu, QToolBar* bar);
    void addThemeSwitch(QMenu* menu);
    void addPanels(QMenu* menu, QMenu* runMenu);
    void showTitle();

    Editor editor_;
    Files files_;
    MapPane* pane_ = nullptr;
};

}  // namespace bulkhead
