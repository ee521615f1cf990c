#include "editor/state/eye.h"

namespace bulkhead {

Eye::Eye(Editor& editor) : editor_(editor) {
    clock_.start();
    timer_.setInterval(50);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (network_) network_->advance(time());
        emit changed();
    });
    connect(&editor, &Editor::surveyChanged, this, &Eye::followSurvey);
    connect(&editor, &Editor::switched, this, [this] {
        network_.reset();
        followed_ = ObjectId::None;
    });
    connect(&editor, &Editor::deckChanged, this, [this] {
        if (cell_ && cell_->z != editor_.deck()) moveTo({cell_->x, cell_->y, editor_.deck()});
    });
}

/// It keeps pace with a world that plays, and goes on while none does, so that edits show.
double Eye::time() {
    const Playback& playback = editor_.playback();
    return time_ += static_cast<double>(clock_.restart()) / 1000 *
                    (playback.state() == Playback::State::Playing ? playback.speed() : 1);
}

void Eye::moveTo(Cell cell) {
    followed_ = ObjectId::None;
    place(cell);
}

void Eye::place(Cell cell) {
    cell_ = editor_.level().size.nearest(cell);
    if (network_) network_->moveEye(0, *cell_, range_);
    if (!timer_.isActive()) timer_.start();
    emit moved();
}

void Eye::setRange(int cells) {
    constexpr int longest = 8 * chunkSide;
    range_ = std::min(cells, longest);
    if (network_ && cell_) network_->moveEye(0, *cell_, range_);
}

void Eye::shut() {
    cell_.reset();
    followed_ = ObjectId::None;
    timer_.stop();
    if (network_) network_->removeEye(0);
    emit changed();
}

void Eye::setViewer(Names networks) {
    viewer_ = std::move(networks);
    network_.reset();
    followSurvey();
}

void Eye::setShowsChunks(bool shows) {
    showsChunks_ = shows;
    emit changed();
}

void Eye::followSurvey() {
    const std::shared_ptr<const Survey> before = std::exchange(survey_, editor_.surveying().shown());
    if (!survey_) return;
    const double buffer = survey_->level.settings.cameraBuffer;
    if (network_ && before->level.size == survey_->level.size &&
        before->level.settings.cameraBuffer == buffer) {
        network_->follow(survey_->sight, time());
    } else {
        network_.emplace(survey_->sight, buffer, viewer_);
        if (cell_) place(*cell_);
    }
    keepFollowing();
    if (cell_ || showsChunks_) emit changed();
}

std::vector<ObjectRef> mobsOf(const Survey& survey) {
    std::vector<ObjectRef> mobs;
    const Catalogue& catalogue = *survey.level.catalogue;
    for (const std::string& name : catalogue.names(&Catalogue::objects)) {
        const Tracker::Key type = survey.tracker.type(name);
        if (type == Tracker::Key::None || !catalogue.find(&Catalogue::objects, name)->isMob) continue;
        survey.tracker.forEachOf(type, Tracker::Stored::LeftOut,
                                 [&](const Tracker::Entry& mob) { mobs.push_back({mob.id, mob.cell}); });
    }
    return mobs;
}

std::vector<ObjectRef> Eye::trackable() const {
    if (!network_) return {};
    std::vector<ObjectRef> mobs = mobsOf(*survey_);
    std::erase_if(mobs, [&](const ObjectRef& mob) { return !network_->canTrack(mob.cell); });
    return mobs;
}

void Eye::follow(ObjectId mob) {
    followed_ = mob;
    keepFollowing();
}

void Eye::keepFollowing() {
    if (followed_ == ObjectId::None || !network_) return;
    const Object* mob = survey_->level.objects.find(followed_);
    if (mob && network_->canTrack(mob->cell)) {
        if (cell_ != mob->cell) place(mob->cell);
        return;
    }
    followed_ = ObjectId::None;
    emit editor_.notice(tr("No camera sees them any more."));
    emit changed();
}

}  // namespace bulkhead
