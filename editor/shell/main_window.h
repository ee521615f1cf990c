#pragma once

#include <QMainWindow>

#include "editor/shell/map_pane.h"
#include "editor/shell/recovery.h"
#include "editor/shell/reloader.h"
#include "editor/shell/workspaces.h"
#include "editor/sound/speaker.h"

namespace bulkhead {

class CatalogueDialog;

/// Puts the panels, menus and bars together. It starts on the demo station.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Library& library);
    ~MainWindow() override;

    Editor& editor() { return editor_; }
    Files& files() { return files_; }
    Speaker& speaker() { return speaker_; }
    Recovery& recovery() { return recovery_; }
    MapView& view() { return pane_->view(); }
    void showWelcome();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Menus {
        QMenu* edit;
        QMenu* level;
        QMenu* run;
    };

    void addFileCommands(QMenu* menu, QToolBar* bar);
    void addHelp(QMenu* menu, QToolBar* bar);
    void addPanels(const Menus& menus);
    void addTilesetsPanel();
    void addBeatPanels();
    void addTestPanels(QMenu* runMenu);
    void addSurveyPanels(const Menus& menus);
    void showTitle();
    void connectSpeaker();
    void showCatalogue(const std::string& list, const std::string& name);

    Editor editor_;
    Files files_;
    Speaker speaker_;
    Reloader reloader_{editor_, this};
    Recovery recovery_{editor_};
    MapPane* pane_ = nullptr;
    std::optional<Workspaces> workspaces_;
    /// It is made when first asked for.
    CatalogueDialog* catalogue_ = nullptr;
};

}  // namespace bulkhead
