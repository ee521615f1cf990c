#pragma once

#include <QScrollArea>
#include <QTimer>

#include "editor/inspectors/sections.h"

namespace bulkhead {

/// Shows and edits whatever is selected.
class Inspector : public QScrollArea {
public:
    explicit Inspector(Editor& editor, QWidget* parent = nullptr);

private:
    void refresh();

    std::vector<Section*> sections_;
    QTimer readingsTimer_;
    /// As they were last put in order for the Tab key.
    QList<QWidget*> controls_;
};

}  // namespace bulkhead
