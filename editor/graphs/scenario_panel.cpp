#include <QFileInfo>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBlock>

#include "editor/graphs/test_panels.h"
#include "editor/render/icon.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class ScenarioPanel : public QWidget {
public:
    ScenarioPanel(Editor& editor, const QList<QAction*>& commands) : editor_(editor) {
        heading_->setObjectName("heading");
        heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        text_->setObjectName("scenario_text");
        text_->setAccessibleName(QObject::tr("The scenario's text"));
        text_->setFrameShape(QFrame::NoFrame);
        text_->setTabChangesFocus(true);
        text_->setMinimumHeight(40);
        text_->setPlaceholderText(
            QObject::tr("Play, poke the station, and press Record. Or open a scenario's .toml file."));
        verdicts_->setObjectName("verdicts");
        verdicts_->setAccessibleName(QObject::tr("Verdicts"));
        verdicts_->setWordWrap(true);
        verdicts_->setMinimumHeight(40);
        verdicts_->setResizeMode(QListView::Adjust);
        verdicts_->setFrameShape(QFrame::NoFrame);
        verdicts_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* buttons = new QHBoxLayout;
        for (QAction* command : commands) buttons->addWidget(commandButton(command));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->setSpacing(4);
        layout->addWidget(heading_);
        layout->addLayout(buttons);
        layout->addWidget(text_, 5);
        layout->addWidget(verdicts_, 2);
        connect(&editor, &Editor::scenarioChanged, this, &ScenarioPanel::refresh);
        connect(verdicts_, &QListWidget::itemClicked, this, [this] { visit(verdicts_->currentRow()); });
        connect(verdicts_, &QListWidget::itemActivated, this, [this] { visit(verdicts_->currentRow()); });
        refresh();
    }

private:
    void refresh() {
        ScenarioDraft& scenario = editor_.scenario();
        if (text_->document() != &scenario.text()) {
            if (!qobject_cast<QPlainTextDocumentLayout*>(scenario.text().documentLayout()))
                scenario.text().setDocumentLayout(new QPlainTextDocumentLayout(&scenario.text()));
            QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
            fixed.setPixelSize(12);
            scenario.text().setDefaultFont(fixed);
            text_->setDocument(&scenario.text());
        }
        verdicts_->clear();
        const auto add = [&](bool passed, const QString& text) {
            new QListWidgetItem(swatchIcon(passed ? 0x2fbf8f : 0xe0604f), text, verdicts_);
        };
        QString state = QObject::tr("Error");
        if (const auto& verdicts = scenario.verdicts()) {
            for (const Verdict& verdict : *verdicts)
                add(verdict.passed, (verdict.passed ? QObject::tr("Passed: %1") : QObject::tr("Failed: %1"))
                                        .arg(toQt(verdict.message)));
            state = std::ranges::all_of(*verdicts, &Verdict::passed) ? QObject::tr("Passed")
                                                                     : QObject::tr("Failed");
        } else {
            add(false, QObject::tr("Line %1: %2")
                           .arg(verdicts.error().place.line)
                           .arg(toQt(verdicts.error().message)));
        }
        verdicts_->setVisible(verdicts_->count() > 0);
        QStringList parts{(scenario.path().isEmpty() ? QObject::tr("Untitled scenario")
                                                     : QFileInfo(scenario.path()).fileName()) +
                          (scenario.isModified() ? " •" : "")};
        if (scenario.isRunning() || verdicts_->count() > 0)
            parts << (scenario.isRunning() ? QObject::tr("Running…") : state);
        heading_->setText(scenario.isOpen() ? parts.join("   ") : QObject::tr("No scenario"));
    }

    void visit(int row) {
        const auto& verdicts = editor_.scenario().verdicts();
        const int line = verdicts ? verdicts->at(row).place.line : verdicts.error().place.line;
        QTextCursor cursor(text_->document()->findBlockByNumber(line - 1));
        cursor.select(QTextCursor::LineUnderCursor);
        text_->setTextCursor(cursor);
        text_->centerCursor();
        if (verdicts) editor_.goTo(verdicts->at(row).time, verdicts->at(row).at);
    }

    Editor& editor_;
    QLabel* heading_ = plainLabel();
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QListWidget* verdicts_ = new QListWidget;
};

}  // namespace

QWidget* makeScenarioPanel(Editor& editor, const QList<QAction*>& commands) {
    return new ScenarioPanel(editor, commands);
}

}  // namespace bulkhead
