#include "editor/inspectors/sections.h"

namespace bulkhead {

Section::Section(Editor& editor) : editor_(editor) {
    heading_->setObjectName("heading");
    heading_->setWordWrap(true);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout_->setContentsMargins(0, 0, 0, 8);
    layout_->addWidget(heading_);
}

QLabel* Section::addNote() {
    QLabel* note = noteLabel();
    layout_->addWidget(note);
    return note;
}

}  // namespace bulkhead
