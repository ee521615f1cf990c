#pragma once

#include <atomic>
#include <utility>

namespace simcore {

/// A copy-on-write value. Copies are cheap and may go to other threads; `edit` unshares first.
/// A default `Cow` is null: it allocates nothing and reads as `T{}`.
///
/// This is not a `shared_ptr` because `use_count()` does not order our writes after another thread's reads.
template <class T>
class Cow {
public:
    Cow() = default;
    explicit Cow(const T& value) : node_(new Node{.value = value}) {}
    Cow(const Cow& other) noexcept : node_(other.node_) {
        if (node_) node_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    Cow(Cow&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
    Cow& operator=(Cow other) noexcept {
        std::swap(node_, other.node_);
        return *this;
    }
    ~Cow() {
        if (node_ && node_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete node_;
    }

    explicit operator bool() const { return node_ != nullptr; }
    const T& operator*() const { return node_ ? node_->value : blank(); }
    const T* operator->() const { return &**this; }

    /// True when the two are one stored value, so that comparing them can be skipped.
    bool shares(const Cow& other) const { return node_ == other.node_; }

    T& edit() {
        if (!isSoleOwner()) *this = Cow(**this);
        return node_->value;
    }

    /// Like `edit`, for a caller that replaces the contents: they are not copied.
    T& overwrite() {
        if (!isSoleOwner()) {
            *this = Cow();
            node_ = new Node;
        }
        return node_->value;
    }

    friend bool operator==(const Cow& a, const Cow& b) { return a.shares(b) || *a == *b; }

private:
    struct Node {
        std::atomic<int> owners{1};
        T value;
    };

    static const T& blank() {
        static const T value{};
        return value;
    }
    bool isSoleOwner() const { return node_ && node_->owners.load(std::memory_order_acquire) == 1; }

    Node* node_ = nullptr;
};

}  // namespace simcore
