#include "editor/widgets/commands.h"
#include "simcore/formats/native.h"
#include "simcore/level/catalogue_edits.h"
#include "tests/support/window.h"

namespace {

/// Works the editor at random, with every tool and every command of the Edit and Level menus.
class Monkey {
public:
    Monkey(TestWindow& window, unsigned seed) : window_(window), random_(seed) {
        for (QAction* command : commandsOf(window)) {
            const QString menu = fullName(*command).section(':', 0, 0);
            if (menu == "Tools") tools_ << command;
            if ((menu == "Edit" || menu == "Level") && command->objectName() != "catalogue" &&
                command->objectName() != "configs")
                commands_ << command;
        }
        for (const char* other : {"deck_up", "deck_down", "step", "stop"})
            commands_ << window.findChild<QAction*>(other);
        QObject::connect(&dialogs_, &QTimer::timeout, [this] { answerDialog(); });
        dialogs_.start(1);
    }

    void gesture() {
        constexpr std::array entries{"Wall",  "Wood",     "Space", "Door",    "Pipe",     "Valve",
                                     "Crate", "Fuel mix", "Holy",  "Airlock", "Thin door"};
        if (chance(3)) window_.pick(any(entries));
        any(tools_)->trigger();
        const Qt::MouseButton button = chance(7) ? Qt::RightButton : Qt::LeftButton;
        const Qt::KeyboardModifiers modifiers =
            any(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        window_.press(anyCell(), button, modifiers);
        window_.moveTo(anyCell(), button, modifiers);
        if (chance(8)) window_.key(Qt::Key_Escape);
        window_.release(anyCell(), button, modifiers);
        if (chance(5)) window_.key(Qt::Key_Left);
    }

    void command() {
        any(commands_)->trigger();
        window_.view().fit();
    }

    void usePanel() {
        auto* layers = window_.findChild<QTreeWidget*>("layers");
        QTreeWidgetItem* row = layers->topLevelItem(below(static_cast<int>(window_.level().layers.size())));
        layers->setCurrentItem(row);
        const int column = below(3);
        emit layers->itemClicked(row, column);
        // Left hidden or locked, a layer would take no more edits.
        gesture();
        if (!chance(6)) emit layers->itemClicked(row, column);
        window_.findChild<QToolButton*>(any(std::array{"raise_layer", "lower_layer", "drop_layer"}))->click();
        if (chance(5)) window_.run(any(std::array{"add_tile_layer", "add_object_layer"}));

        window_.inPanel<QLineEdit>("find", "find_text")
            ->setText(any(std::array{"door", "wood", "pipe", "crate"}));
        window_.findChild<QLineEdit*>("replace_text")->setText(any(std::array{"window", "carpet", "valve"}));
        window_.findChild<QPushButton*>(any(std::array{"replace_all", "delete_all", "select_found"}))
            ->click();
        if (chance(4)) editCatalogue();
    }

private:
    int below(int count) { return static_cast<int>(random_() % count); }
    bool chance(int oneIn) { return below(oneIn) == 0; }
    template <class Range>
    std::ranges::range_value_t<Range> any(const Range& range) {
        return range[below(static_cast<int>(range.size()))];
    }
    Cell anyCell() {
        return {below(window_.level().size.width + 2) - 1, below(window_.level().size.height + 2) - 1, 0};
    }

    void editCatalogue() {
        const CatalogueList& list = CatalogueList::named("objects");
        const std::string name = fmt::format("own{}", ++names_);
        window_.editor().document().edit("Catalogue", [&](Level& level) {
            addEntry(level, list, name, list.find(*level.catalogue, "door"));
            level.addObject(newObjectId(), {}, {.type = name, .fields = {{"open", true}}});
            if (chance(2))
                changeEntry(level, list, name,
                            [&](CatalogueEntry& entry) { list.assign(entry, {{"behaviour", "valve"}}); });
            if (chance(2)) renameEntry(level, list, name, name + "b");
        });
    }

    void answerDialog() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* text = qobject_cast<QInputDialog*>(dialog))
            text->setTextValue(QString("Name %1").arg(++names_));
        for (const char* side : {"width", "height"}) {
            if (auto* line = dialog ? dialog->findChild<QLineEdit*>(side) : nullptr) {
                line->setText(QString::number(10 + below(30)));
                line->setModified(true);
                emit line->editingFinished();
            }
        }
        if (dialog) static_cast<QDialog*>(dialog)->accept();
    }

    TestWindow& window_;
    std::mt19937 random_;
    QList<QAction*> tools_;
    QList<QAction*> commands_;
    QTimer dialogs_;
    int names_ = 0;
};

}  // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsUndoesToTheFirstBytesAndRedoesToTheLast_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3}) QTest::addRow("%d", seed) << seed;
    }
    void anyRunOfEditsUndoesToTheFirstBytesAndRedoesToTheLast() {
        QFETCH(const int, seed);
        TestWindow window(randomLevel({18, 12, 2}, seed));
        const std::string first = writeNative(window.level());
        Monkey monkey(window, seed);
        for (int round = 0; round < 320; ++round) {
            monkey.gesture();
            monkey.command();
            if (round % 4 == 0) monkey.usePanel();
            if (round % 16 == 0)
                QCOMPARE(errorOf(readNative(writeNative(window.level()), "", library())), "no error");
        }
        window.history().setIndex(window.history().count());
        const std::string last = writeNative(window.level());
        QVERIFY2(window.history().count() > 100, std::to_string(window.history().count()).c_str());
        window.history().setIndex(0);
        QCOMPARE(writeNative(window.level()), first);
        window.history().setIndex(window.history().count());
        QCOMPARE(writeNative(window.level()), last);
    }
};

SUITE(UndoTest);

#include "undo_test.moc"
