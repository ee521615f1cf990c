#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace simcore {

/// Runs many short loops in a row, as the passes of an air tick are. Each thread starts on the same
/// part of every loop, which keeps its data in that core's cache, and then helps with the others.
/// A loop never waits for a thread that has not started, so a busy machine only costs its share.
class ThreadPool {
public:
    using Body = std::function<void(int index)>;

    /// `threads` includes the caller; 0 means one for each core. Workers start when first needed.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Calls `body` for 0 to `count - 1` and returns when all are done. One caller at a time.
    void forEach(int count, const Body& body);

private:
    // The next and the end index share a word, so a late thread can never pair one loop's with another's.
    struct alignas(64) Part {
        std::atomic<std::uint64_t> range{0};
    };

    void serve(int part);
    void takeWork(int firstPart);

    std::vector<Part> parts_;
    const Body* body_ = nullptr;
    alignas(64) std::atomic<int> unfinished_{0};
    alignas(64) std::atomic<std::uint32_t> round_{0};
    std::atomic<bool> closing_{false};
    std::vector<std::jthread> workers_;
};

}  // namespace simcore
