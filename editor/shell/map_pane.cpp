#include "editor/shell/map_pane.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "editor/render/icon.h"
#include "editor/widgets/commands.h"

namespace bulkhead {
namespace {

QComboBox* addBox(QToolBar* bar, const QString& id, const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(150);
    box->setMinimumWidth(100);
    box->setMaxVisibleItems(24);
    bar->addWidget(box);
    return box;
}

}  // namespace

MapPane::MapPane(Editor& editor, Files& files, QMenu* toolsMenu, QMenu* viewMenu)
    : editor_(editor), view_(new MapView(editor)) {
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    bar_->setIconSize({20, 20});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(bar_);
    auto* middle = new QHBoxLayout;
    middle->addWidget(toolbox_ = makeToolbox(toolsMenu));
    middle->addWidget(view_, 1);
    layout->addLayout(middle, 1);
    const QList<QAction*> visits = addTools(toolsMenu, makeVisitTools(editor, view_->eye()));
    for (QAction* poke : visits + addTools(toolsMenu, makePokeTools(editor))) {
        bar_->addAction(poke);
        qobject_cast<QToolButton*>(bar_->widgetForAction(poke))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar_->addSeparator();

    bar_->addActions(addTools(toolsMenu, makeProbeTools(editor)));
    bar_->addSeparator();
    connect(&editor, &Editor::paintChosen, this, &MapPane::getReadyToPaint);
    toolActions_.actions().first()->trigger();
    addZoom(viewMenu);
    addDecks(viewMenu);
    addOverlays(viewMenu);
    setMinimumWidth(790);

    connect(tabs_, &QTabBar::currentChanged, &editor, &Editor::switchTo);
    connect(&editor, &Editor::levelsChanged, this, [this, &files] { refreshTabs(files); });
    refreshTabs(files);
}

void MapPane::getReadyToPaint() {
    const Paint& paint = editor_.paint();
    if (!tool_->uses(paint)) {
        auto best = std::ranges::find_if(tools_, [&](const auto& tool) { return tool->isMadeFor(paint); });
        if (best == tools_.end())
            best = std::ranges::find_if(tools_, [&](const auto& tool) { return tool->uses(paint); });
        toolActions_.actions().at(best - tools_.begin())->trigger();
    }
    editor_.isPainting = true;
    view_->setFocus();
}

QWidget* MapPane::makeToolbox(QMenu* menu) {
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(4, 4, 4, 0);
    grid->setSpacing(2);
    const auto addGroup = [&](const QList<QAction*>& actions) {
        const int top = grid->rowCount();
        for (int i = 0; i < actions.size(); ++i) {
            auto* button = new QToolButton;
            button->setDefaultAction(actions[i]);
            button->setIconSize(bar_->iconSize());
            button->setFocusPolicy(Qt::TabFocus);
            grid->addWidget(button, top + i / 2, i % 2);
        }
        auto* line = new QWidget;
        line->setObjectName("rule");
        line->setFixedHeight(7);
        grid->addWidget(line, grid->rowCount(), 0, 1, 2);
    };
    addGroup(addTools(menu, makeSelectTools(editor_)));
    const QList<QAction*> drawing = addTools(menu, makeDrawingTools(editor_));
    addGroup(drawing + QList{addRandomMode(menu)});
    addGroup(addTools(menu, makeStationTools(editor_)));
    grid->setRowStretch(grid->rowCount(), 1);
    return box;
}

QList<QAction*> MapPane::addTools(QMenu* menu, Tools tools) {
    QList<QAction*> actions;
    menu->addSeparator();
    for (std::unique_ptr<Tool>& owned : tools) {
        Tool* tool = tools_.emplace_back(std::move(owned)).get();
        actions << addCommand(menu, {tool->info.id, tool->info.name, tool->info.shortcut, tool->info.id},
                              [this, tool] {
                                  tool_ = tool;
                                  view_->setTool(tool);
                                  if (tool->steers()) view_->setFocus();
                                  editor_.isPainting = tool->uses(editor_.paint());
                                  emit toolChanged();
                              });
        actions.last()->setCheckable(true);
        toolActions_.addAction(actions.last());
    }
    return actions;
}

QAction* MapPane::addRandomMode(QMenu* menu) {
    QAction* random = addCommand(menu, {"random", tr("Random Mode"), Qt::Key_D, "random"}, [this] {
        editor_.setRandom(!editor_.isRandom());
        if (editor_.isRandom())
            emit editor_.notice(
                tr("Each tile gets a random one of the stamp's. Ctrl-click several in the palette."));
    });
    random->setCheckable(true);
    connect(&editor_, &Editor::paintChanged, random,
            [this, random] { random->setChecked(editor_.isRandom()); });
    return random;
}

void MapPane::addZoom(QMenu* menu) {
    addCommand(menu, {"zoom_in", tr("Zoom &In"), Qt::CTRL | Qt::Key_Equal, "zoom_in"},
               [this] { view_->zoomBy(1); });
    addCommand(menu, {"zoom_out", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, "zoom_out"},
               [this] { view_->zoomBy(-1); });
    bar_->addAction(addCommand(menu, {"fit", tr("&Fit Level in View"), Qt::CTRL | Qt::Key_Slash, "fit"},
                               [this] { view_->fit(); }));
    menu->addSeparator();
}

void MapPane::addDecks(QMenu* menu) {
    addCommand(menu, {"deck_up", tr("Deck &Up"), Qt::Key_PageUp, "up"},
               [this] { editor_.setDeck(editor_.deck() + 1); });
    addCommand(menu, {"deck_down", tr("Deck &Down"), Qt::Key_PageDown, "down"},
               [this] { editor_.setDeck(editor_.deck() - 1); });
    QAction* ghost = addCommand(menu, {"deck_below", tr("Show the Deck &Below through Space")}, [this] {
        Focus focus = editor_.focus();
        focus.showsDeckBelow = !focus.showsDeckBelow;
        editor_.setFocus(focus);
    });
    ghost->setCheckable(true);
    ghost->setChecked(editor_.focus().showsDeckBelow);
    connect(&editor_, &Editor::focusChanged, ghost,
            [this, ghost] { ghost->setChecked(editor_.focus().showsDeckBelow); });
    menu->addSeparator();
    QComboBox* box = addBox(bar_, "deck", tr("Deck (Page Up, Page Down)"));
    const auto refresh = [this, box] {
        box->clear();
        for (int z = editor_.level().size.decks - 1; z >= 0; --z) {
            const QString number = tr("Deck %1").arg(editor_.document().coordinates().shown({0, 0, z}).z);
            const QString name = toQt(editor_.level().deckNames[z]);
            box->addItem(
                name.isEmpty()
                    ? number
                    : QString("%1: %2").arg(z + editor_.document().coordinates().shown({}).z).arg(name),
                z);
        }
        box->setCurrentIndex(box->findData(editor_.deck()));
    };
    connect(box, &QComboBox::activated, this, [this, box] { editor_.setDeck(box->currentData().toInt()); });
    connect(&editor_, &Editor::deckChanged, this, refresh);
    connect(&editor_, &Editor::levelChanged, this, [refresh](const Changes& changes) {
        if (changes.structure || changes.settings) refresh();
    });
    refresh();
}

void MapPane::addOverlays(QMenu* menu) {
    QMenu* choices = menu->addMenu(tr("O&verlay"));
    auto* group = new QActionGroup(this);
    QComboBox* box = addBox(bar_, "overlay", tr("Overlay"));
    const auto offer = [&](const Overlay* overlay, const Command& command) {
        QAction* action = addCommand(choices, command, [this, overlay] {
            editor_.setOverlay({overlay, editor_.overlay().logarithmic});
        });
        action->setCheckable(true);
        group->addAction(action);
        box->addItem(command.text);
    };
    offer(nullptr, {"overlay_none", tr("No overlay"), Qt::Key_0});
    for (const Overlay& overlay : Overlay::all()) {
        offer(&overlay, {"overlay_" + overlay.id, overlay.label,
                         box->count() < 10 ? QKeySequence(Qt::Key_0 + box->count()) : QKeySequence()});
    }
    connect(box, &QComboBox::activated, this, [group](int index) { group->actions().at(index)->trigger(); });

    QAction* logarithmic = addCommand(
        menu, {"logarithmic", tr("&Logarithmic Overlay"), Qt::SHIFT | Qt::Key_L},
        [this] { editor_.setOverlay({editor_.overlay().overlay, !editor_.overlay().logarithmic}); });
    logarithmic->setCheckable(true);
    logarithmic->setIconText(tr("Log"));
    bar_->addAction(logarithmic);

    const auto refresh = [=, this] {
        const OverlayChoice choice = editor_.overlay();
        const int index = choice.overlay ? static_cast<int>(choice.overlay - Overlay::all().data()) + 1 : 0;
        box->setCurrentIndex(index);
        group->actions().at(index)->setChecked(true);
        logarithmic->setChecked(choice.logarithmic);
        logarithmic->setEnabled(choice.overlay && choice.overlay->logarithmic);
    };
    connect(&editor_, &Editor::overlayChanged, this, refresh);
    refresh();
}

void MapPane::refreshTabs(Files& files) {
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > editor_.count()) tabs_->removeTab(tabs_->count() - 1);
    while (tabs_->count() < editor_.count()) {
        const int index = tabs_->addTab({});
        auto* close = new QToolButton;
        close->setIcon(lineIcon("close"));
        close->setIconSize({12, 12});
        close->setToolTip(tr("Close"));
        close->setAccessibleName(close->toolTip());
        connect(
            close, &QToolButton::clicked, &files, [&files, index] { files.close(index); },
            Qt::QueuedConnection);
        tabs_->setTabButton(index, QTabBar::RightSide, close);
    }
    for (int i = 0; i < editor_.count(); ++i) {
        const Document& document = editor_.at(i).document;
        tabs_->setTabText(i, document.title().replace("&", "&&") + (document.isModified() ? " •" : ""));
        tabs_->setTabToolTip(i, plainTip(document.path()));
    }
    tabs_->setCurrentIndex(editor_.currentIndex());
}

}  // namespace bulkhead
