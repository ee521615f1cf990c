#pragma once

#include "simcore/contacts/contact_reader.h"

namespace simcore {

/// Follows merged contacts from one pass to the next, and says when one strikes, or starts to slide or roll.
class TouchTracker {
public:
    struct Pass {
        /// Since the start of the step.
        float start = 0;
        float seconds = 0;
        bool followsMotion = true;
    };

    void update(std::vector<Touch>& touches, const ContactReader& reader, const Pass& pass,
                std::vector<Happening>& happenings);
    /// Whether a merged contact of the last pass is new, and was fast enough to do damage.
    bool damages(std::size_t merged) const { return damages_[merged]; }

private:
    std::vector<bool> damages_;
};

}  // namespace simcore
