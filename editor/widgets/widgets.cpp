#include "editor/widgets/widgets.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

#include "editor/render/icon.h"

namespace bulkhead {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* note = plainLabel(text);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return note;
}

QToolButton* addIconButton(QBoxLayout* layout, const QString& id, const QString& icon, const QString& tip,
                           const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(lineIcon(icon));
    button->setIconSize({16, 16});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QObject::connect(button, &QToolButton::clicked, button, run);
    layout->addWidget(button);
    return button;
}

int ask(QWidget* window, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QObject::tr("Bulkhead"), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

void scrollIntoView(QWidget* widget) {
    QTimer::singleShot(30, widget, [widget] {
        for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(widget, 0, 8);
        }
    });
}

void commitTypingIn(QWidget* parent) {
    for (QLineEdit* line : parent->findChildren<QLineEdit*>()) {
        if (line->isModified()) emit line->editingFinished();
    }
}

QToolButton* commandButton(QAction* command) {
    auto* button = new QToolButton;
    button->setObjectName("command");
    button->setDefaultAction(command);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return button;
}

QString kindLabel(const Role& tile) {
    return tile.isTiled && !tile.known ? QObject::tr("Scenery") : labelOf(*tile.kind);
}

}  // namespace bulkhead
