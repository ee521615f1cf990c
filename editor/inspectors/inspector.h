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
};

}  // namespace bulkhead
