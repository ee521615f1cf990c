#include "editor/shell/files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "editor/document/storage.h"
#include "editor/shell/background.h"

namespace bulkhead {
namespace {

int ask(QWidget* window, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QObject::tr("Bulkhead"), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

}  // namespace

bool Files::open(const QString& path, const QString& profile) {
    const QFileInfo file(path);
    for (int i = 0; i < editor_.count(); ++i) {
        if (!file.exists() || QFileInfo(editor_.at(i).document.path()) != file) continue;
        editor_.switchTo(i);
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
    const bool replacesUntouched = editor_.count() == 1 && editor_.document().path().isEmpty() &&
                                   editor_.document().history().count() == 0;
    editor_.add(std::move(**loaded), file.absoluteFilePath());
    if (replacesUntouched) editor_.close(0);
    return true;
}

void Files::askToOpen() {
    const QString filter = tr("Levels (*.bulkhead *.dmm *.DMM);;All files (*)");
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
    const QStringList filters{tr("Bulkhead level (*.bulkhead)"), tr("SS13 map (*.dmm)")};
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters[1] ? "dmm" : "bulkhead");
    };
    connect(&dialog, &QFileDialog::filterSelected, this, useFilter);
    dialog.selectNameFilter(filters[formatOf(toPath(suggestion)) == Format::Dmm ? 1 : 0]);
    useFilter(dialog.selectedNameFilter());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool Files::askToSaveAs() {
    const Document& document = editor_.document();
    const QString path = askForPath(
        document.path().isEmpty() ? document.title().replace('/', ' ') + ".bulkhead" : document.path());
    return !path.isEmpty() && saveAs(path);
}

bool Files::saveAs(const QString& path) {
    Document& document = editor_.document();
    document.cancel();
    const QString name = QFileInfo(path).fileName();
    using Omitted = std::vector<Message>;
    const auto saved = resultOf(
        window_, tr("Saving %1…").arg(name), Cancel::Refused,
        [path, level = document.level(), library = editor_.library()] {
            return attempt(path.toStdString(), [&]() -> Omitted {
                const Written written = require(writeLevel(level, require(formatOf(toPath(path))), library));
                if (written.omitted.empty()) require(saveBytes(path, written.bytes));
                return written.omitted;
            });
        });
    if (!saved) return false;
    if (!*saved) {
        complain(tr("%1 was not saved. The file is as it was, and your changes are still here.").arg(name),
                 saved->error());
        return false;
    }
    if (!(*saved)->empty()) return offerNativeFormat(**saved);
    document.markSaved(QFileInfo(path).absoluteFilePath(), *formatOf(toPath(path)));
    emit editor_.notice(tr("Saved %1").arg(name));
    return true;
}

bool Files::offerNativeFormat(const std::vector<Message>& omitted) {
    constexpr std::size_t mostListed = 12;
    QStringList lines{tr("Nothing was saved, as an SS13 map cannot hold:"), {}};
    for (std::size_t i = 0; i < std::min(omitted.size(), mostListed); ++i) lines << "• " + toQt(omitted[i]);
    if (omitted.size() > mostListed) lines << tr("…and %1 more").arg(omitted.size() - mostListed);
    lines << QString() << tr("Save it as a Bulkhead level, which holds everything?");
    if (ask(window_, QMessageBox::Question, lines.join('\n'), QMessageBox::Save | QMessageBox::Cancel) !=
        QMessageBox::Save)
        return false;
    const QFileInfo file(editor_.document().path());
    const QString path = askForPath(
        file.dir().filePath((file.exists() ? file.completeBaseName() : tr("Untitled")) + ".bulkhead"));
    return !path.isEmpty() && saveAs(path);
}

bool Files::mayDiscard(int index) {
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
