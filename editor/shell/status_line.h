#pragma once

#include <QStatusBar>
#include <QTimer>

#include "editor/inspectors/field_form.h"
#include "editor/shell/map_pane.h"

namespace bulkhead {

/// What is under the pointer, and a hint for the tool or the latest notice.
class StatusLine : public QStatusBar {
public:
    StatusLine(Editor& editor, MapPane& pane);

private:
    void describeHovered();
    void showHint();

    Editor& editor_;
    MapPane& pane_;
    QLabel* hovered_ = plainLabel();
    QLabel* hint_ = plainLabel();
    QTimer noticeTimer_;
};

}  // namespace bulkhead
