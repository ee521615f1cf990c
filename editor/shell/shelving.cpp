#include "editor/shell/shelving.h"

#include <QInputDialog>

#include "editor/document/shelf.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

QString askToShelve(QWidget* window, const Shelf& shelf, const QString& title, const Level& level) {
    const QString name = QInputDialog::getText(window, title, QObject::tr("Name")).trimmed();
    const QString question = QObject::tr("You have one called %1 already. Replace it?").arg(name);
    if (name.isEmpty() ||
        (shelf.isUsersOwn(name) && ask(window, QMessageBox::Question, question,
                                       QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes))
        return {};
    const Result<> stored = shelf.store(name, level);
    if (!stored) ask(window, QMessageBox::Critical, toQt(stored.error()));
    return stored ? name : QString();
}

}  // namespace bulkhead
