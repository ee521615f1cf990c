#include "editor/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

#include "editor/document/storage.h"
#include "editor/graphs/graph_panel.h"
#include "editor/inspectors/inspector.h"
#include "editor/map/palette_panel.h"
#include "editor/render/icon.h"
#include "editor/shell/commands.h"
#include "editor/shell/edit_commands.h"
#include "editor/shell/status_line.h"
#include "editor/shell/theme.h"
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
    addEditCommands(editor_, menuBar()->addMenu(tr("&Edit")), bar);
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    pane_ = new MapPane(editor_, files_, menuBar()->addMenu(tr("&Tools")), viewMenu);
    setCentralWidget(pane_);
    addStretch(bar);
    QMenu* runMenu = menuBar()->addMenu(tr("&Run"));
    connect(&view(), &MapView::spaceTapped, addTransport(editor_, runMenu, bar), &QAction::trigger);
    addStretch(bar);
    addPanels(viewMenu, runMenu);
    addThemeSwitch(viewMenu);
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
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());
    setAcceptDrops(true);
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
        addCommand(menu, {"new", tr("&New…"), QKeySequence::New, "new"}, [this] { files_.askForNew(); }));
    bar->addAction(
        addCommand(menu, {"open", tr("&Open…"), QKeySequence::Open, "open"}, [this] { files_.askToOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Files::recent())
            recent->addAction(QString(path).replace("&", "&&"), this, [this, path] { files_.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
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

void MainWindow::addThemeSwitch(QMenu* menu) {
    const bool wasLight = QSettings().value("light_theme").toBool();
    QAction* light = addCommand(menu, {"light_theme", tr("Light &Theme")}, [] {});
    light->setCheckable(true);
    light->setChecked(wasLight);
    connect(light, &QAction::toggled, this, [](bool isLight) {
        QSettings().setValue("light_theme", isLight);
        applyTheme(isLight ? Theme::Light : Theme::Dark);
    });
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
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, as the program that the files came from waits until this returns.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls) files_.open(url.toLocalFile());
    });
}

}  // namespace bulkhead
