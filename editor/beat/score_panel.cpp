#include <QComboBox>
#include <QToolBar>

#include "editor/beat/arrangement.h"
#include "editor/beat/beat_panels.h"
#include "editor/inspectors/field_editor.h"
#include "editor/render/icon.h"
#include "editor/widgets/commands.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

QToolButton* addMenuButton(QToolBar* bar, QMenu* menu, const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(lineIcon(icon));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    button->setFocusPolicy(Qt::TabFocus);
    bar->addWidget(button);
    return button;
}

/// Shows and sets the tempo that holds at the selection.
QWidget* makeTempoField(Editor& editor) {
    auto* field =
        new FieldEditor(*findField(described<Tempo>().fields(), "bpm"), editor.document().coordinates());
    field->setFixedWidth(104);
    field->setToolTip(QObject::tr("The tempo at the selection"));
    const auto current = [&editor] { return editor.playback().tempoMap().tempoAt(editor.region().from); };
    const auto refresh = [=] { field->setValue(std::round(current().bpm * 1000) / 1000); };
    QObject::connect(field, &FieldEditor::edited, field, [=, &editor](const Value& bpm) {
        editor.editScore(QObject::tr("Set the tempo"),
                         [&](Score& score) { setTempo(score, {current().tick, std::get<double>(bpm)}); });
    });
    QObject::connect(field, &FieldEditor::refused, field, [=, &editor](const QString& reason) {
        emit editor.notice(reason);
        refresh();
    });
    QObject::connect(&editor, &Editor::typingEnds, field, [=] { commitTypingIn(field); });
    QObject::connect(&editor, &Editor::levelChanged, field, refresh);
    QObject::connect(&editor, &Editor::regionChanged, field, refresh);
    refresh();
    return field;
}

QWidget* makeGridBox(Editor& editor) {
    auto* box = new QComboBox;
    box->setObjectName("grid");
    box->setAccessibleName(QObject::tr("Grid"));
    box->setToolTip(
        QObject::tr("The slots of the measure grid, and what dragging, tapping and quantising snap to"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(16);
    for (const int note : {4, 8, 16, 32, 64})
        box->addItem(QString("1/%1").arg(note), qint64{ticksPerWhole / note});
    for (const int note : {4, 8, 16, 32})
        box->addItem(QObject::tr("1/%1 triplets").arg(note), qint64{ticksPerWhole / note * 2 / 3});
    box->addItem(QObject::tr("5 a beat"), qint64{ticksPerQuarter / 5});
    box->addItem(QObject::tr("7 a beat"), qint64{ticksPerQuarter / 7});
    box->setCurrentIndex(box->findData(qint64{editor.grid()}));
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &editor] { editor.setGrid(box->currentData().toLongLong()); });
    return box;
}

QWidget* makeBulletCount(Editor& editor) {
    QLabel* label = plainLabel();
    label->setObjectName("bullet_count");
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QObject::connect(&editor, &Editor::timeChanged, label, [label, &editor] {
        const Bullets& bullets = editor.playback().motion().bullets;
        if (label->isVisible())
            label->setText(
                bullets.all().empty() && bullets.hits() == 0
                    ? QString()
                    : QObject::tr("Bullets %L1   Hits %L2 ").arg(bullets.all().size()).arg(bullets.hits()));
    });
    return label;
}

}  // namespace

QWidget* makeScorePanel(Editor& editor, QWidget& window) {
    const auto command = [&](const char* id) { return window.findChild<QAction*>(id); };
    auto* arrangement = new Arrangement(editor);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    addMenuButton(bar, window.findChild<QMenu*>("music"), "music", QObject::tr("Music"));
    auto* newTrack = window.findChild<QMenu*>("new_track");
    QToolButton* add = addMenuButton(bar, newTrack, "add", QObject::tr("Track"));
    add->setToolTip(QObject::tr("Add a track (Ctrl+T)"));
    bar->addSeparator();
    bar->addWidget(makeTempoField(editor));
    bar->addActions({command("halve_tempo"), command("double_tempo"), command("detect_tempo")});
    qobject_cast<QToolButton*>(bar->widgetForAction(command("detect_tempo")))
        ->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->addSeparator();
    bar->addWidget(plainLabel(QObject::tr("Grid ")));
    bar->addWidget(makeGridBox(editor));
    bar->addSeparator();
    bar->addActions({command("loop"), command("metronome"), command("tap")});
    bar->addSeparator();
    bar->addAction(lineIcon("zoom_out"), QObject::tr("Zoom out (-)"), arrangement,
                   [=] { arrangement->zoomBy(1 / 1.5); });
    bar->addAction(lineIcon("zoom_in"), QObject::tr("Zoom in (+)"), arrangement,
                   [=] { arrangement->zoomBy(1.5); });
    bar->addAction(lineIcon("fit"), QObject::tr("Show the whole score"), arrangement, [=] {
        arrangement->zoomBy(1);
        arrangement->fit();
    });
    QWidget* count = makeBulletCount(editor);
    count->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(count);

    auto* scoreMenu = qobject_cast<QMenu*>(newTrack->parent());
    addCommand(scoreMenu, {"add_track", QObject::tr("&Add a Track…"), Qt::CTRL | Qt::Key_T}, [=] {
        newTrack->popup(add->isVisible() ? add->mapToGlobal(add->rect().bottomLeft()) : QCursor::pos());
        newTrack->setActiveAction(newTrack->actions().first());
    });
    addCommand(scoreMenu, {"to_arrangement", QObject::tr("Go to the Arran&gement"), Qt::Key_F4},
               [=] { arrangement->setFocus(); });
    QObject::connect(newTrack, &QMenu::triggered, arrangement, [=] { arrangement->setFocus(); });
    QObject::connect(arrangement, &Arrangement::trackOpened, command("track_settings"), &QAction::trigger);
    QObject::connect(arrangement, &Arrangement::menuWanted, arrangement,
                     [&window](const QString& part, const QPoint& where) {
                         QMenu menu(&window);
                         for (const char* id : {"cut", "copy", "paste", "duplicate", "delete"}) {
                             if (part == "actions") menu.addAction(window.findChild<QAction*>(id));
                         }
                         menu.addSeparator();
                         menu.addActions(window.findChild<QMenu*>(part)->actions());
                         menu.exec(where);
                     });

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(arrangement, 1);
    return panel;
}

}  // namespace bulkhead
