#include "editor/inspectors/sections.h"

namespace bulkhead {

namespace {

class SelectionSection : public Section {
public:
    explicit SelectionSection(Editor& editor) : Section(editor), summary_(addNote()) {
        heading_->setText(QObject::tr("Selection"));
        addNote()->setText(QObject::tr(
            "Drawing stays inside it. The Edit menu copies, turns and flips it, or keeps it as a stamp."));
    }

    void refresh() override {
        const CellSet& tiles = editor_.selection().tiles;
        setVisible(!tiles.empty());
        if (tiles.empty()) return;
        const auto [low, high] = tiles.bounds();
        summary_->setText(QObject::tr("%1 × %2. Tiles: %L3")
                              .arg(high.x - low.x + 1)
                              .arg(high.y - low.y + 1)
                              .arg(tiles.size()));
    }

private:
    QLabel* summary_;
};

}  // namespace

Section* makeSelectionSection(Editor& editor) {
    return new SelectionSection(editor);
}

}  // namespace bulkhead
