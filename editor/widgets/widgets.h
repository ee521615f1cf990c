#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QToolButton>
#include <functional>

#include "editor/document/text.h"

namespace bulkhead {

// Small widgets that several panels use.

/// For text that users wrote, which a label would otherwise read as HTML.
QLabel* plainLabel(const QString& text = {});
/// Dim text that wraps.
QLabel* noteLabel(const QString& text = {});
/// `id` names it in tests.
QToolButton* addIconButton(QBoxLayout* layout, const QString& id, const QString& icon, const QString& tip,
                           const std::function<void()>& run);
/// A message box for plain text. Returns the button that was pressed.
int ask(QWidget* window, QMessageBox::Icon icon, const QString& text,
        QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// In the scroll area that it lies in, once that has made room for it.
void scrollIntoView(QWidget* widget);

/// Confirms each line of `parent` that has been typed in.
void commitTypingIn(QWidget* parent);

/// A button with the command's icon and short text.
QToolButton* commandButton(QAction* command);

/// What a tile is to the simulation.
QString kindLabel(const Role& tile);

}  // namespace bulkhead
