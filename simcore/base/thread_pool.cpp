#include "simcore/base/thread_pool.h"

#include <algorithm>

namespace simcore {
namespace {

constexpr int indicesPerClaim = 4;
constexpr int smallestSharedLoop = 32;
// Longer than the gap between two passes, and far shorter than that between two ticks of normal play.
constexpr int yieldsBeforeSleep = 300;

}  // namespace

ThreadPool::ThreadPool(int threads)
    : parts_(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {}

ThreadPool::~ThreadPool() {
    closing_ = true;
    ++round_;
    round_.notify_all();
}

void ThreadPool::forEach(int count, const Body& body) {
    if (parts_.size() == 1 || count < smallestSharedLoop) {
        for (int index = 0; index < count; ++index) body(index);
        return;
    }
    while (workers_.size() + 1 < parts_.size()) {
        workers_.emplace_back(&ThreadPool::serve, this, static_cast<int>(workers_.size()) + 1);
    }
    body_ = &body;
    unfinished_ = count;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const std::uint64_t first = count * part / parts_.size();
        const std::uint64_t end = count * (part + 1) / parts_.size();
        parts_[part].range = end << 32U | first;
    }
    ++round_;
    round_.notify_all();
    takeWork(0);
    while (unfinished_ > 0) std::this_thread::yield();
}

void ThreadPool::serve(int part) {
    for (std::uint32_t seen = round_; !closing_; seen = round_) {
        takeWork(part);
        for (int i = 0; i < yieldsBeforeSleep && round_ == seen; ++i) std::this_thread::yield();
        round_.wait(seen);
    }
}

void ThreadPool::takeWork(int firstPart) {
    int finished = 0;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        Part& part = parts_[(firstPart + i) % parts_.size()];
        while (true) {
            const std::uint64_t range = part.range.fetch_add(indicesPerClaim);
            const auto first = static_cast<int>(range & 0xFFFFFFFFU);
            const int end = std::min(static_cast<int>(range >> 32U), first + indicesPerClaim);
            if (first >= end) break;
            for (int index = first; index < end; ++index) (*body_)(index);
            finished += end - first;
        }
    }
    unfinished_ -= finished;
}

}  // namespace simcore
