#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

#include "editor/graphs/test_panels.h"
#include "editor/inspectors/field_editor.h"
#include "editor/widgets/lazy_panel.h"
#include "editor/widgets/row_model.h"
#include "editor/widgets/widgets.h"
#include "simcore/base/text.h"

namespace bulkhead {

namespace {

class EventsPanel : public LazyPanel {
public:
    explicit EventsPanel(Editor& editor) : editor_(editor) {
        for (const std::string_view kind : eventKindNames) kinds_ << choiceLabel(std::string(kind));
        search_->setObjectName("event_search");
        search_->setAccessibleName(QObject::tr("Search the events"));
        search_->setPlaceholderText(
            QObject::tr("Search by kind, name or tile. A word after - is left out, as in -action."));
        search_->setClearButtonEnabled(true);
        count_->setForegroundRole(QPalette::PlaceholderText);
        auto* expect = new QPushButton(QObject::tr("Expect…"));
        expect->setObjectName("expect_event");
        expect->setToolTip(QObject::tr("Have the scenario expect an event like the selected one, or none"));
        auto* top = new QHBoxLayout;
        top->setContentsMargins(6, 4, 6, 0);
        top->addWidget(search_, 1);
        top->addWidget(count_);
        top->addWidget(expect);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addLayout(top);
        layout->addWidget(view_);
        view_->setAccessibleName(QObject::tr("Events"));
        timer_.setSingleShot(true);
        timer_.setInterval(200);
        connect(&timer_, &QTimer::timeout, this, &EventsPanel::invalidate);
        connect(&editor, &Editor::eventsChanged, this, [this] {
            if (!timer_.isActive()) timer_.start();
        });
        connect(search_, &QLineEdit::textChanged, this, &EventsPanel::invalidate);
        const auto visit = [this](const QModelIndex& index) {
            editor_.goTo(found_.at(index.row()).time, found_.at(index.row()).at);
        };
        connect(view_, &QTableView::clicked, this, visit);
        connect(view_, &QTableView::activated, this, visit);
        connect(expect, &QPushButton::clicked, this, [this] {
            if (view_->currentIndex().isValid())
                askToExpectEvent(editor_, this, Event(found_.at(view_->currentIndex().row())));
            if (!view_->currentIndex().isValid()) emit editor_.notice(QObject::tr("Select an event first."));
        });
    }

private:
    static constexpr std::size_t mostListed = 20'000;

    QString cellText(const Event& event, int column) const {
        if (column == 0) return QObject::tr("%1 s").arg(event.time, 0, 'f', 3);
        if (column == 1) return kinds_[static_cast<qsizetype>(event.kind)];
        if (column == 2) return toQt(event.name);
        return event.at ? toQt(editor_.document().coordinates().text(*event.at)) : QString();
    }

    void refresh() override {
        const Coordinates coordinates = editor_.document().coordinates();
        const std::string typed = search_->text().toLower().replace(", ", ",").toStdString();
        const std::vector<std::string_view> words = split(typed, ' ');
        Names localKinds;
        for (const QString& kind : kinds_) localKinds.push_back(kind.toLower().toStdString());
        const auto has = [&](const Event& event, std::string_view word) {
            const auto isIn = [&](std::string_view text) {
                return !std::ranges::search(text, word, {}, [](unsigned char letter) {
                            return static_cast<char>(std::tolower(letter));
                        }).empty();
            };
            const auto kind = static_cast<std::size_t>(event.kind);
            if (isIn(eventKindNames[kind]) || isIn(localKinds[kind]) || isIn(event.name)) return true;
            const Cell at = coordinates.shown(event.at.value_or(Cell()));
            return event.at && word.contains(',') &&
                   fmt::format("{},{},{}", at.x, at.y, at.z).starts_with(word);
        };
        std::size_t count = 0;
        const int current = view_->currentIndex().row();
        found_.clear();
        for (const Event& event : editor_.history().events()) {
            const bool matches = std::ranges::all_of(words, [&](std::string_view word) {
                return word.starts_with('-') ? !has(event, word.substr(1)) : has(event, word);
            });
            if (matches && ++count <= mostListed) found_.push_back(event);
        }
        model_->setRowCount(found_.size());
        view_->selectionModel()->setCurrentIndex(
            model_->index(current, 0), QItemSelectionModel::SelectCurrent | QItemSelectionModel::Rows);
        count_->setText(count > mostListed ? QObject::tr("The first %L1 of %L2").arg(mostListed).arg(count)
                                           : QObject::tr("Events: %L1").arg(count));
    }

    Editor& editor_;
    QStringList kinds_;
    std::vector<Event> found_;
    RowModel* model_ = new RowModel(
        4,
        [this](int row, int column, int role) {
            return role == Qt::DisplayRole ? QVariant(cellText(found_.at(row), column)) : QVariant();
        },
        this);
    QTableView* view_ = makeRowView(model_, "events", 2);
    QLineEdit* search_ = new QLineEdit;
    QLabel* count_ = plainLabel();
    QTimer timer_;
};

}  // namespace

QWidget* makeEventsPanel(Editor& editor) {
    return new EventsPanel(editor);
}

}  // namespace bulkhead
