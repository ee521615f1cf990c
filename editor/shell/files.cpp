#include "editor/shell/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "editor/beat/music_files.h"
#include "editor/document/resources.h"
#include "editor/document/storage.h"
#include "editor/widgets/background.h"
#include "editor/widgets/widgets.h"
#include "simcore/formats/catalogue_json.h"
#include "simcore/level/catalogue_edits.h"

namespace bulkhead {
namespace {

void remember(const QFileInfo& file) {
    QStringList paths = Files::recent();
    paths.removeAll(file.absoluteFilePath());
    paths.prepend(file.absoluteFilePath());
    QSettings().setValue("recent", paths.mid(0, 10));
}

}  // namespace

int Files::indexOf(const QFileInfo& file) const {
    for (int i = 0; i < editor_.count() && file.exists(); ++i) {
        if (QFileInfo(editor_.at(i).document.path()) == file) return i;
    }
    return -1;
}

bool Files::open(const QString& path, const QString& profile) {
    if (isMusicFile(path)) {
        emit musicOpened(path);
        return true;
    }
    const QFileInfo file(path);
    if (file.suffix().toLower() == "toml") return openScenario(path);
    if (const int open = indexOf(file); open >= 0) {
        editor_.switchTo(open);
        return true;
    }
    auto loaded = resultOf(window_, tr("Opening %1…").arg(file.fileName()), Cancel::Allowed,
                           [path, profile, library = editor_.library()] {
                               return loadLevel(toPath(path), library, profile.toStdString());
                           });
    if (!loaded) return false;
    if (!*loaded) {
        complain(tr("%1 could not be opened.").arg(file.fileName()), loaded->error());
        return false;
    }
    show(std::move(**loaded), file.absoluteFilePath());
    remember(file);
    return true;
}

void Files::show(LevelFile file, const QString& path) {
    emit editor_.typingEnds();
    const bool replacesUntouched = editor_.count() == 1 && editor_.document().path().isEmpty() &&
                                   editor_.document().history().count() == 0 && !editor_.scenario().isOpen();
    editor_.add(std::move(file), path);
    if (replacesUntouched) editor_.close(0);
}

void Files::openDemo() {
    show(demoLevel(editor_.library()), {});
}

QStringList Files::recent() {
    return QSettings().value("recent").toStringList();
}

void Files::askToOpen() {
    const QString filter = tr(
        "Levels and scenarios (*.bulkhead *.dmm *.DMM *.tmx *.TMX *.tmj *.TMJ *.json *.toml);;All files (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(
             window_, tr("Open"), QFileInfo(editor_.document().path()).path(), filter))
        open(path);
}

bool Files::save() {
    const QString path = editor_.document().path();
    return path.isEmpty() ? askToSaveAs() : saveAs(path);
}

