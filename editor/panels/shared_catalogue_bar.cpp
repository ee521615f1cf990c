#include "editor/panels/shared_catalogue_bar.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

#include "editor/document/storage.h"
#include "editor/widgets/widgets.h"
#include "simcore/formats/catalogue_json.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {

namespace {

QString catalogueFilter() {
    return QObject::tr("Catalogues (*.json)");
}

void moveToNewFile(Editor& editor, QWidget* parent) {
    QFileDialog dialog(parent, QObject::tr("New shared catalogue"),
                       QFileInfo(editor.document().path()).dir().filePath("catalogue.json"),
                       catalogueFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() != QDialog::Accepted) return;
    const QString path = QFileInfo(dialog.selectedFiles().value(0)).absoluteFilePath();
    Level sharing = editor.level();
    shareCatalogue(sharing, path.toStdString());
    if (const Result<> saved = saveBytes(path, writeSharedCatalogue(*sharing.catalogue->shared())); !saved) {
        ask(parent, QMessageBox::Critical, toQt(saved.error()));
        return;
    }
    editor.document().edit(QObject::tr("Share the catalogue"), [&](Level& level) { level = sharing; });
    editor.document().sharedFile().noteRead(editor.level().catalogue->base);
}

void useFile(Editor& editor, QWidget* parent) {
    const QString path =
        QFileDialog::getOpenFileName(parent, QObject::tr("Use a shared catalogue"),
                                     QFileInfo(editor.document().path()).path(), catalogueFilter());
    if (path.isEmpty()) return;
    const auto shared = loadSharedCatalogue(toPath(path), editor.library().catalogue);
    if (!shared) {
        ask(parent, QMessageBox::Critical, toQt(shared.error()));
        return;
    }
    editor.document().edit(QObject::tr("Use a shared catalogue"),
                           [&](Level& level) { useSharedCatalogue(level, *shared); });
    editor.document().sharedFile().noteRead(editor.level().catalogue->base);
}

}  // namespace

QWidget* makeSharedCatalogueBar(Editor& editor) {
    auto* bar = new QWidget;
    auto* button = new QPushButton(QObject::tr("Share"));
    auto* menu = new QMenu(button);
    QLabel* note = noteLabel();
    button->setAutoDefault(false);
    button->setMenu(menu);
    menu->addAction(QObject::tr("Move to a New Shared File…"), bar,
                    [&editor, bar] { moveToNewFile(editor, bar); })
        ->setObjectName("share_new");
    menu->addAction(QObject::tr("Use a Shared File…"), bar, [&editor, bar] { useFile(editor, bar); })
        ->setObjectName("share_use");
    QAction* stop = menu->addAction(QObject::tr("Stop Sharing"), bar, [&editor] {
        editor.document().edit(QObject::tr("Stop sharing the catalogue"),
                               [](Level& level) { unshareCatalogue(level); });
    });
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(button);
    layout->addWidget(note, 1);
    const auto refresh = [=, &editor] {
        const Catalogue* shared = editor.level().catalogue->shared();
        stop->setEnabled(shared != nullptr);
        note->setText(shared ? QObject::tr("Shared in %1, which is saved with the level.")
                                   .arg(QFileInfo(toQt(shared->file)).fileName())
                             : QObject::tr("Your entries are kept in this level alone."));
    };
    QObject::connect(&editor, &Editor::levelChanged, bar, refresh);
    refresh();
    return bar;
}

}  // namespace bulkhead
