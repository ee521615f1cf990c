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

QString mixtureText(const Mixture& mixture) {
    QStringList lines;
    for (int gas = 0; gas < gasCount; ++gas) {
        const double share = mixture.moles[gas] / mixture.totalMoles();
        if (!(share >= 5e-4)) continue;
        lines << QString("%1  %2%  (%3 mol)")
                     .arg(toQt(gases[gas].label))
                     .arg(100 * share, 0, 'f', 1)
                     .arg(mixture.moles[gas], 0, 'g', 4);
    }
    return lines.join('\n');
}

}  // namespace bulkhead
