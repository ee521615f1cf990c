#include <QLineEdit>

#include "editor/beat/beat_panels.h"
#include "editor/beat/measure_grid.h"
#include "editor/state/score_selection.h"
#include "editor/widgets/lazy_panel.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class MeasurePanel : public LazyPanel {
public:
    MeasurePanel(Editor& editor, QAction* makeUnique)
        : editor_(editor), grid_(new MeasureGrid(editor)), unique_(commandButton(makeUnique)) {
        heading_->setObjectName("heading");
        heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        name_->setObjectName("measure_name");
        name_->setAccessibleName(QObject::tr("The measure's name"));
        name_->setPlaceholderText(QObject::tr("A rest"));
        uses_->setForegroundRole(QPalette::PlaceholderText);
        auto* naming = new QHBoxLayout;
        naming->addWidget(name_, 1);
        QToolButton* use = addIconButton(naming, "use_measure", "link",
                                         QObject::tr("Use another measure in the selected bars"), [] {});
        use->setText(QObject::tr("Use…"));
        use->setToolButtonStyle(Qt::ToolButtonTextOnly);
        use->setPopupMode(QToolButton::InstantPopup);
        use->setMenu(new QMenu(use));
        use->menu()->setStyleSheet("QMenu { menu-scrollable: 1; }");
        naming->addWidget(uses_);
        naming->addWidget(unique_);
        auto* top = new QVBoxLayout;
        top->setContentsMargins(8, 4, 6, 6);
        top->setSpacing(4);
        top->addWidget(heading_);
        top->addLayout(naming);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(top);
        layout->addWidget(grid_, 1);

        connect(use->menu(), &QMenu::aboutToShow, this, [this, use] { offerMeasures(*use->menu()); });
        connect(name_, &QLineEdit::editingFinished, this, &MeasurePanel::rename);
        connect(&editor, &Editor::typingEnds, this, [this] { commitTypingIn(this); });
        connect(&editor, &Editor::levelChanged, this, &MeasurePanel::invalidate);
        connect(&editor, &Editor::regionChanged, this, &MeasurePanel::invalidate);
        connect(&editor, &Editor::measureWanted, grid_, &MeasureGrid::begin);
    }

private:
    int bar() const { return editor_.playback().tempoMap().barAt(editor_.region().from); }

    void refresh() override {
        const Track* track = currentTrack(editor_);
        const Cow<Measure> measure = track ? track->at(bar()) : Cow<Measure>();
        std::ptrdiff_t uses = 0;
        for (const Cow<Track>& each : editor_.score().tracks)
            uses += std::ranges::count_if(
                each->measures, [&](const Cow<Measure>& other) { return measure && other.shares(measure); });
        heading_->setText(track ? QObject::tr("Bar %1 · %2").arg(bar() + 1).arg(toQt(track->name))
                                : QObject::tr("No track yet"));
        name_->setEnabled(static_cast<bool>(measure));
        name_->setText(toQt(measure->name));
        uses_->setText(QObject::tr("Used %1 times").arg(uses));
        uses_->setVisible(uses > 1);
        unique_->setVisible(uses > 1);
    }

    void rename() {
        if (!name_->isModified()) return;
        name_->setModified(false);
        const std::string name = name_->text().trimmed().toStdString();
        const auto isTaken = [&](const Cow<Measure>* measure) {
            return (*measure)->name == name && !measure->shares(currentTrack(editor_)->at(bar()));
        };
        if (name.empty() || std::ranges::any_of(editor_.score().measures(), isTaken)) {
            emit editor_.notice(QObject::tr("Each measure needs a name of its own."));
            refresh();
            return;
        }
        editor_.editScore(QObject::tr("Rename a measure"), [&](Score& score) {
            ScoreDraft(score).edit(editor_.region().track, bar()).name = name;
        });
    }

    /// Those that suit the track: its own, those of tracks with the same target, and the spares.
    void offerMeasures(QMenu& menu) {
        menu.clear();
        const Track* track = currentTrack(editor_);
        if (!track) return;
        Score suiting = editor_.score();
        std::erase_if(suiting.tracks,
                      [&](const Cow<Track>& other) { return other->target != track->target; });
        const auto offer = [&](const QString& text, const Cow<Measure>& measure) {
            menu.addAction(text, this, [this, measure] {
                const Region region = editor_.region();
                editor_.editScore(QObject::tr("Use a measure"), [&](Score& score) {
                    ScoreDraft draft(score);
                    for (int each = bar(); each <= draft.map().barAt(region.to - 1); ++each)
                        draft.put(region.track, each, measure);
                });
            });
        };
        offer(QObject::tr("A rest"), {});
        for (const Cow<Measure>* measure : suiting.measures())
            offer(toQt((*measure)->name).replace("&", "&&"), *measure);
    }

    Editor& editor_;
    MeasureGrid* grid_;
    QLabel* heading_ = plainLabel();
    QLineEdit* name_ = new QLineEdit;
    QLabel* uses_ = plainLabel();
    QToolButton* unique_;
};

}  // namespace

QWidget* makeMeasurePanel(Editor& editor, QWidget& window) {
    return new MeasurePanel(editor, window.findChild<QAction*>("make_unique"));
}

}  // namespace bulkhead
