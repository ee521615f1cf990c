#pragma once

#include <filesystem>

#include "simcore/score/score.h"

namespace simcore {

namespace json {
class Node;
}

/// Throws `Failure`. Actions are not checked, so that a score outlives the changes of its targets.
Score readScore(const json::Node& node, const std::filesystem::path& folder);
/// An action to a line. With no `folder`, paths stay whole.
std::string scoreJson(const Score& score, int depth, const std::filesystem::path& folder);

}  // namespace simcore
