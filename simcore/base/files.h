#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/base/message.h"

namespace simcore {

inline constexpr std::uintmax_t maxFileBytes = std::uintmax_t{1} << 30U;

Result<std::string> readFile(const std::filesystem::path& path);

/// In lower case, with the dot.
std::string extensionOf(const std::filesystem::path& path);

/// The whole path of what a file in `folder` calls `path`.
std::string wholePath(const std::filesystem::path& folder, const std::filesystem::path& path);
/// The reverse. With no `folder`, the path stays whole.
std::string pathFrom(const std::filesystem::path& folder, const std::filesystem::path& whole);
/// The whole path of the folder that a file is in.
std::filesystem::path folderOf(const std::filesystem::path& file);

/// A file of resources/ that is compiled into simcore.
struct BuiltInFile {
    std::string_view name;
    std::string_view bytes;
};

std::vector<BuiltInFile> builtInFiles();

}  // namespace simcore