QString Files::askForPath(const QString& suggestion) {
    QFileDialog dialog(window_, tr("Save As"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // In the order of `Format`.
    const QStringList filters{tr("Bulkhead level (*.bulkhead)"), tr("SS13 map (*.dmm)"),
                              tr("Tiled map (*.tmx)"), tr("Tiled JSON map (*.tmj *.json)")};
    const QStringList suffixes{"bulkhead", "dmm", "tmx", "tmj"};
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    };
    connect(&dialog, &QFileDialog::filterSelected, this, useFilter);
    dialog.selectNameFilter(filters[static_cast<int>(formatOf(toPath(suggestion)).value_or(Format::Native))]);
    useFilter(dialog.selectedNameFilter());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool Files::askToSaveAs() {
    const Document& document = editor_.document();
    const QString path = askForPath(
        document.path().isEmpty() ? document.title().replace('/', ' ') + ".bulkhead" : document.path());
    return !path.isEmpty() && saveAs(path);
}

bool Files::mayOverwrite(const QString& path) {
    const QFileInfo file(path);
    const int open = indexOf(file);
    if (open >= 0 && open != editor_.currentIndex()) {
        ask(window_, QMessageBox::Warning,
            tr("%1 is open in another tab. Close that first.").arg(file.fileName()), QMessageBox::Ok);
        return false;
    }
    if (open < 0 || !editor_.document().hasFileChanged()) return true;
    const QString question =
        tr("Another program has changed %1 since it was opened here. Overwrite those changes?")
            .arg(file.fileName());
    return ask(window_, QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::Cancel) ==
           QMessageBox::Yes;
}

bool Files::saveSharedCatalogue() {
    Document& document = editor_.document();
    const std::shared_ptr<const Catalogue> shared = document.level().catalogue->base;
    if (!document.sharedFile().isEdited(*shared)) return true;
    const QString path = toQt(shared->file);
    const auto present = loadSharedCatalogue(shared->file, shared->base);
    const QString question = tr("The shared catalogue %1 has changed since it was read here. Where both have "
                                "an entry, keep this one?")
                                 .arg(QFileInfo(path).fileName());
    if (QFileInfo::exists(path) &&
        (!present || (**present != document.sharedFile().onDisk() && **present != *shared)) &&
        ask(window_, QMessageBox::Warning, question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
        return false;
    const auto written =
        std::make_shared<const Catalogue>(document.sharedFile().toWrite(*shared, *present.value_or(shared)));
    if (const Result<> saved = saveBytes(path, writeSharedCatalogue(*written)); !saved) {
        complain(tr("The shared catalogue was not saved, and so nor was the level."), saved.error());
        return false;
    }
    document.sharedFile().noteWritten(shared);
    for (int i = 0; i < editor_.count(); ++i) {
        Document& each = editor_.at(i).document;
        const Catalogue& its = *each.level().catalogue->base;
        if (its.file != shared->file || its == *written || each.sharedFile().isEdited(its)) continue;
        each.edit(tr("Follow the shared catalogue"),
                  [&](Level& level) { useSharedCatalogue(level, written); });
        each.sharedFile().noteRead(written);
    }
    return true;
}

bool Files::saveAs(const QString& path) {
    emit editor_.typingEnds();
    Document& document = editor_.document();
    document.cancel();
    if (!mayOverwrite(path) || !saveSharedCatalogue()) return false;
    const QString name = QFileInfo(path).fileName();
    const auto saved = resultOf(window_, tr("Saving %1…").arg(name), Cancel::Refused,
                                [path, level = document.levelToSave(), library = editor_.library()] {
                                    return saveLevel(path, level, library);
                                });
    if (!saved) return false;
    if (!*saved) {
        complain(tr("%1 was not saved. The file is as it was, and your changes are still here.").arg(name),
                 saved->error());
        return false;
    }

    document.markSaved(QFileInfo(path).absoluteFilePath(), (*saved)->format, (*saved)->keys);
    remember(QFileInfo(path));
    emit editor_.notice(
        ((*saved)->hasExtras ? tr("Saved %1, and what it cannot hold in %1.extras") : tr("Saved %1"))
            .arg(name));
    return true;
}

bool Files::mayDiscard(int index) {
    emit editor_.typingEnds();
    if (!mayDiscardScenario(index)) return false;
    const Document& document = editor_.at(index).document;
    if (!document.isModified()) return true;
    editor_.switchTo(index);
    const int answer =
        ask(window_, QMessageBox::Warning, tr("Save your changes to %1?").arg(document.title()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Files::close(int index) {
    if (!mayDiscard(index)) return false;
    if (editor_.count() == 1) editor_.add({Level::blank({64, 48, 1}, editor_.library().catalogue)}, {});
    editor_.close(index);
    return true;
}

bool Files::mayQuit() {
    for (int i = 0; i < editor_.count(); ++i) {
        if (!mayDiscard(i)) return false;
    }
    return true;
}

void Files::complain(const QString& heading, const Error& error) {
    ask(window_, QMessageBox::Critical, heading + "\n\n" + toQt(error), QMessageBox::Ok);
}

}  // namespace bulkhead
