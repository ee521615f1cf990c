#include <QCheckBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>

#include "editor/map/survey_marks.h"
#include "editor/panels/panels.h"
#include "editor/widgets/row_model.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

bool isSameFinding(const Finding& one, const Finding& other) {
    return std::tie(one.at, one.code, one.subject, one.severity, one.isAccepted) ==
           std::tie(other.at, other.code, other.subject, other.severity, other.isAccepted);
}

class FindingsPanel : public QWidget {
public:
    explicit FindingsPanel(Editor& editor)
        : editor_(editor),
          model_(new RowModel(2, std::bind_front(&FindingsPanel::contents, this), this)),
          list_(makeRowView(model_, "findings", 0)) {
        list_->setAccessibleName(QObject::tr("Findings"));
        list_->setColumnWidth(1, 100);
        empty_->setAlignment(Qt::AlignCenter);
        pages_->addWidget(empty_);
        pages_->addWidget(list_);
        fix_->setObjectName("fix");
        accept_->setObjectName("accept");
        accept_->setToolTip(QObject::tr("An accepted finding is intended, and is no longer reported"));
        showsAccepted_->setObjectName("show_accepted");
        auto* side = new QVBoxLayout;
        side->setSpacing(4);
        for (QWidget* widget : std::initializer_list<QWidget*>{fix_, accept_, showsAccepted_})
            side->addWidget(widget);
        side->addStretch();
        fix_->setMinimumWidth(135);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->addWidget(pages_, 1);
        layout->addLayout(side);

        connect(fix_, &QPushButton::clicked, this, [this] { edit(fix_->text(), chosen()->fix->apply); });
        connect(accept_, &QPushButton::clicked, this, [this] {
            edit(accept_->text(),
                 [finding = *chosen()](Level& level) { setAccepted(level, finding, !finding.isAccepted); });
        });
        connect(list_, &QTableView::clicked, this, &FindingsPanel::goThere);
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
            if (!isRefreshing_) goThere();
            offerButtons();
        });
        connect(showsAccepted_, &QCheckBox::toggled, this, &FindingsPanel::refresh);
        connect(&editor, &Editor::surveyChanged, this, &FindingsPanel::refresh);
        connect(&editor, &Editor::levelChanged, this, [this](const Changes& changes) {
            // A tile may now have other coordinates.
            if (changes.structure || changes.settings) list_->viewport()->update();
            offerButtons();
        });
        refresh();
    }

private:
    const Finding* chosen() const {
        const QModelIndexList rows = list_->selectionModel()->selectedRows();
        return rows.isEmpty() ? nullptr : &survey_->findings[rows.first().row()];
    }

    void edit(const QString& label, const Document::Edit& change) {
        // The findings that this came from go while it runs.
        editor_.document().edit(label, Document::Edit(change));
    }

    void goThere() {
        const Finding* finding = chosen();
        if (finding && finding->at) editor_.goTo(*finding->at, {{finding->object, *finding->at}});
    }

    QVariant contents(int row, int column, int role) const {
        const Finding& finding = survey_->findings[row];
        if (role == Qt::DecorationRole && column == 0) return severityIcon(finding.severity);
        if (role == Qt::ForegroundRole && (finding.isAccepted || column == 1))
            return palette().placeholderText();
        if (role == Qt::ToolTipRole) return plainTip(toQt(finding.message));
        if (role != Qt::DisplayRole) return {};
        if (column == 1)
            return finding.at ? toQt(editor_.document().coordinates().text(*finding.at)) : QString();
        return finding.isAccepted ? QObject::tr("Accepted: %1").arg(toQt(finding.message))
                                  : toQt(finding.message);
    }

    /// A finding of a level that has since changed may not be acted on.
    void offerButtons() {
        const Finding* finding =
            editor_.surveying().isCurrent() && survey_ == editor_.surveying().ofDocument() ? chosen()
                                                                                           : nullptr;
        fix_->setEnabled(finding && finding->fix);
        accept_->setEnabled(finding != nullptr);
        fix_->setText(chosen() && chosen()->fix ? toQt(chosen()->fix->label) : QObject::tr("Fix"));
        accept_->setText(chosen() && chosen()->isAccepted ? QObject::tr("Report it again")
                                                          : QObject::tr("Accept"));
    }

    void relist(const std::optional<Finding>& wasChosen) {
        const QScopedValueRollback refreshing(isRefreshing_, true);
        const int scrolled = list_->verticalScrollBar()->value();
        model_->setRowCount(listed_.size());
        const auto same = std::ranges::find_if(listed_, [&](const Finding& finding) {
            return wasChosen && finding.at == wasChosen->at && finding.key() == wasChosen->key();
        });
        if (same != listed_.end()) list_->selectRow(static_cast<int>(same - listed_.begin()));
        list_->verticalScrollBar()->setValue(scrolled);
    }

    void redrawReworded(std::span<const Finding> before) {
        for (int row = std::max(list_->rowAt(0), 0);
             row < std::ssize(listed_) && list_->rowViewportPosition(row) < list_->height(); ++row) {
            if (before[row].message.text() != listed_[row].message.text())
                list_->update(model_->index(row, 0));
        }
    }

    void refresh() {
        const std::optional<Finding> before = chosen() ? std::optional(*chosen()) : std::nullopt;
        // `listed_` points into it.
        const auto old = std::exchange(survey_, editor_.surveying().ofDocument());
        const std::span<const Finding> all = survey_ ? survey_->findings : std::span<const Finding>();
        const std::size_t open = std::ranges::count(all, false, &Finding::isAccepted);
        const auto listed = all.first(showsAccepted_->isChecked() ? all.size() : open);
        // Most steps of a stroke change no finding, and the list takes as long to draw as the map.
        const auto wasListed = std::exchange(listed_, listed);
        if (std::ranges::equal(wasListed, listed, isSameFinding)) {
            redrawReworded(wasListed);
        } else {
            relist(before);
        }
        empty_->setText(
            survey_ ? QObject::tr(
                          "Nothing is wrong. Leaks, loose pipes and blind rooms are listed here as you edit.")
                    : QObject::tr("Checking…"));
        pages_->setCurrentIndex(listed.empty() ? 0 : 1);
        showsAccepted_->setText(QObject::tr("Accepted (%1)").arg(all.size() - open));
        if (parentWidget())
            parentWidget()->setWindowTitle(open == 0 ? QObject::tr("Findings")
                                                     : QObject::tr("Findings (%L1)").arg(open));
        offerButtons();
    }

    Editor& editor_;
    std::shared_ptr<const Survey> survey_;
    std::span<const Finding> listed_;
    RowModel* model_;
    QTableView* list_;
    QLabel* empty_ = noteLabel();
    QStackedWidget* pages_ = new QStackedWidget;
    QPushButton* fix_ = new QPushButton;
    QPushButton* accept_ = new QPushButton;
    QCheckBox* showsAccepted_ = new QCheckBox;
    bool isRefreshing_ = false;
};

}  // namespace

QWidget* makeFindingsPanel(Editor& editor) {
    return new FindingsPanel(editor);
}

}  // namespace bulkhead
