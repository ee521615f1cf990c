#include "editor/shell/command_dialogs.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "editor/widgets/commands.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

/// A line to search in, over the commands that it finds. The arrow keys work from that line.
class CommandList : public QWidget {
public:
    explicit CommandList(QList<QAction*> commands) : commands_(std::move(commands)) {
        search->setPlaceholderText(QObject::tr("Type any part of a command"));
        search->setAccessibleName(QObject::tr("Search the commands"));
        search->installEventFilter(this);
        list->setAccessibleName(QObject::tr("Commands"));
        list->setColumnCount(2);
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        list->header()->setStretchLastSection(false);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list->setColumnWidth(1, 160);
        for (const QAction* command : commands_) {
            auto* item = new QTreeWidgetItem(list, {fullName(*command)});
            item->setSizeHint(0, {0, 24});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(1, palette().placeholderText());
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(search);
        layout->addWidget(list);
        connect(search, &QLineEdit::textChanged, this, &CommandList::filter);
        showKeys();
        filter();
    }

    /// Null if none is found.
    QAction* current() const { return commands_.value(list->currentIndex().row()); }

    void showKeys() {
        for (int row = 0; row < commands_.size(); ++row)
            list->topLevelItem(row)->setText(
                1, QKeySequence::listToString(commands_[row]->shortcuts(), QKeySequence::NativeText));
    }

    QLineEdit* const search = new QLineEdit;
    QTreeWidget* const list = new QTreeWidget;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(list, event);
    }

private:
    void filter() {
        const QStringList words = search->text().split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        for (int row = 0; row < commands_.size(); ++row) {
            QTreeWidgetItem* item = list->topLevelItem(row);
            const QString text = item->text(0) + ' ' + item->text(1);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
            // The shortest name that has all the words is the likeliest.
            if (!item->isHidden() &&
                (!best || (!words.isEmpty() && item->text(0).size() < best->text(0).size())))
                best = item;
        }
        list->setCurrentItem(best);
    }

    QList<QAction*> commands_;
};

/// Hands over the first chord at once, where its base would wait for more.
class KeyCatcher : public QKeySequenceEdit {
public:
    std::function<void(const QKeySequence&)> caught;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (keySequence().isEmpty()) return;
        caught(keySequence());
        clear();
    }
};

/// The map reads these itself.
bool isReserved(const QKeySequence& keys) {
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Left,
                                  Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down};
    return std::ranges::any_of(reserved, [&](Qt::Key key) { return keys == QKeySequence(key); });
}

/// Gives `command` its keys to itself, and says which other commands lost them.
QString takeKeysFromOthers(const QList<QAction*>& commands, const QAction* command) {
    QStringList losers;
    for (QAction* other : commands) {
        QList<QKeySequence> kept = other->shortcuts();
        if (other == command ||
            kept.removeIf([&](const QKeySequence& keys) { return command->shortcuts().contains(keys); }) == 0)
            continue;
        setShortcut(*other, kept.value(0));
        losers << fullName(*other);
    }
    return losers.isEmpty() ? QString() : QObject::tr("Taken from %1.").arg(losers.join(", "));
}

}  // namespace

void showCommandPalette(QMainWindow& window) {
    QList<QAction*> commands = commandsOf(window);
    commands.removeIf([](const QAction* command) { return !command->isEnabled(); });
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Run a command"));
    dialog.resize(520, 380);
    auto* list = new CommandList(commands);
    (new QVBoxLayout(&dialog))->addWidget(list);
    QObject::connect(list->search, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list->list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    QObject::connect(list->list, &QTreeWidget::itemActivated, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && list->current()) list->current()->trigger();
}

void showShortcuts(QMainWindow& window) {
    const QList<QAction*> commands = commandsOf(window);
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Shortcuts"));
    dialog.resize(560, 560);
    auto* list = new CommandList(commands);
    auto* keys = new KeyCatcher;
    keys->setAccessibleName(QObject::tr("New shortcut"));
    QLabel* note = noteLabel(QObject::tr("Choose a command, click the box, and press its new keys."));
    const auto change = [&](const std::function<void(QAction&)>& edit) {
        if (list->current()) edit(*list->current());
        if (list->current()) note->setText(takeKeysFromOthers(commands, list->current()));
        list->showKeys();
    };
    keys->caught = [&](const QKeySequence& pressed) {
        if (isReserved(pressed)) {
            note->setText(QObject::tr("The map needs that key."));
        } else {
            change([&](QAction& command) { setShortcut(command, pressed); });
        }
    };
    auto* row = new QHBoxLayout;
    row->addWidget(keys, 1);
    const auto addButton = [&](const QString& id, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &dialog, run);
        row->addWidget(button);
    };
    addButton("clear", QObject::tr("Clear"),
              [&] { change([](QAction& command) { setShortcut(command, {}); }); });
    addButton("reset", QObject::tr("Reset"), [&] { change(resetShortcut); });
    addButton("reset_all", QObject::tr("Reset all"), [&] {
        for (QAction* command : commands) resetShortcut(*command);
        list->showKeys();
    });
    addButton("close", QObject::tr("Close"), [&] { dialog.accept(); });
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(note);
    layout->addLayout(row);
    dialog.exec();
}

}  // namespace bulkhead
