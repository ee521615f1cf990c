#include "editor/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QUndoGroup>

#include "editor/document/storage.h"
#include "editor/graphs/graph_panel.h"
#include "editor/inspectors/inspector.h"
#include "editor/map/palette_panel.h"
#include "editor/render/icon.h"
#include "editor/shell/commands.h"
#include "editor/shell/status_line.h"
#include "editor/shell/transport.h"

namespace bulkhead {
namespace {

void addStretch(QToolBar* bar) {
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
}

}  // namespace

MainWindow::MainWindow(const Library& library) : editor_(library, demoLevel(library)), files_(editor_, this) {
    setWindowIcon(lineIcon("app"));
    QToolBar* bar = addToolBar(tr("Main"));
    bar->setObjectName("main_bar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);

    addFileCommands(menuBar()->addMenu(tr("&File")), bar);
    addHistoryCommands(menuBar()->addMenu(tr("&Edit")), bar);
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    pane_ = new MapPane(editor_, files_, menuBar()->addMenu(tr("&Tools")), viewMenu);
    setCentralWidget(pane_);
    addStretch(bar);
    QMenu* runMenu = menuBar()->addMenu(tr("&Run"));
    connect(&view(), &MapView::spaceTapped, addTransport(editor_, runMenu, bar), &QAction::trigger);
    addStretch(bar);
    addPanels(viewMenu, runMenu);
    setStatusBar(new StatusLine(editor_, *pane_));

    // There is little to see in a running world without an overlay.
    connect(&editor_, &Editor::playStateChanged, this, [this, isFirstRun = true]() mutable {
        if (editor_.playback().state() == Playback::State::Stopped || !std::exchange(isFirstRun, false))
            return;
        if (!editor_.overlay().overlay) editor_.setOverlay({Overlay::find("pressure")});
    });
    connect(&editor_, &Editor::levelsChanged, this, &MainWindow::showTitle);
    showTitle();
    resize(1366, 768);
    view().setFocus();
}

MainWindow::~MainWindow() {
    // Panels refer to `editor_`, which would otherwise go first.
    editor_.disconnect();
    delete statusBar();
    qDeleteAll(findChildren<QDockWidget*>());
    delete pane_;
}

void MainWindow::addFileCommands(QMenu* menu, QToolBar* bar) {
    bar->addAction(
        addCommand(menu, {"open", tr("&Open…"), QKeySequence::Open, "open"}, [this] { files_.askToOpen(); }));
    addCommand(menu, {"demo", tr("Open the &Demo Station")},
               [this] { editor_.add(demoLevel(editor_.library()), {}); });
    menu->addSeparator();
    bar->addAction(
        addCommand(menu, {"save", tr("&Save"), QKeySequence::Save, "save"}, [this] { files_.save(); }));
    addCommand(menu, {"save_as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { files_.askToSaveAs(); });
    menu->addSeparator();
    addCommand(menu, {"close", tr("&Close"), Qt::CTRL | Qt::Key_W},
               [this] { files_.close(editor_.currentIndex()); });
    addCommand(menu, {"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    bar->addSeparator();
}

void MainWindow::addHistoryCommands(QMenu* menu, QToolBar* bar) {
    auto* group = new QUndoGroup(this);
    QAction* undo =
        addCommand(menu, {"undo", tr("&Undo"), Qt::CTRL | Qt::Key_Z, "undo"}, [group] { group->undo(); });
    QAction* redo = addCommand(menu, {"redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "redo"},
                               [group] { group->redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    bar->addActions({undo, redo});
    const auto refresh = [=] {
        undo->setEnabled(group->canUndo());
        redo->setEnabled(group->canRedo());
        undo->setText(tr("&Undo %1").arg(group->undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(group->redoText()).trimmed());
    };
    const auto follow = [=, this] {
        group->addStack(&editor_.document().history());
        group->setActiveStack(&editor_.document().history());
        refresh();
    };
    connect(group, &QUndoGroup::indexChanged, this, refresh);
    connect(&editor_, &Editor::switched, this, follow);
    follow();
}

void MainWindow::addPanels(QMenu* menu, QMenu* runMenu) {
    menu->addSeparator();
    const auto dock = [&](const QString& id, const QString& title, Qt::DockWidgetArea area, QWidget* panel) {
        auto* widget = new QDockWidget(title);
        widget->setObjectName(id);
        widget->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        auto* heading = new QLabel(title);
        heading->setObjectName("dock_title");
        widget->setTitleBarWidget(heading);
        widget->setWidget(panel);
        addDockWidget(area, widget);
        menu->addAction(widget->toggleViewAction());
        return widget;
    };
    auto* palette = new PalettePanel(editor_);
    connect(palette, &PalettePanel::picked, pane_, &MapPane::getReadyToPaint);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({dock("palette_dock", tr("Palette"), Qt::LeftDockWidgetArea, palette),
                 dock("inspector_dock", tr("Inspector"), Qt::RightDockWidgetArea, new Inspector(editor_))},
                {205, 285}, Qt::Horizontal);
    auto* graphs = new GraphPanel(editor_);
    QDockWidget* graphDock = dock("graph_dock", tr("Graph"), Qt::BottomDockWidgetArea, graphs);
    resizeDocks({graphDock}, {185}, Qt::Vertical);
    runMenu->addSeparator();
    addCommand(runMenu, {"ledger", tr("Graph the Le&dger")}, [=] {
        graphs->graphLedger();
        graphDock->show();
    });
}

void MainWindow::showTitle() {
    setWindowTitle(editor_.document().title() + "[*]");
    setWindowModified(editor_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayQuit());
}

}  // namespace bulkhead
