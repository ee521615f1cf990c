#pragma once

#include <QWidget>
#include <functional>
#include <memory>
#include <optional>

namespace bulkhead {

enum class Cancel : std::uint8_t { Allowed, Refused };

/// Runs `work` on another thread while the window goes on painting. After a moment it shows `text`
/// and a progress bar. False if the user cancelled: `work` then goes on unwatched, so it must own what it
/// uses.
bool waitFor(QWidget* parent, const QString& text, Cancel cancel, std::function<void()> work);

/// Whether a `waitFor` is under way. Timers still fire then, and must leave the documents alone.
bool isWaitingForWork();

/// The same, for work that has a result.
template <class Work>
auto resultOf(QWidget* parent, const QString& text, Cancel cancel, Work work) {
    using Outcome = std::optional<std::invoke_result_t<Work>>;
    const auto outcome = std::make_shared<Outcome>();
    return waitFor(parent, text, cancel, [outcome, work = std::move(work)] { *outcome = work(); })
               ? std::move(*outcome)
               : Outcome();
}

}  // namespace bulkhead
