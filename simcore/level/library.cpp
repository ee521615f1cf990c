#include "simcore/level/library.h"

namespace simcore {

Result<std::shared_ptr<const Profile>> Library::profile(std::string_view name) const {
    for (auto each = profiles.rbegin(); each != profiles.rend(); ++each) {
        if ((*each)->name == name) return *each;
    }
    return std::unexpected(Error{unknownName("profile", name, profileNames())});
}

std::shared_ptr<const Profile> Library::profileFor(std::span<const std::string_view> paths) const {
    std::shared_ptr<const Profile> best;
    std::ptrdiff_t bestScore = 0;
    for (const auto& candidate : profiles) {
        if (candidate->signs.empty()) continue;
        const auto score = std::ranges::count_if(paths, [&](std::string_view path) {
            return std::ranges::any_of(candidate->signs,
                                       [&](const std::string& sign) { return isUnder(path, sign); });
        });
        if (!best || score > bestScore || (score == bestScore && candidate->signs == best->signs)) {
            best = candidate;
            bestScore = score;
        }
    }
    return best;
}

Names Library::profileNames() const {
    Names names;
    for (const auto& each : profiles) {
        if (!each->signs.empty() && std::ranges::find(names, each->name) == names.end())
            names.push_back(each->name);
    }
    return names;
}

}  // namespace simcore
