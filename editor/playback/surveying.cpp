#include "editor/playback/surveying.h"

namespace bulkhead {

Surveying::Surveying(Document& document, Playback& playback) : playback_(playback) {
    const auto followWorld = [this] {
        const Level& level = playback_.shownLevel();
        if (playback_.state() == Playback::State::Stopped ||
            (level.size == lastRunning_.size && changesBetween(lastRunning_, level).empty()))
            return;
        lastRunning_ = level;
        request(running_, level);
    };
    connect(&document, &Document::changed, this, [this, &document, followWorld] {
        followWorld();
        request(edited_, document.level());
    });
    connect(&playback, &Playback::frameChanged, this, followWorld);
    connect(&playback, &Playback::stateChanged, this, [this] {
        if (playback_.state() != Playback::State::Stopped) return;
        running_.latest.reset();
        lastRunning_ = {};
        emit changed();
    });
    request(edited_, document.level());
}

std::shared_ptr<const Survey> Surveying::shown() const {
    return playback_.state() != Playback::State::Stopped && running_.latest ? running_.latest
                                                                            : edited_.latest;
}

void Surveying::request(Job& job, const Level& level) {
    job.wanted = level;
    if (!job.isBusy) start(job);
}

void Surveying::start(Job& job) {
    job.isBusy = true;
    jobs_.start(
        [&job, level = *std::exchange(job.wanted, std::nullopt)](const std::stop_token&) {
            return std::make_shared<const Survey>(job.surveyor.follow(level));
        },
        [this, &job](const std::shared_ptr<const Survey>& survey) {
            job.latest = survey;
            job.isBusy = false;
            if (job.wanted) start(job);
            emit changed();
        });
}

}  // namespace bulkhead
