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

private:
    void addFileCommands(QMenu* menu, QToolBar* bar);
    void addHistoryCommands(QMenu* menu, QToolBar* bar);
    void addPanels(QMenu* menu, QMenu* runMenu);
    void showTitle();

    Editor editor_;
    Files files_;
    MapPane* pane_ = nullptr;
};

}  // namespace bulkhead
