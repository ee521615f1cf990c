#include <QFileDialog>
#include <QStringDecoder>

#include "editor/shell/files.h"
#include "editor/widgets/widgets.h"
#include "simcore/base/files.h"

namespace bulkhead {

bool Files::openScenario(const QString& path) {
    const QFileInfo file(path);
    const Result<std::string> text = readFile(toPath(path));
    const auto level =
        text.and_then([&](const std::string& source) { return levelOfScenario(source, toPath(path)); })
            .and_then([](const auto& named) {
                return formatOf(named.first).transform([&](Format) { return named; });
            });
    if (!level) {
        complain(tr("%1 could not be opened.").arg(file.fileName()), level.error());
        return false;
    }
    if (!open(toQt(level->first), toQt(level->second)) || !mayDiscardScenario(editor_.currentIndex()))
        return false;
    editor_.scenario().open(file.absoluteFilePath(),
                            QStringDecoder(QStringDecoder::Utf8).decode(QByteArray::fromStdString(*text)));
    emit scenarioOpened();
    editor_.scenario().run();
    return true;
}

bool Files::saveScenario(bool asksForPath) {
    ScenarioDraft& scenario = editor_.scenario();
    if (!scenario.isOpen()) scenario.addPokes();
    if (editor_.document().path().isEmpty() || editor_.document().isModified()) {
        const QString question =
            tr("The command line runs a scenario on its level's file. Save the level first?");
        const auto others = editor_.document().path().isEmpty() ? QMessageBox::NoButton : QMessageBox::No;
        const int answer =
            ask(window_, QMessageBox::Question, question, QMessageBox::Save | others | QMessageBox::Cancel);
        if (answer == QMessageBox::Cancel || (answer == QMessageBox::Save && !save())) return false;
    }
    QString path = scenario.path();
    if (asksForPath || path.isEmpty()) {
        QFileDialog dialog(window_, tr("Save the scenario"),
                           path.isEmpty() ? QFileInfo(editor_.document().path()).path() : path,
                           tr("Scenarios (*.toml)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("toml");
        if (dialog.exec() != QDialog::Accepted) return false;
        path = dialog.selectedFiles().value(0);
    }
    const Result<> saved = scenario.saveAs(path);
    if (!saved) complain(tr("The scenario was not saved."), saved.error());
    if (saved)
        emit editor_.notice(
            tr("Saved. To run it anywhere: bulkhead-cli run %1").arg(QFileInfo(path).fileName()));
    return saved.has_value();
}

bool Files::mayDiscardScenario(int index) {
    if (!editor_.at(index).scenario.isModified()) return true;
    editor_.switchTo(index);
    const int answer = ask(window_, QMessageBox::Warning, tr("Save your changes to the scenario?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveScenario(false));
}

bool Files::closeScenario() {
    if (!mayDiscardScenario(editor_.currentIndex())) return false;
    editor_.scenario().open({}, {});
    return true;
}

}  // namespace bulkhead
