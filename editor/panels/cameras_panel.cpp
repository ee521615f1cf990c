#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

#include "editor/panels/panels.h"
#include "editor/playback/jobs.h"
#include "editor/render/icon.h"
#include "editor/render/scene.h"
#include "editor/widgets/lazy_panel.h"
#include "editor/widgets/row_model.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {

namespace {

class CamerasPanel : public LazyPanel {
public:
    CamerasPanel(Editor& editor, Eye& eye, QAction* openEye, QAction* suggest)
        : editor_(editor),
          eye_(eye),
          mobModel_(new RowModel(1, std::bind_front(&CamerasPanel::mobContents, this), this)),
          areaModel_(new RowModel(3, std::bind_front(&CamerasPanel::areaContents, this), this)) {
        QTableView* mobs = makeRowView(mobModel_, "mobs", 0);
        QTableView* areas = makeRowView(areaModel_, "coverage", 0);
        mobs->setSelectionMode(QAbstractItemView::NoSelection);
        mobs->setToolTip(QObject::tr("Click one to follow them with the eye"));
        areas->setTextElideMode(Qt::ElideLeft);
        areas->setColumnWidth(1, 50);
        areas->setColumnWidth(2, 85);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->setVerticalSpacing(2);
        layout->addLayout(makeControls(openEye, suggest), 0, 0, 2, 1);
        int column = 0;
        for (const auto& [title, view] :
             {std::pair{QObject::tr("Mobs in sight"), mobs}, {QObject::tr("Coverage by area"), areas}}) {
            view->setAccessibleName(title);
            layout->addWidget(noteLabel(title), 0, ++column);
            layout->addWidget(view, 1, column);
            layout->setColumnStretch(column, column);
        }
        connect(mobs, &QTableView::pressed, this, [this, openEye](const QModelIndex& index) {
            const ObjectId mob = mobs_[index.row()].id;
            openEye->trigger();
            eye_.follow(mob);
            refreshMobs();
        });
        connect(areas, &QTableView::clicked, this,
                [this](const QModelIndex& index) { editor_.goTo(areas_[index.row()].sample); });
        connect(&editor, &Editor::surveyChanged, this, &CamerasPanel::invalidate);
    }

private:
    QLayout* makeControls(QAction* openEye, QAction* suggest) {
        auto* chunks = new QCheckBox(QObject::tr("Show chunks"));
        chunks->setObjectName("show_chunks");
        chunks->setToolTip(
            QObject::tr("The state of each chunk of the camera network, and how often it has updated"));
        connect(chunks, &QCheckBox::toggled, &eye_, &Eye::setShowsChunks);
        networks_->setObjectName("viewer");
        networks_->setAccessibleName(QObject::tr("The network that the eye uses"));
        networks_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(networks_, &QComboBox::activated, this, [this](int index) {
            eye_.setViewer(index == 0 ? Names() : Names{networks_->currentText().toStdString()});
            refreshMobs();
        });
        auto* controls = new QGridLayout;
        controls->setSpacing(4);
        controls->addWidget(commandButton(openEye), 0, 0);
        controls->addWidget(commandButton(suggest), 0, 1);
        controls->addWidget(networks_, 1, 0, 1, 2);
        controls->addWidget(chunks, 2, 0, 1, 2);
        controls->setRowStretch(3, 1);
        return controls;
    }

    QVariant mobContents(int row, int /*column*/, int role) const {
        const Thing& thing = survey_->level.objects.find(mobs_[row].id, mobs_[row].cell)->thing;
        const Role& kind = editor_.document().roles().ofObject(thing);
        if (role == Qt::DecorationRole)
            return mobs_[row].id == eye_.followed() ? lineIcon("eye") : spriteIcon(spriteOf(kind));
        if (role != Qt::DisplayRole) return {};
        return givenName(thing).empty() ? labelOf(thing, kind) : toQt(givenName(thing));
    }

    QVariant areaContents(int row, int column, int role) const {
        const AreaCoverage& area = areas_[row];
        if (role == Qt::TextAlignmentRole && column > 0)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole && column == 2) return palette().placeholderText();
        if (role != Qt::DisplayRole) return {};
        const QStringList texts{area.area.empty() ? QObject::tr("In no area") : toQt(area.area),
                                QString("%1%").arg(100 * area.seen / area.tiles),
                                QObject::tr("%L1 of %L2").arg(area.seen).arg(area.tiles)};
        return texts[column];
    }

    void refresh() override {
        refreshMobs();
        countAreas();

        std::set<std::string> used;
        if (survey_)
            survey_->sight.forEachCamera([&](const Camera& camera) {
                used.insert(camera.lens.networks.begin(), camera.lens.networks.end());
            });
        used.insert(eye_.viewer().begin(), eye_.viewer().end());
        if (std::exchange(listed_, used) == used && networks_->count() > 0) return;
        networks_->clear();
        networks_->addItem(QObject::tr("All networks"));
        for (const std::string& name : used) networks_->addItem(toQt(name));
        if (!eye_.viewer().empty()) networks_->setCurrentText(toQt(eye_.viewer().front()));
    }

    void refreshMobs() {
        survey_ = editor_.surveying().shown();
        mobs_ = survey_ ? eye_.trackable() : std::vector<ObjectRef>();
        std::ranges::sort(mobs_);
        mobModel_->setRowCount(mobs_.size());
    }

    /// Of the level as it is edited, so that the list holds still while crew open doors.
    void countAreas() {
        const std::shared_ptr<const Survey> survey = editor_.surveying().ofDocument();
        if (!survey || counting_.isBusy() || std::exchange(counted_, survey) == survey) return;
        counting_.start(
            [survey](const std::stop_token&) { return coverageByArea(survey->level, survey->coverage); },
            [this](const std::vector<AreaCoverage>& areas) {
                areas_ = areas;
                areaModel_->setRowCount(areas_.size());
                countAreas();
            });
    }

    Editor& editor_;
    Eye& eye_;
    std::shared_ptr<const Survey> survey_;
    std::shared_ptr<const Survey> counted_;
    std::vector<ObjectRef> mobs_;
    std::vector<AreaCoverage> areas_;
    std::set<std::string> listed_;
    RowModel* mobModel_;
    RowModel* areaModel_;
    QComboBox* networks_ = new QComboBox;
    Jobs counting_;
};

}  // namespace

QWidget* makeCamerasPanel(Editor& editor, Eye& eye, QAction* openEye, QAction* suggest) {
    return new CamerasPanel(editor, eye, openEye, suggest);
}

}  // namespace bulkhead
