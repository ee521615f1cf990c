#include "simcore/checks/finding.h"

namespace simcore {

namespace {

// The level's field for those that have no place.
constexpr std::string_view acceptedField = ":accepted";

const Names& acceptedBeside(const Level& level, const Finding& finding) {
    if (finding.at) return level.accepted.at(*finding.at);
    const auto* keys = level.fields.get<Names>(acceptedField);
    return keys ? *keys : *Cow<Names>();
}

}  // namespace

bool isAcceptedIn(const Level& level, const Finding& finding) {
    return std::ranges::contains(acceptedBeside(level, finding), finding.key());
}

void setAccepted(Level& level, const Finding& finding, bool isAccepted) {
    Names keys = acceptedBeside(level, finding);
    setMember(keys, finding.key(), isAccepted);
    if (finding.at) {
        level.accepted.set(*finding.at, keys);
    } else if (keys.empty()) {
        level.fields.erase(acceptedField);
    } else {
        level.fields.set(acceptedField, keys);
    }
}

}  // namespace simcore
