#include <QGridLayout>

#include "editor/panels/panels.h"
#include "editor/render/icon.h"
#include "editor/widgets/lazy_panel.h"
#include "editor/widgets/row_model.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class AmbiencePanel : public LazyPanel {
public:
    AmbiencePanel(Editor& editor, const QList<QAction*>& commands)
        : editor_(editor), model_(new RowModel(4, std::bind_front(&AmbiencePanel::contents, this), this)) {
        QTableView* list = makeRowView(model_, "odds", 3);
        list->setAccessibleName(QObject::tr("The odds of each config"));
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setColumnWidth(1, 55);
        list->setColumnWidth(2, 85);
        heard_->setObjectName("heard");
        auto* side = new QGridLayout;
        side->setSpacing(4);
        for (int i = 0; i < commands.size(); ++i) side->addWidget(commandButton(commands[i]), i / 2, i % 2);
        side->addWidget(place_, side->rowCount(), 0, 1, 2);
        side->addWidget(heard_, side->rowCount(), 0, 1, 2);
        side->setRowStretch(side->rowCount(), 1);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->addLayout(side);
        layout->addWidget(list, 1);
        for (const auto signal : {&Editor::surveyChanged, &Editor::selectionChanged})
            connect(&editor, signal, this, &AmbiencePanel::invalidate);
        connect(&editor, &Editor::switched, heard_, &QLabel::clear);
        connect(&editor, &Editor::playStateChanged, this, [this] {
            if (editor_.playback().state() == Playback::State::Stopped) heard_->clear();
        });
        connect(&editor, &Editor::ambienceHeard, this, [this](const Event& event) {
            const AmbienceConfig* config = editor_.level().catalogue->find(&Catalogue::ambience, event.name);
            heard_->setText(QObject::tr("Heard at %1: %2")
                                .arg(clockText(event.time), config ? labelOf(*config) : toQt(event.name)));
        });
    }

private:
    QVariant contents(int row, int column, int role) const {
        const Chance& chance = chances_[row];
        if (role == Qt::DecorationRole && column == 0) return swatchIcon(colourOf(chance.config->colour));
        if (role == Qt::ForegroundRole && (chance.failure || column == 2)) return palette().placeholderText();
        if (role != Qt::DisplayRole) return {};
        const QStringList texts{labelOf(*chance.config),
                                QString::number(100 * chance.probability, 'g', 3) + '%',
                                QObject::tr("Priority %1").arg(chance.config->priority),
                                toQt(chance.failure.value_or(Message()))};
        return texts[column];
    }

    void refresh() override {
        survey_ = editor_.surveying().shown();
        const std::optional<Cell> cell = editor_.selection().focus;
        chances_.clear();
        if (survey_ && cell && survey_->level.size.contains(*cell)) {
            Roles roles(survey_->level);
            chances_ = Ambience(survey_->level, roles, survey_->tracker).chancesAt(*cell);
            std::ranges::stable_sort(chances_, std::greater(), &Chance::probability);
        }
        model_->setRowCount(chances_.size());
        const QString place = cell ? toQt(editor_.document().coordinates().text(*cell)) : QString();
        const bool isSilent = !chances_.empty() && chances_.front().failure;
        place_->setText(chances_.empty() ? QObject::tr("Select a tile to see what plays there.")
                                         : (isSilent ? QObject::tr("Nothing plays at %1.")
                                                     : QObject::tr("The odds at %1."))
                                               .arg(place));
    }

    Editor& editor_;
    /// `chances_` points into its catalogue.
    std::shared_ptr<const Survey> survey_;
    std::vector<Chance> chances_;
    RowModel* model_;
    QLabel* place_ = noteLabel();
    QLabel* heard_ = noteLabel();
};

}  // namespace

QWidget* makeAmbiencePanel(Editor& editor, const QList<QAction*>& commands) {
    return new AmbiencePanel(editor, commands);
}

}  // namespace bulkhead
