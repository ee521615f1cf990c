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
    QLabel* note = plainLabel();
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout_->addWidget(note);
    return note;
}

QString variablesText(const Variables& variables) {
    QStringList lines;
    for (const Variable& variable : variables)
        lines << toQt(variable.name) + " = " + toQt(variable.bytes).left(300);
    return lines.join('\n');
}

}  // namespace bulkhead
