#pragma once

#include "simcore/level/level.h"

namespace simcore {

enum class Severity : std::uint8_t { Error, Warning, Note };
inline constexpr std::array<std::string_view, 3> severityNames{"error", "warning", "note"};

/// Something that is wrong with a level.
struct Finding {
    struct Fix {
        Message label;
        /// For the level that the finding is of.
        std::function<void(Level&)> apply;
    };

    /// Names the rule.
    std::string code;
    Severity severity = Severity::Warning;
    std::optional<Cell> at{};
    Message message{};
    /// Tells apart findings of one rule at one place.
    std::string subject{};
    /// The object that it is about, if there is one.
    ObjectId object = ObjectId::None;
    std::optional<Fix> fix{};
    bool isAccepted = false;

    std::string key() const { return subject.empty() ? code : code + ' ' + subject; }
};

using Findings = std::vector<Finding>;

bool isAcceptedIn(const Level& level, const Finding& finding);
/// Has the level remember that a finding is intended, or forget it.
void setAccepted(Level& level, const Finding& finding, bool isAccepted);

}  // namespace simcore
