#pragma once

#include <QTextDocument>

#include "editor/playback/history.h"
#include "simcore/scenario/run.h"

namespace bulkhead {

/// The scenario that is open beside a level. It is its text, which the editor's commands only add to or
/// patch.
class ScenarioDraft : public QObject {
    Q_OBJECT

public:
    ScenarioDraft(Document& document, Playback& playback, History& history);

    QTextDocument& text() { return text_; }
    /// Empty until it has been saved.
    const QString& path() const { return path_; }
    bool isOpen() const { return !text_.isEmpty(); }
    bool isModified() const { return isOpen() && text_.isModified(); }
    bool isRunning() const { return jobs_.isBusy(); }
    /// Of the last run: its verdicts, or why there are none.
    const Result<std::vector<Verdict>>& verdicts() const { return verdicts_; }

    void open(const QString& path, const QString& text);
    /// The level must have a file.
    Result<> saveAs(const QString& path);
    /// Adds the pokes of this run that it lacks, and lasts until the playhead at least. It starts a scenario
    /// if none is open.
    void addPokes();
    /// Adds an expectation with those keys, with the probe that it names if it lacks that, and lasts until
    /// `seconds` at least.
    void addExpectation(std::vector<Fields::Entry> keys, double seconds);
    /// Judges it on the level as it is in the editor, and has the editor's world play it.
    void run();

signals:
    void changed();
    /// With the first verdict of a run that did not pass.
    void failed(const simcore::Verdict& verdict);

private:
    std::string source() const {
        return text_.toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
    }
    Result<Scenario> read() const;
    /// The file that the text names. Until it has been saved, that of the open level.
    std::filesystem::path levelPath() const;
    void append(const std::string& more);
    void setHeadValue(const char* key, const Value& value);
    void lastUntil(double seconds);
    void show(const Scenario& scenario, const Outcome& outcome);

    Document& document_;
    Playback& playback_;
    History& history_;
    QTextDocument text_;
    QString path_;
    Result<std::vector<Verdict>> verdicts_;
    /// The text that they are for.
    std::string judged_;
    /// Those of the current run that have been written.
    std::set<std::string> addedPokes_;
    Jobs jobs_;
};

}  // namespace bulkhead
