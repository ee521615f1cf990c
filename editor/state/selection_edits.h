#pragma once

#include "editor/state/editor.h"

namespace bulkhead {

/// The selection, less the objects of other decks.
Selection onCurrentDeck(Editor& editor);

// Commands on the selected tiles or objects. Each is one undo step, and the selection follows.

void deleteSelection(Editor& editor);
/// About its middle.
void turnSelection(Editor& editor, Turn turn);
/// It stops at the edge of the level.
void nudgeSelection(Editor& editor, Cell step);
/// Copies of objects lie on the originals, ready to be dragged away. A copy of tiles goes into the brush.
void duplicateSelection(Editor& editor);

/// A gesture that moves the selection, which must not be empty.
class Move {
public:
    explicit Move(Editor& editor);

    /// Shows it that far from where it began.
    void to(Cell step);
    void finish();

private:
    Editor& editor_;
    Selection original_;
    std::optional<Floating::Piece> lifted_;
    std::optional<Floating::Piece> shown_;
};

/// What is selected on the current deck, if anything is.
std::optional<Level> selectedStamp(Editor& editor);

}  // namespace bulkhead
