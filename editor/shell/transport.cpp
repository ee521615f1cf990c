#include "editor/shell/transport.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "editor/render/icon.h"
#include "editor/widgets/commands.h"

namespace bulkhead {
namespace {

// With no top speed, a world at rest would fill memory with samples within a minute.
constexpr std::array speeds{0.25, 0.5, 0.75, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1000.0};

QComboBox* makeSpeedBox(Editor& editor, QMenu* menu) {
    auto* box = new QComboBox;
    box->setObjectName("speed");
    box->setAccessibleName(QObject::tr("Speed"));
    box->setToolTip(
        QObject::tr("Simulated seconds a second. Up to 2× the sound keeps its pitch; faster, it is silent."));
    box->setFocusPolicy(Qt::TabFocus);
    for (const double speed : speeds) box->addItem(QString("%1×").arg(speed));
    const auto choose = [&editor](int index) {
        editor.playback().setSpeed(speeds[std::clamp<int>(index, 0, speeds.size() - 1)]);
    };
    QObject::connect(box, &QComboBox::activated, &editor, choose);
    addCommand(menu, {"faster", QObject::tr("&Faster"), Qt::Key_BracketRight},
               [=] { choose(box->currentIndex() + 1); });
    addCommand(menu, {"slower", QObject::tr("S&lower"), Qt::Key_BracketLeft},
               [=] { choose(box->currentIndex() - 1); });
    return box;
}

}  // namespace

QAction* addTransport(Editor& editor, QMenu* menu, QToolBar* bar) {
    QAction* play = addCommand(menu, {"play", QObject::tr("&Play"), Qt::Key_F5, "play"},
                               [&editor] { editor.playback().toggle(); });
    QAction* step = addCommand(menu, {"step", QObject::tr("S&tep"), Qt::Key_F6, "step"},
                               [&editor] { editor.playback().step(); });
    QAction* stop = addCommand(menu, {"stop", QObject::tr("&Stop"), Qt::SHIFT | Qt::Key_F5, "stop"},
                               [&editor] { editor.playback().stop(); });
    menu->addSeparator();
    QComboBox* speed = makeSpeedBox(editor, menu);

    auto* clock = new QLabel;
    clock->setObjectName("heading");
    clock->setAccessibleName(QObject::tr("Simulated time"));
    clock->setAlignment(Qt::AlignCenter);
    clock->setFixedWidth(84);
    auto* position = new QLabel;
    position->setObjectName("bar_position");
    position->setAccessibleName(QObject::tr("Bar and beat"));
    position->setForegroundRole(QPalette::PlaceholderText);
    position->setFixedWidth(76);
    bar->addActions({play, step, stop});
    bar->addWidget(clock);
    bar->addWidget(position);
    bar->addWidget(speed);
    auto* playButton = qobject_cast<QToolButton*>(bar->widgetForAction(play));
    playButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    playButton->setMinimumWidth(76);

    const auto refresh = [=, &editor] {
        const Playback& playback = editor.playback();
        const bool isPlaying = playback.state() == Playback::State::Playing;
        play->setText(isPlaying ? QObject::tr("&Pause") : QObject::tr("&Play"));
        play->setIconText(withoutMarks(play->text()));
        play->setIcon(lineIcon(isPlaying ? "pause" : "play"));
        stop->setEnabled(playback.state() != Playback::State::Stopped);
        speed->setCurrentIndex(
            static_cast<int>(std::ranges::find(speeds, playback.speed()) - speeds.begin()));
    };
    QObject::connect(&editor, &Editor::playStateChanged, bar, refresh);
    const auto showTime = [clock, position, &editor] {
        const double time = editor.playback().time();
        const TempoMap& map = editor.playback().tempoMap();
        clock->setText(clockText(time));
        const QString beat = toQt(map.text(map.tickAt(time))).section('.', 0, 1);
        position->setText(editor.score() == Score() ? QString() : QObject::tr("bar %1").arg(beat));
    };
    QObject::connect(&editor, &Editor::timeChanged, bar, showTime);
    QObject::connect(&editor, &Editor::levelChanged, bar, showTime);
    showTime();
    refresh();
    return play;
}

}  // namespace bulkhead
