#include "editor/panels/deck_edits.h"

#include <QApplication>
#include <numeric>

#include "editor/widgets/background.h"
#include "simcore/level/reshape.h"

namespace bulkhead {

namespace {

bool rearrange(Editor& editor, const QString& label, const std::function<void(std::vector<int>&)>& change) {
    std::vector<int> decks(editor.level().size.decks);
    std::iota(decks.begin(), decks.end(), 0);
    change(decks);
    const auto arranged =
        resultOf(QApplication::activeWindow(), label, Cancel::Allowed, [level = editor.level(), decks] {
            Level changed = level;
            arrangeDecks(changed, decks);
            return changed;
        });
    if (arranged) editor.document().edit(label, [&](Level& level) { level = *arranged; });
    return arranged.has_value();
}

}  // namespace

bool canAddDeck(const Level& level) {
    return !sizeProblem({level.size.width, level.size.height, level.size.decks + 1});
}

void addDeck(Editor& editor) {
    if (!canAddDeck(editor.level())) return;
    const int deck = editor.deck() + 1;
    if (rearrange(editor, QObject::tr("Add a deck"),
                  [&](std::vector<int>& decks) { decks.insert(decks.begin() + deck, -1); }))
        editor.setDeck(deck);
}

void removeDeck(Editor& editor) {
    if (editor.level().size.decks == 1) return;
    rearrange(editor, QObject::tr("Remove a deck"),
              [&](std::vector<int>& decks) { std::erase(decks, editor.deck()); });
}

void moveDeck(Editor& editor, int step) {
    const int deck = editor.deck() + step;
    if (deck < 0 || deck >= editor.level().size.decks) return;
    if (rearrange(editor, QObject::tr("Move a deck"),
                  [&](std::vector<int>& decks) { std::swap(decks[editor.deck()], decks[deck]); }))
        editor.setDeck(deck);
}

}  // namespace bulkhead
