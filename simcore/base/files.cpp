#include "simcore/base/files.h"

#include <cerrno>
#include <fstream>

#include "simcore/base/text.h"

namespace simcore {

Result<std::string> readFile(const std::filesystem::path& path) {
    return attempt(path.string(), [&] {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        if (error) fail(Message("Cannot read the file: {0}.", error.message()));
        if (size > maxFileBytes)
            fail(Message("The file is larger than the limit of {0} MiB.", maxFileBytes >> 20U));
        std::string bytes(size, '\0');
        if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
            fail(Message("Cannot read the file: {0}.", std::generic_category().message(errno)));
        }
        return bytes;
    });
}

std::string extensionOf(const std::filesystem::path& path) {
    return lowerCase(path.extension().string());
}

std::string wholePath(const std::filesystem::path& folder, const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(folder / path, ignored).lexically_normal().generic_string();
}

std::string pathFrom(const std::filesystem::path& folder, const std::filesystem::path& whole) {
    return (folder.empty() ? whole : whole.lexically_proximate(folder)).generic_string();
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return std::filesystem::path(wholePath({}, file)).parent_path();
}

}  // namespace simcore
