#include "editor/inspectors/field_dialog.h"
#include "editor/panels/deck_edits.h"
#include "editor/shell/edit_commands.h"
#include "editor/widgets/background.h"
#include "editor/widgets/commands.h"
#include "simcore/level/reshape.h"

namespace bulkhead {

namespace {

struct NewSize {
    int width = 1;
    int height = 1;
    /// Three to a row.
    enum class Anchor : std::uint8_t {} anchor{};

    static Description<NewSize> describe() {
        return Description<NewSize>()
            .field(&NewSize::width, {.name = "width",
                                     .label = "Width",
                                     .unit = "tiles",
                                     .min = 1,
                                     .max = maxLevelSide,
                                     .required = true})
            .field(&NewSize::height, {.name = "height",
                                      .label = "Height",
                                      .unit = "tiles",
                                      .min = 1,
                                      .max = maxLevelSide,
                                      .required = true})
            .field(&NewSize::anchor, {.name = "anchor",
                                      .label = "Keep at",
                                      .help = "Where what is there now goes.",
                                      .choices = {"top_left", "top", "top_right", "left", "centre", "right",
                                                  "bottom_left", "bottom", "bottom_right"}});
    }
};

void resizeInView(Editor& editor, QWidget* window, const QString& label, Extent size, Cell shift) {
    editor.select({});
    const auto resized = resultOf(window, label, Cancel::Allowed, [level = editor.level(), size, shift] {
        Level changed = level;
        resize(changed, size.width, size.height, shift);
        return changed;
    });
    if (resized) editor.document().shiftTo(label, *resized, shift);
}

void askToResize(Editor& editor, QWidget* window) {
    const Extent old = editor.level().size;
    const Description<NewSize>& description = described<NewSize>();
    const auto problemOf = [&](const Fields& values) {
        const NewSize size = description.make(values);
        return toQt(sizeProblem({size.width, size.height, old.decks}).value_or(Message()));
    };
    // The corner that its coordinates count from.
    const auto bottomLeft = NewSize::Anchor{6};
    const NewSize::Anchor origin = editor.document().format() == Format::Dmm ? bottomLeft : NewSize::Anchor();
    const auto values = askForFields(
        window, QObject::tr("Resize the level"), {description.fields().begin(), description.fields().end()},
        description.values({old.width, old.height, origin}), editor.document().coordinates(), problemOf);
    if (!values) return;
    const NewSize size = description.make(*values);
    const auto anchor = static_cast<int>(size.anchor);
    const Cell shift{(size.width - old.width) * (anchor % 3) / 2,
                     (size.height - old.height) * (anchor / 3) / 2, 0};
    const std::size_t objects = editor.level().objects.size();
    resizeInView(editor, window, QObject::tr("Resize"), {size.width, size.height, old.decks}, shift);
    if (const std::size_t lost = objects - editor.level().objects.size())
        emit editor.notice(QObject::tr("Objects that were cut off: %L1").arg(lost));
}

void cropTo(Editor& editor, QWidget* window, const CellSet& cells) {
    if (cells.empty()) return;
    const auto [low, high] = cells.bounds();
    resizeInView(editor, window, QObject::tr("Crop"),
                 {high.x - low.x + 1, high.y - low.y + 1, editor.level().size.decks}, {-low.x, -low.y, 0});
}

/// On all decks. Space does not count, but what is painted on it does.
CellSet usedCells(const Level& level) {
    Roles roles(level);
    const FoundThings found = findThings(level, [&](const Thing& thing, Holder holder) {
        if (holder.kind == Holder::Kind::Tile) return roles.ofTileThing(thing).kind->sprite != "none";
        return holder.kind != Holder::Kind::Area;
    });
    CellSet cells;
    for (const FoundThings::Group& group : found.groups) cells |= group.cells;
    for (const ObjectRef& ref : found.objects) cells.insert(ref.cell);
    return cells;
}

void cropToWhatIsUsed(Editor& editor, QWidget* window) {
    const auto used =
        resultOf(window, QObject::tr("Crop"), Cancel::Allowed, std::bind_front(usedCells, editor.level()));
    if (used) cropTo(editor, window, *used);
}

void askToGo(Editor& editor, QWidget* window) {
    const Cell start = editor.selection().focus.value_or(
        Cell{editor.level().size.width / 2, editor.level().size.height / 2, editor.deck()});
    const FieldInfo at{
        .name = "at", .label = QObject::tr("x, y, deck").toStdString(), .required = true, .initial = start};
    if (const auto values =
            askForFields(window, QObject::tr("Go to"), {at}, {}, editor.document().coordinates()))
        editor.goTo(*values->get<Cell>("at"));
}

}  // namespace

void addLevelCommands(Editor& editor, QMenu* menu) {
    QWidget* window = menu->parentWidget();
    addCommand(menu, {"go_to", QObject::tr("&Go to a Tile…"), Qt::CTRL | Qt::Key_G},
               [=, &editor] { askToGo(editor, window); });
    menu->addSeparator();
    QAction* add =
        addCommand(menu, {"add_deck", QObject::tr("&Add a Deck Above"), {}, "add"}, [&] { addDeck(editor); });
    QAction* remove =
        addCommand(menu, {"remove_deck", QObject::tr("Re&move This Deck")}, [&] { removeDeck(editor); });
    QAction* raise =
        addCommand(menu, {"raise_deck", QObject::tr("Move This Deck &Up")}, [&] { moveDeck(editor, 1); });
    QAction* lower =
        addCommand(menu, {"lower_deck", QObject::tr("Move This Deck &Down")}, [&] { moveDeck(editor, -1); });
    menu->addSeparator();
    addCommand(menu, {"resize", QObject::tr("&Resize…")}, [=, &editor] { askToResize(editor, window); });
    QAction* crop = addCommand(menu, {"crop", QObject::tr("Crop to the &Selection")},
                               [=, &editor] { cropTo(editor, window, editor.selection().tiles); });
    addCommand(menu, {"autocrop", QObject::tr("Crop Away &Empty Space")},
               [=, &editor] { cropToWhatIsUsed(editor, window); });
    menu->addSeparator();
    const auto refresh = [=, &editor] {
        const int decks = editor.level().size.decks;
        add->setEnabled(canAddDeck(editor.level()));
        remove->setEnabled(decks > 1);
        raise->setEnabled(editor.deck() < decks - 1);
        lower->setEnabled(editor.deck() > 0);
        crop->setEnabled(!editor.selection().tiles.empty());
    };
    QObject::connect(&editor, &Editor::levelChanged, menu, refresh);
    for (const auto signal : {&Editor::selectionChanged, &Editor::deckChanged})
        QObject::connect(&editor, signal, menu, refresh);
    refresh();
}

}  // namespace bulkhead
