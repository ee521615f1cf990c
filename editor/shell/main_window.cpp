#include "editor/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QSettings>

#include "editor/beat/beat_panels.h"
#include "editor/beat/music_files.h"
#include "editor/beat/score_commands.h"
#include "editor/document/resources.h"
#include "editor/graphs/test_panels.h"
#include "editor/inspectors/inspector.h"
#include "editor/panels/catalogue_dialog.h"
#include "editor/panels/find_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/panels.h"
#include "editor/render/icon.h"
#include "editor/shell/command_dialogs.h"
#include "editor/shell/edit_commands.h"
#include "editor/shell/preferences.h"
#include "editor/shell/status_line.h"
#include "editor/shell/survey_commands.h"
#include "editor/shell/transport.h"
#include "editor/shell/welcome.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {
namespace {

void addStretch(QToolBar* bar) {
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
}

}  // namespace

MainWindow::MainWindow(const Library& library) : editor_(library, demoLevel(library)), files_(editor_, this) {
    QPixmap icon(128, 128);
    icon.fill(Qt::transparent);
    {
        QPainter painter(&icon);
        QSvgRenderer(resource("bulkhead.svg")).render(&painter);
    }
    setWindowIcon(icon);
    QToolBar* bar = addToolBar(tr("Main"));
    bar->setObjectName("main_bar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);

    addFileCommands(menuBar()->addMenu(tr("&File")), bar);
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    QMenu* levelMenu = menuBar()->addMenu(tr("&Level"));
    addEditCommands(editor_, editMenu, bar);
    addLevelCommands(editor_, levelMenu);
    addScoreCommands(editor_, menuBar()->addMenu(tr("&Score")));
    pane_ = new MapPane(editor_, files_, menuBar()->addMenu(tr("&Tools")), viewMenu);
    setCentralWidget(pane_);
    addStretch(bar);
    viewMenu->addSeparator();
    workspaces_.emplace(*this, viewMenu, bar);
    addStretch(bar);
    QMenu* runMenu = menuBar()->addMenu(tr("&Run"));
    connect(&view(), &MapView::spaceTapped, addTransport(editor_, runMenu, bar), &QAction::trigger);
    runMenu->addSeparator();
    addListeningCommands(editor_, runMenu);
    bar->addAction(findChild<QAction*>("with_score"));
    addStretch(bar);
    addPanels({editMenu, levelMenu, runMenu});
    addPreferences(editor_, viewMenu);
    connectSpeaker();
    addHelp(menuBar()->addMenu(tr("&Help")), bar);
    setStatusBar(new StatusLine(editor_, *pane_));

    // There is little to see in a running world without an overlay.
    connect(&editor_, &Editor::playStateChanged, this, [this, isFirstRun = true]() mutable {
        if (editor_.playback().state() == Playback::State::Stopped || pane_->tool().steers() ||
            !std::exchange(isFirstRun, false))
            return;
        if (!editor_.overlay().overlay &&
            (editor_.score().tracks.empty() || !editor_.playback().playsScore()))
            editor_.setOverlay({Overlay::find("pressure")});
    });
    connect(&editor_, &Editor::levelsChanged, this, &MainWindow::showTitle);
    showTitle();
    // With room for a title bar.
    resize(1366, std::clamp(screen()->availableSize().height() - 32, 700, 768));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    workspaces_->restore();
    setAcceptDrops(true);
    view().setFocus();
}

MainWindow::~MainWindow() {
    // Panels refer to `editor_`, which would otherwise go first.
    editor_.disconnect();
    workspaces_.reset();
    delete catalogue_;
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
    addCommand(menu, {"demo", tr("Open the &Demo Station")}, [this] { files_.openDemo(); });
    menu->addSeparator();
    bar->addAction(
        addCommand(menu, {"save", tr("&Save"), QKeySequence::Save, "save"}, [this] { files_.save(); }));
    addCommand(menu, {"save_as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { files_.askToSaveAs(); });
    addCommand(menu, {"save_template", tr("Keep as a &Template…")}, [this] { files_.askToKeepTemplate(); });
    menu->addSeparator();
    addCommand(menu, {"close", tr("&Close"), Qt::CTRL | Qt::Key_W},
               [this] { files_.close(editor_.currentIndex()); });
    addCommand(menu, {"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    bar->addSeparator();
}

void MainWindow::addHelp(QMenu* menu, QToolBar* bar) {
    QDockWidget* welcome = workspaces_->add({"welcome", tr("Welcome"), Workspaces::Place::Right, {}},
                                            makeWelcomePage(files_, *this));
    // It makes way for the inspector as soon as work starts.
    for (const auto signal : {&Editor::switched, &Editor::selectionChanged, &Editor::paintChosen})
        connect(&editor_, signal, welcome, &QWidget::hide);
    addCommand(menu, {"welcome", tr("&Welcome")}, [this] { showWelcome(); });
    bar->addAction(addCommand(menu,
                              {"commands", tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, "find"},
                              [this] { showCommandPalette(*this); }));
    addCommand(menu, {"shortcuts", tr("&Shortcuts…")}, [this] { showShortcuts(*this); });
    addCommand(menu, {"about", tr("&About Bulkhead")}, [this] {
        ask(this, QMessageBox::Information,
            "Bulkhead " BULKHEAD_VERSION "\n\n" +
                tr("Free software under the GNU General Public License, version 3 or later. Its simulation, "
                   "simcore, is under the MIT licence. The translations are by a language model."));
    });
}

void MainWindow::showWelcome() {
    bringUp(findChild<QDockWidget*>("welcome_dock"));
}

void MainWindow::addPanels(const Menus& menus) {
    using enum Workspace;
    using enum Workspaces::Place;
    auto* palette = new PalettePanel(editor_);
    auto* find = new FindPanel(editor_);

    workspaces_->add({"palette", tr("Palette"), Left, {Map}}, palette);
    addTilesetsPanel();
    addBeatPanels();
    addTestPanels(menus.run);
    workspaces_->add({"inspector", tr("Inspector"), Right, {Map, Beat, Test}}, new Inspector(editor_));
    workspaces_->add({"decks", tr("Decks"), LowerRight, {Map}}, makeDecksPanel(editor_));
    workspaces_->add({"layers", tr("Layers"), LowerRight, {Map}}, makeLayersPanel(editor_));
    workspaces_->add({"minimap", tr("Minimap"), LowerRight, {Map}}, makeMinimap(editor_, view()));
    workspaces_->add({"history", tr("History"), LowerRight, {Map}}, makeHistoryPanel(editor_));
    workspaces_->add({"findings", tr("Findings"), Bottom, {Map}}, makeFindingsPanel(editor_));
    QDockWidget* findDock = workspaces_->add({"find", tr("Find"), Bottom, {Map}}, find);
    QDockWidget* graphDock =
        workspaces_->add({"graph", tr("Graph"), Bottom, {Map, Test}}, makeGraphPanel(editor_));
    workspaces_->add({"events", tr("Events"), Bottom, {Test}}, makeEventsPanel(editor_));
    addSurveyPanels(menus);

    const auto startSearch = [=](const QString& type) {
        bringUp(findDock);
        find->start(type);
    };
    connect(palette, &PalettePanel::searchWanted, this, startSearch);
    connect(palette, &PalettePanel::catalogueWanted, this, &MainWindow::showCatalogue);
    connect(&editor_, &Editor::levelChanged, this,
            [this, graphDock, known = editor_.level().probes->size()](const Changes& changes) mutable {
                const std::size_t count = editor_.level().probes->size();
                if (std::exchange(known, count) < count && changes.probes) bringUp(graphDock);
            });
    addCommand(menus.edit, {"find", tr("&Find and Replace"), Qt::CTRL | Qt::Key_F, "find"},
               [=] { startSearch({}); });
    addCommand(menus.level, {"catalogue", tr("&Catalogue…"), Qt::CTRL | Qt::Key_K, "catalogue"},
               [this] { showCatalogue({}, {}); });
    menus.run->addSeparator();
    addCommand(menus.run, {"ledger", tr("Graph the Le&dger")}, [this] { graphLedger(editor_); });
}

void MainWindow::addTilesetsPanel() {
    QDockWidget* dock = workspaces_->add({"tilesets", tr("Tilesets"), Workspaces::Place::Left, {}},
                                         makeTilesetsPanel(editor_));
    // It comes and goes with the maps that have a use for it.
    const auto follow = [this, dock] {
        const auto& map = editor_.level().tiled;
        if (!map || map->tilesets.empty() || workspaces_->current() != Workspace::Map) {
            dock->hide();
        } else if (dock->isHidden()) {
            bringUp(dock);
            resizeDocks({dock}, {std::max(dock->width(), 260)}, Qt::Horizontal);
        }
    };
    connect(&editor_, &Editor::switched, dock, follow);
    connect(&*workspaces_, &Workspaces::switched, dock, follow, Qt::QueuedConnection);
}

void MainWindow::addTestPanels(QMenu* runMenu) {
    using enum Workspaces::Place;
    runMenu->addSeparator();
    QMenu* menu = runMenu->addMenu(tr("Sc&enario"));
    const auto add = [&](const Command& command, const QString& brief, const std::function<void()>& run) {
        QAction* action = addCommand(menu, command, run);
        action->setIconText(brief);
        return action;
    };
    const QList buttons{add({"record_scenario", tr("Re&cord This Run's Pokes in the Scenario"), {}, "tap"},
                            tr("Record"), [this] { editor_.scenario().addPokes(); }),
                        add({"run_scenario", tr("&Run the Scenario"), Qt::Key_F9, "play"}, tr("Run"),
                            [this] {
                                if (editor_.scenario().isOpen()) editor_.scenario().run();
                            }),
                        add({"save_scenario", tr("&Save the Scenario"), {}, "save"}, tr("Save"),
                            [this] { files_.saveScenario(false); }),
                        add({"close_scenario", tr("C&lose the Scenario"), {}, "close"}, tr("Close"),
                            [this] { files_.closeScenario(); })};
    addCommand(menu, {"save_scenario_as", tr("Save the Scenario &As…")},
               [this] { files_.saveScenario(true); });
    workspaces_->add({"series", tr("Series"), Left, {Workspace::Test}}, makeSeriesPanel(editor_));
    QDockWidget* scenario = workspaces_->add({"scenario", tr("Scenario"), Right, {Workspace::Test}},
                                             makeScenarioPanel(editor_, buttons));
    workspaces_->add({"thresholds", tr("Thresholds"), LowerRight, {Workspace::Test}},
                     makeThresholdsPanel(editor_));
    for (QAction* recordOrRun : buttons.first(2))
        connect(recordOrRun, &QAction::triggered, this, [scenario] { bringUp(scenario); });
    connect(&files_, &Files::scenarioOpened, this, [this, scenario] {
        workspaces_->switchTo(Workspace::Test);
        bringUp(scenario);
    });
}

void MainWindow::addBeatPanels() {
    using enum Workspaces::Place;
    connect(&editor_, &Editor::measureWanted, this,
            [this] { bringUp(findChild<QDockWidget*>("measure_dock")); });
    workspaces_->add({"measure", tr("Measure"), Right, {Workspace::Beat}}, makeMeasurePanel(editor_, *this));
    workspaces_->add({"score", tr("Score"), Bottom, {Workspace::Beat}, true}, makeScorePanel(editor_, *this));
    connect(&*workspaces_, &Workspaces::switched, this, [this](Workspace workspace) {
        pane_->showToolbox(workspace == Workspace::Map);
        editor_.setComposing(false);
    });
    connect(&*workspaces_, &Workspaces::focusLost, this, [this] {
        auto* arrangement = findChild<QWidget*>("arrangement");
        (workspaces_->current() == Workspace::Beat && arrangement->isVisible() ? arrangement : &view())
            ->setFocus();
    });
    connect(&files_, &Files::musicOpened, this, [this](const QString& path) {
        workspaces_->switchTo(Workspace::Beat);
        addMusic(editor_, this, path);
    });
}

void MainWindow::addSurveyPanels(const Menus& menus) {
    using enum Workspace;
    const auto withShortText = [](QAction* action, const QString& text) {
        action->setIconText(text);
        return action;
    };
    menus.run->addSeparator();
    QAction* check = withShortText(
        addCommand(menus.run, {"check_ambience", tr("&Check the Ambience Now"), Qt::Key_C, "sound"},
                   [this] { editor_.playback().poke({.name = "check_ambience"}); }),
        tr("Check now"));
    QAction* configs =
        withShortText(addCommand(menus.level, {"configs", tr("Am&bience Configs…"), {}, "catalogue"},
                                 [this] { showCatalogue("ambience", {}); }),
                      tr("Configs"));
    QAction* suggest =
        withShortText(addCommand(menus.level, {"suggest_cameras", tr("Suggest Ca&meras"), {}, "wand"},
                                 [this] { addSuggestedCameras(editor_, this); }),
                      tr("Suggest cameras"));
    QAction* overlay = withShortText(findChild<QAction*>("overlay_ambience"), tr("Show on map"));
    auto* walk = findChild<QAction*>("walk");
    auto* eye = findChild<QAction*>("eye");
    QDockWidget* ambience =
        workspaces_->add({"ambience", tr("Ambience"), Workspaces::Place::Bottom, {Map, Test}},
                         makeAmbiencePanel(editor_, {walk, check, overlay, configs}));
    QDockWidget* cameras =
        workspaces_->add({"cameras", tr("Cameras"), Workspaces::Place::Bottom, {Map, Test}},
                         makeCamerasPanel(editor_, view().eye(), eye, suggest));
    for (QAction* action : {walk, overlay})
        connect(action, &QAction::triggered, this, [ambience] { bringUp(ambience); });
    for (QAction* action : {eye, findChild<QAction*>("overlay_coverage")})
        connect(action, &QAction::triggered, this, [cameras] { bringUp(cameras); });
}

void MainWindow::connectSpeaker() {
    connect(&editor_, &Editor::auditionWanted, &speaker_, &Speaker::play);
    connect(&editor_, &Editor::ambienceHeard, this, [this](const Event& event) {
        if (!event.clip.empty() && !editor_.playback().isAudible()) speaker_.play(toQt(event.clip));
    });
    connect(&editor_, &Editor::playStateChanged, this, [this] {
        const Playback& playback = editor_.playback();
        if (playback.state() != Playback::State::Playing) speaker_.silence();
        speaker_.carry(playback.isAudible() ? playback.stream() : nullptr);
    });
    connect(&speaker_, &Speaker::failed, &editor_, &Editor::notice);
    connect(&speaker_, &Speaker::hasNoDevice, this, [this] {
        if (editor_.score() != Score())
            emit editor_.notice(tr("There is no sound device, so the score plays in silence."));
    });
}

void MainWindow::showCatalogue(const std::string& list, const std::string& name) {
    if (!catalogue_) {
        catalogue_ = new CatalogueDialog(editor_, this);
        for (const char* id : {"undo", "redo", "save"}) catalogue_->addAction(findChild<QAction*>(id));
    }
    catalogue_->showEntry(list, name);
}

void MainWindow::showTitle() {
    setWindowTitle(editor_.document().title() + "[*]");
    setWindowModified(editor_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayQuit());
    QSettings().setValue("geometry", saveGeometry());
    workspaces_->save();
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
