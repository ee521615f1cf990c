#include "editor/widgets/commands.h"
#include "simcore/formats/native.h"
#include "tests/support/window.h"

class WholeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void thePageOfShortcutsIsCurrent() {
        const TestWindow window;
        QCOMPARE(shortcutsPage(window).toStdString(), require(readFile(sourcePath("docs/shortcuts.md"))));
    }

    void everyCommandRunsWithNothingSelectedAndWhilePlaying() {
        QTimer closer;
        connect(&closer, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) dialog->close();
            if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        });
        closer.start(5);
        for (const auto& [level, isPlaying] :
             {std::pair{demoStation(), false}, {demoStation(), true}, {drawnLevel({{" "}}), false}}) {
            TestWindow window(level);
            const std::string before = writeNative(window.level());
            for (QAction* command : commandsOf(window)) {
                if (command->objectName() == "quit" || command->objectName() == "close" ||
                    command->objectName() == "demo")
                    continue;
                window.editor().select({});
                if (isPlaying != (window.playback().state() == Playback::State::Playing))
                    window.findChild<QAction*>(isPlaying ? "play" : "stop")->trigger();
                command->trigger();
                QCoreApplication::processEvents();
                window.history().setIndex(0);
                QVERIFY2(writeNative(window.level()) == before, qPrintable(command->objectName()));
            }
        }
        applyTheme(Theme::Dark);
    }

    void everyControlHasAnAccessibleName() {
        TestWindow window;
        QStringList unnamed;
        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            window.editor().goTo({6, 13, 0}, {{window.level().objects.at({6, 13, 0})[0].id, {6, 13, 0}}});
            bringUp(dock);
            QCoreApplication::processEvents();
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                    qobject_cast<QTabBar*>(widget))
                    continue;
                if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    unnamed << QString("%1 %2 in %3")
                                   .arg(widget->metaObject()->className(), widget->objectName(),
                                        widget->parent()->metaObject()->className());
            }
        }
        unnamed.removeDuplicates();
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join("; ")));
    }

    void tabGoesDownTheInspectorsFields() {
        TestWindow window;
        window.editor().goTo({6, 13, 0}, {{window.level().objects.at({6, 13, 0})[0].id, {6, 13, 0}}});
        QWidget* inspector = window.find<QDockWidget>("inspector_dock");
        QList<int> heights;
        for (QWidget* each = window.nextInFocusChain(); each != &window; each = each->nextInFocusChain()) {
            if (each->isVisible() && inspector->isAncestorOf(each) && (each->focusPolicy() & Qt::TabFocus) &&
                !qobject_cast<QScrollArea*>(each))
                heights << each->mapTo(inspector, each->rect().center()).y();
        }
        QVERIFY(heights.size() > 5);
        for (qsizetype i = 1; i < heights.size(); ++i)
            QVERIFY2(heights[i] > heights[i - 1] - 6, qPrintable(QDebug::toString(heights)));
    }

    void theWelcomePageOpensEachExample() {
        TestWindow window;
        window.showWelcome();
        QTest::mouseClick(window.find<QPushButton>("welcome_play"), Qt::LeftButton);
        QVERIFY(window.editor().count() == 1 && window.playback().state() == Playback::State::Playing);
        QVERIFY(window.findChild<QDockWidget*>("welcome_dock")->isHidden());
        const auto examples = QDir(sourcePath("resources/examples").c_str()).entryList({"*.toml"});
        for (int i = 0; i < examples.size(); ++i) {
            TestWindow fresh;
            fresh.showWelcome();
            auto* list = fresh.find<QTreeWidget>("welcome_list");
            QTreeWidgetItem* group = list->topLevelItem(list->topLevelItemCount() - 1);
            QCOMPARE(group->childCount(), examples.size());
            emit list->itemActivated(group->child(i), 0);
            QVERIFY(fresh.editor().scenario().isOpen());
        }
    }
};

SUITE(WholeWindowTest);

#include "whole_window_test.moc"
