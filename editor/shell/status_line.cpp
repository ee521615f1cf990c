#include "editor/shell/status_line.h"

#include "editor/document/air_text.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

/// Gives a label all its room. In a layout, each new text would have the whole window laid out again.
class LabelHolder : public QWidget {
public:
    explicit LabelHolder(QLabel* label) : label_(label) { label->setParent(this); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { label_->resize(size()); }

private:
    QLabel* label_;
};

}  // namespace

StatusLine::StatusLine(Editor& editor, MapPane& pane) : editor_(editor), pane_(pane) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    hovered_->setObjectName("hovered");
    hint_->setObjectName("hint");
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {hovered_, hint_}) addPermanentWidget(new LabelHolder(label), 1);
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, &StatusLine::showHint);
    connect(&editor, &Editor::notice, this, [this](const QString& text) {
        hint_->setText(text);
        hint_->setForegroundRole(QPalette::Link);
        noticeTimer_.start(5000);
    });
    connect(&pane, &MapPane::toolChanged, this, &StatusLine::showHint);
    connect(&editor, &Editor::regionChanged, this, [this] {
        if (!noticeTimer_.isActive()) showHint();
    });
    connect(&pane.view(), &MapView::hoverChanged, this, &StatusLine::describeHovered);
    connect(&editor, &Editor::frameChanged, this, &StatusLine::describeHovered);
    showHint();
    describeHovered();
}

void StatusLine::describeHovered() {
    const std::optional<Cell> cell = pane_.view().hoveredCell();
    if (!cell) {
        hovered_->setText(tr("Scroll to zoom. Space-drag or middle-drag to pan."));
        return;
    }
    Document& document = editor_.document();
    const Level& level = editor_.playback().shownLevel();
    QStringList parts{toQt(document.coordinates().text(*cell)),
                      kindLabel(document.roles().ofTile(level.tileAt(*cell)))};
    if (const Frame* frame = editor_.playback().frame()) parts << airText(frame->air, *cell);
    if (const auto survey = editor_.surveying().shown(); survey && survey->coverage.at(*cell) > 0)
        parts << (survey->coverage.at(*cell) == 1 ? tr("1 camera")
                                                  : tr("%1 cameras").arg(survey->coverage.at(*cell)));
    parts << toQt(areaName(level.areas.at(*cell)));
    hovered_->setText(parts.join("     "));
}

void StatusLine::showHint() {
    hint_->setText(editor_.isComposing()
                       ? tr("Type to fill the selected slots. Space plays. Right-click for more.")
                       : pane_.tool().info.hint);
    hint_->setForegroundRole(QPalette::PlaceholderText);
}

}  // namespace bulkhead
