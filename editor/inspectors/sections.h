#pragma once

#include <QListWidget>
#include <QVBoxLayout>

#include "editor/inspectors/field_form.h"
#include "editor/state/editor.h"

namespace bulkhead {

/// One part of the inspector, under a heading.
class Section : public QWidget {
public:
    explicit Section(Editor& editor);
    /// Shows the current state, or hides itself if it has nothing to say.
    virtual void refresh() = 0;
    /// The same for what changes with each frame of the world.
    virtual void refreshReadings() {}

protected:
    /// Dim text that wraps.
    QLabel* addNote();

    Editor& editor_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    QLabel* heading_ = plainLabel();
};

/// The level's settings, when nothing is selected.
Section* makeLevelSection(Editor& editor);
/// The fields of the object that the brush holds, when nothing is selected.
Section* makeBrushSection(Editor& editor);
/// The size of the selected tiles, and what can be done with them.
Section* makeSelectionSection(Editor& editor);
/// The clicked tile: what it is, its air, and the objects on it.
Section* makeTileSection(Editor& editor);
/// The fields and actions of the selected objects.
Section* makeObjectSection(Editor& editor);

}  // namespace bulkhead
