#include "editor/inspectors/inspector.h"

#include <QLineEdit>

namespace bulkhead {

namespace {

void collectControls(const QLayout& layout, QList<QWidget*>& controls) {
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        QWidget* widget = item->widget();
        if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            collectControls(*inner, controls);
        } else if (widget && widget->focusPolicy() & Qt::TabFocus) {
            controls << widget;
        }
    }
}

}  // namespace

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QScrollArea(parent),
      sections_{makeBrushSection(editor), makeSelectionSection(editor), makeLevelSection(editor),
                makeTileSection(editor), makeObjectSection(editor)} {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 8, 8, 8);
    for (Section* section : sections_) layout->addWidget(section);
    layout->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
    setAccessibleName(tr("Inspector"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(285);

    // Numbers that change faster than this cannot be read.
    readingsTimer_.setSingleShot(true);
    readingsTimer_.setInterval(100);
    connect(&readingsTimer_, &QTimer::timeout, this,
            [this] { std::ranges::for_each(sections_, &Section::refreshReadings); });
    const auto readSoon = [this] {
        if (!readingsTimer_.isActive()) readingsTimer_.start();
    };
    connect(&editor, &Editor::frameChanged, this, readSoon);
    connect(&editor, &Editor::levelChanged, this, readSoon);
    connect(&editor, &Editor::typingEnds, this, [this] { commitTypingIn(this); });
    connect(&editor, &Editor::selectionChanged, this, &Inspector::refresh);
    connect(&editor, &Editor::levelChanged, this, &Inspector::refresh);
    connect(&editor, &Editor::paintChanged, this, &Inspector::refresh);
    connect(&editor, &Editor::levelsChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    std::ranges::for_each(sections_, &Section::refresh);
    // Its controls are made in any order, as they are needed.
    QList<QWidget*> controls;
    collectControls(*widget()->layout(), controls);
    if (std::exchange(controls_, controls) == controls) return;
    controls.prepend(this);
    for (qsizetype i = 1; i < controls.size(); ++i) setTabOrder(controls[i - 1], controls[i]);
}

}  // namespace bulkhead
